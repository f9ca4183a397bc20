import { atRevision } from '../../src/contract/game';
import { TICKS_PER_SECOND } from '../../src/contract/time';
import type { Strength, TetrisSetup } from '../../src/games/blocks/model/setup';
import type { State } from '../../src/games/blocks/model/state';
import { isOver } from '../../src/games/blocks/play/side';
import { decide, firstIntent } from '../../src/games/tetris/computer';
import { tetris } from '../../src/games/tetris/game';

/** A match that lasts this long is nobody's. */
const MAX_TICKS = 20 * 60 * TICKS_PER_SECOND;

/**
 * The computer at one strength takes the player's side, against another. Each can play under its own revision of the
 * rules. Returns the last state.
 */
export function playMatch(
  ours: Strength,
  theirs: Strength,
  seed: number,
  [ourRevision, theirRevision] = [tetris.revision, tetris.revision],
): State {
  const setupAt = (revision: number): TetrisSetup =>
    atRevision({ mode: 'versus', firstLevel: 1, strength: theirs }, revision) as TetrisSetup;
  const ourSetup = setupAt(ourRevision);
  let state = tetris.start(setupAt(theirRevision), seed);
  let intent = firstIntent(seed + 1);
  while (!isOver(state) && state.ticks < MAX_TICKS) {
    state = tetris.tick(state).state;
    const decided = decide({ ...state, setup: ourSetup }, intent, ours);
    intent = decided.intent;
    for (const action of decided.actions) state = tetris.act(state, action).state;
  }
  return state;
}
