import { Dice, seeded } from '../../src/contract/random';
import { type Action, tapOf } from '../../src/games/blocks/model/actions';
import { MASTER, type TetrisSetup } from '../../src/games/blocks/model/setup';
import type { State } from '../../src/games/blocks/model/state';
import { actOnSide, isOver, startSide } from '../../src/games/blocks/play/side';
import { bestMove } from '../../src/games/blocks/search/beam';
import { featuresOf } from '../../src/games/blocks/search/features';
import { type Stack, stackOf } from '../../src/games/blocks/search/field';
import { firstMoves, type Move, searchContextOf } from '../../src/games/blocks/search/lines-of-play';
import { ATTACK, MASTER_PROFILE, type Profile } from '../../src/games/blocks/search/profiles';
import { keysFor } from '../../src/games/blocks/search/routes';
import { tetris } from '../../src/games/tetris/game';
import type { Replay } from '../../src/sharing/replay-file';
import { recorded, wait } from './recordings';

function actionsFor(state: State, move: Move | undefined): Action[] {
  return (move ? keysFor(state, move) : (['hardDrop'] as const)).flatMap(tapOf);
}

/** Master in a well of its own, with no clock. */
export function playAlone(seed: number, pieces: number): State {
  let state = startSide({ mode: 'versus', firstLevel: 1, strength: MASTER }, seed);
  while (!isOver(state) && state.tally.pieces < pieces)
    for (const action of actionsFor(state, bestMove(state, MASTER_PROFILE)))
      state = actOnSide(state, action).state;
  return state;
}

/** Any place, drawn at random, that covers a gap. */
function blunder(state: State, dice: Dice): Move {
  const outlook = searchContextOf(state, ATTACK);
  const gapsIn = (stack: Stack): number => {
    const { holes, overhangs } = featuresOf(outlook.field, stack);
    return holes + overhangs;
  };
  const before = gapsIn(stackOf(state.well));
  const moves = firstMoves(outlook, state);
  const covering = moves.filter(({ line }) => gapsIn(line.stack) > before);
  return dice.pick(covering.length > 0 ? covering : moves).move;
}

interface Playing {
  readonly maxTicks: number;
  readonly profile?: Profile;
  readonly ticksAPiece?: number;
  /** The pieces, counted from 0, that are blunders. */
  readonly blunders?: readonly number[];
}

/** Master in the player's seat. */
export function masterReplay(
  setup: TetrisSetup,
  seed: number,
  { maxTicks, profile = ATTACK, ticksAPiece = 30, blunders = [] }: Playing,
): Replay {
  const dice = new Dice(seeded(seed, 9));
  return recorded(tetris, 'tetris', setup.mode, setup, seed, maxTicks, (state) => {
    const move = blunders.includes(state.tally.pieces) ? blunder(state, dice) : bestMove(state, profile);
    return [...actionsFor(state, move), ...wait(ticksAPiece)];
  });
}
