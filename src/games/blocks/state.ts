import * as v from 'valibot';
import { migrating, type Format } from '../../contract/format';
import { RandomState, seeded } from '../../contract/random';
import { Count, WholeNumber } from '../../contract/schemas';
import { itemAt } from '../../primitives/lists';
import { rulesAt } from './rules';
import { Handling } from './settings';
import { Setup } from './setup';
import { Cell, EMPTY, OBSTACLE, shapeOfBlock, Well } from './well';

export const OBSTACLE_STREAM = 1;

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
  /** Which kick placed it, while its last move was a turn. */
  kick: v.nullable(Count),
  /** The lowest row that it has reached. */
  lowest: WholeNumber,
  /** How much of its lock delay has run, and how often that was restarted. */
  restingTicks: Count,
  resets: Count,
});
export type Piece = v.InferOutput<typeof Piece>;

/** What one hand holds down. */
const Keys = v.object({
  /** Left is -1 and right is 1, in the order pressed. */
  sideways: v.array(v.picklist([-1, 1])),
  ticksToRepeat: Count,
  /** While soft drop is held: milliticks towards the next row. */
  softFall: v.nullable(Count),
});
export type Keys = v.InferOutput<typeof Keys>;

const Ending = v.picklist(['goal', 'timeUp', 'toppedOut', 'resigned']);
export type Ending = v.InferOutput<typeof Ending>;

const Phase = v.variant('name', [
  v.object({ name: v.literal('falling') }),
  /** A breath between two levels of a custom game, with no piece in play. */
  v.object({ name: v.literal('briefing'), ticksLeft: Count }),
  v.object({ name: v.literal('over'), ending: Ending }),
]);

const Fields = v.object({
  setup: Setup,
  handling: Handling,
  /** Deals the pieces. */
  random: RandomState,
  obstacleRandom: RandomState,
  phase: Phase,
  well: Well,
  pieces: v.array(Piece),
  keys: v.tuple([Keys, Keys]),
  /** Milliticks towards gravity's next row. */
  fall: Count,
  bag: v.array(Count),
  queue: v.array(Dealt),
  held: v.nullable(Dealt),
  holdUsed: v.boolean(),
  ticksToObstacleMove: Count,
  /** Set while an obstacle shows where it will go. */
  obstacleMove: v.nullable(v.object({ from: Cell, to: Cell })),
  ticks: Count,
  score: Count,
  level: v.pipe(Count, v.minValue(1)),
  lines: Count,
  linesTowardsGoal: Count,
  bonus: Count,
  /** How many pieces in a row have cleared lines. */
  streak: Count,
  /** The last clear was four lines or a T-spin. */
  lastClearDifficult: v.boolean(),
});
export type State = v.InferOutput<typeof Fields>;

function fitsItsSetup({ setup, level, well, pieces, bag, queue, held }: State): boolean {
  if (setup.mode === 'custom' && level > setup.game.levels.length) return false;
  const { size, previews, forms } = rulesAt({ setup, level });
  const blocks = well.rows.flatMap((row) => Array.from(row)).filter((at) => at !== EMPTY && at !== OBSTACLE);
  const dealt = [...pieces, ...queue, ...(held ? [held] : [])];
  const shapes = [...bag, ...dealt.map(({ shape }) => shape), ...blocks.map(shapeOfBlock)];
  return (
    well.width === size.width &&
    well.depth === size.depth &&
    queue.length === previews &&
    well.rows.every((row) => row.length === well.width) &&
    shapes.every((shape) => shape >= 0 && shape < forms.length)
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
    // Obstacles had no generator of their own.
    1: migrating(v.looseObject({ random: RandomState }), (state) => ({
      ...state,
      obstacleRandom: seeded(itemAt(state.random, 0), OBSTACLE_STREAM),
    })),
  },
};
