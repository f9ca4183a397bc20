import * as v from 'valibot';
import { type Format, migrationFrom } from '../../../contract/format';
import { RandomState, seeded } from '../../../contract/random';
import { Count, WholeNumber } from '../../../contract/schemas';
import { itemAt } from '../../../primitives/lists';
import { Intent } from './intent';
import { rulesAt } from './rules';
import { Handling } from './settings';
import { Setup } from './setup';
import { Cell, isOfAPiece, shapeOfBlock, Well } from './well';

/** Each use of randomness has its own stream, so that none of them changes the order of the pieces. */
export const STREAMS = { obstacles: 1, garbage: 2, computer: 3, drill: 4, rounds: 5 };

/** Who steers a piece: the first hand, or in a level with two pieces also the second. */
export const Hand = v.picklist([0, 1]);
export type Hand = v.InferOutput<typeof Hand>;

/** A piece outside the well: in the queue, or held. */
const Dealt = v.object({
  shape: Count,
  /** Which of its cells is a bonus square. */
  star: v.nullable(Count),
});
export type Dealt = v.InferOutput<typeof Dealt>;

const Piece = v.object({
  ...Dealt.entries,
  hand: Hand,
  /** The bottom left corner of its box. */
  ...Cell.entries,
  turn: v.pipe(Count, v.maxValue(3)),
  /** The index of the kick that placed the piece, if its last move was a rotation. */
  kick: v.nullable(Count),
  /** The lowest row that it has reached. */
  lowest: WholeNumber,
  /** How much of its lock delay has run, and how often that was restarted. */
  restingTicks: Count,
  resets: Count,
});
export type Piece = v.InferOutput<typeof Piece>;

export const EntryCommand = v.picklist(['hold', 'clockwise', 'anticlockwise', 'halfTurn']);
export type EntryCommand = v.InferOutput<typeof EntryCommand>;

/** What one hand holds down. */
const Keys = v.object({
  /** Left is -1 and right is 1, in the order pressed. */
  sideways: v.array(v.picklist([-1, 1])),
  ticksToRepeat: Count,
  /** While soft drop is held: milliticks toward the next row. */
  softFall: v.nullable(Count),
  /** The held keys that apply to a piece as it enters (IRS and IHS). */
  forEntry: v.optional(v.array(EntryCommand)),
});
export type Keys = v.InferOutput<typeof Keys>;

const NOTHING_HELD: Keys = { sideways: [], ticksToRepeat: 0, softFall: null };
export const NO_KEYS: State['keys'] = [NOTHING_HELD, NOTHING_HELD];

const Ending = v.picklist(['goal', 'timeUp', 'toppedOut', 'outOfPieces', 'resigned']);
export type Ending = v.InferOutput<typeof Ending>;

const Phase = v.variant('name', [
  v.object({ name: v.literal('falling') }),
  /** A short pause between two levels of a custom game, with no piece in play. */
  v.object({ name: v.literal('briefing'), ticksLeft: Count }),
  /** The break between two rounds of a match. */
  v.object({ name: v.literal('break'), ticksLeft: Count }),
  v.object({ name: v.literal('over'), ending: Ending }),
]);

/** Statistics of the run. They have no effect on the rules. */
const Tally = v.object({
  pieces: Count,
  keys: Count,
  /** The moves and turns given to the piece in play. */
  presses: Count,
  faults: Count,
  sent: Count,
  /** The lines of attack that canceled incoming garbage, and so were not sent. */
  canceled: v.optional(Count),
  /** Clears of one to four lines, without a spin. */
  clears: v.array(Count),
  spins: Count,
  perfects: Count,
  /** The tick at which each ten lines of the goal were done. */
  splits: v.array(Count),
});

/** The part of the state that an undo restores. */
export const Position = v.object({
  /** The generator that deals the pieces. */
  random: RandomState,
  well: Well,
  bag: v.array(Count),
  queue: v.array(Dealt),
  held: v.nullable(Dealt),
  score: Count,
  lines: Count,
  linesTowardsGoal: Count,
  bonus: Count,
  /** How many pieces in a row have cleared lines. */
  streak: Count,
  /** The last clear was four lines or a T-spin. */
  lastClearDifficult: v.boolean(),
  /** A run that an earlier release paused has positions without one. */
  tally: v.optional(Tally),
});
export type Position = v.InferOutput<typeof Position>;

const Garbage = v.object({
  random: RandomState,
  lastHole: v.nullable(Count),
  /** Attacks that have not risen yet, the oldest first. */
  incoming: v.array(v.object({ lines: Count, dueAt: Count })),
});

/** One player's well and all that goes on in it. */
const Side = v.object({
  ...Position.entries,
  setup: Setup,
  handling: Handling,
  obstacleRandom: RandomState,
  phase: Phase,
  pieces: v.array(Piece),
  keys: v.tuple([Keys, Keys]),
  /** Milliticks toward gravity's next row. */
  fall: Count,
  holdUsed: v.boolean(),
  ticksToObstacleMove: Count,
  /** Set while an obstacle shows where it will go. */
  obstacleMove: v.nullable(v.object({ from: Cell, to: Cell })),
  ticks: Count,
  level: v.pipe(Count, v.minValue(1)),
  garbage: Garbage,
  tally: Tally,
  /** The undo history: the position as each recent piece entered, ending with the piece in play. */
  past: v.array(Position),
});

/** The progress of the finesse drill. */
const Drill = v.object({
  random: RandomState,
  /** Where the piece in play is to go. */
  target: v.array(Cell),
  done: Count,
  /** The pieces that had to be taken back, and whether the one in play is among them. */
  missed: Count,
  isRetry: v.boolean(),
});

const Match = v.object({
  /** The generator of each later round's seed. */
  random: RandomState,
  /** For each finished round, whether the player won it. */
  rounds: v.array(v.boolean()),
});
export type Match = v.InferOutput<typeof Match>;

const Fields = v.object({
  ...Side.entries,
  rival: v.optional(v.object({ side: Side, intent: Intent })),
  match: v.optional(Match),
  drill: v.optional(Drill),
  /** In Zen, the player has asked to see Master's moves. */
  isAdvised: v.optional(v.boolean()),
});
export type State = v.InferOutput<typeof Fields>;

/** The parts of a state that start the same in every mode. */
export function blankParts(seed: number): Pick<State, 'obstacleRandom' | 'garbage' | 'tally' | 'past'> {
  return {
    obstacleRandom: seeded(seed, STREAMS.obstacles),
    garbage: { random: seeded(seed, STREAMS.garbage), lastHole: null, incoming: [] },
    tally: {
      pieces: 0,
      keys: 0,
      presses: 0,
      faults: 0,
      sent: 0,
      clears: [0, 0, 0, 0],
      spins: 0,
      perfects: 0,
      splits: [],
    },
    past: [],
  };
}

function fitsItsSetup({ setup, level, well, pieces, bag, queue, held, rival }: State): boolean {
  if (setup.mode === 'custom' && level > setup.game.levels.length) return false;
  if (rival && !fitsItsSetup(rival.side)) return false;
  const { size, previews, geometries, dealing } = rulesAt({ setup, level });
  const blocks = well.rows.flatMap((row) => Array.from(row)).filter(isOfAPiece);
  const dealt = [...pieces, ...queue, ...(held ? [held] : [])];
  const shapes = [...bag, ...dealt.map(({ shape }) => shape), ...blocks.map(shapeOfBlock)];
  return (
    well.width === size.width &&
    well.depth === size.depth &&
    (dealing === 'fixed' || queue.length === previews) &&
    well.rows.every((row) => row.length === well.width) &&
    shapes.every((shape) => shape >= 0 && shape < geometries.length)
  );
}

export const State = v.pipe(
  Fields,
  v.check(fitsItsSetup, 'The level, the well or a piece does not belong to this game.'),
);

export const STATE_FORMAT: Format<State> = {
  version: 2,
  schema: State,
  migrations: {
    // Version 1 had one random generator and no tally.
    1: migrationFrom(v.looseObject({ random: RandomState }), (state) => ({
      ...state,
      ...blankParts(itemAt(state.random, 0)),
    })),
  },
};
