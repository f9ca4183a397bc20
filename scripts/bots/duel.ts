// Two searches play Versus against each other at Master's pace. Pieces are put in place without keys or ticks, so
// that tuning spends its time on the search. The rules of locking, attack and garbage are the game's own.

import { stepFrom } from '../../src/games/blocks/model/next-state';
import { rulesAt } from '../../src/games/blocks/model/rules';
import { FIFTH_KICK, type Spin } from '../../src/games/blocks/model/scoring';
import { MASTER } from '../../src/games/blocks/model/setup';
import type { State } from '../../src/games/blocks/model/state';
import { press } from '../../src/games/blocks/play/commands';
import { receive } from '../../src/games/blocks/play/garbage';
import { lock } from '../../src/games/blocks/play/locking';
import { isOver, startSide } from '../../src/games/blocks/play/side';
import { bestMove } from '../../src/games/blocks/search/beam';
import { fieldOf } from '../../src/games/blocks/search/field';
import type { Profile } from '../../src/games/blocks/search/profiles';
import { MASTER_TICKS_PER_PIECE } from '../../src/games/tetris/computer';
import { itemAt } from '../../src/primitives/lists';

/** A last kick that makes the game's rules see each kind of spin. */
const KICKS: Readonly<Record<Spin, number | null>> = { none: null, mini: 0, full: FIFTH_KICK };

function afterOnePiece(state: State, profile: Profile): State {
  const ticks = state.ticks + MASTER_TICKS_PER_PIECE;
  const move = bestMove(state, profile, ticks);
  return stepFrom({ ...state, ticks }, (next) => {
    if (!move) return press(next, 0, 'hardDrop');
    if (move.holds) press(next, 0, 'hold');
    const { left, bottom } = itemAt(fieldOf(rulesAt(next)).masksOf(move.shape).outlines, move.turn);
    const place = { x: move.left - left, y: move.bottom - bottom, turn: move.turn, kick: KICKS[move.spin] };
    lock(next, { ...itemAt(next.pieces, 0), ...place });
  }).state;
}

function receiving(state: State, lines: number): State {
  return lines > 0 ? stepFrom(state, (next) => receive(next, lines)).state : state;
}

/** Yields both sides after each piece, until one tops out or both have placed `maxPieces`. */
export function* duel(
  ourProfile: Profile,
  theirProfile: Profile,
  seed: number,
  maxPieces: number,
): Generator<[State, State]> {
  let ours = startSide({ mode: 'versus', firstLevel: 1, strength: MASTER }, seed);
  let theirs = ours;
  while (!isOver(ours) && !isOver(theirs) && ours.tally.pieces < maxPieces) {
    const ourNext = afterOnePiece(ours, ourProfile);
    const theirNext = afterOnePiece(theirs, theirProfile);
    const ourAttack = ourNext.tally.sent - ours.tally.sent;
    ours = receiving(ourNext, theirNext.tally.sent - theirs.tally.sent);
    theirs = receiving(theirNext, ourAttack);
    yield [ours, theirs];
  }
}
