import * as v from 'valibot';
import { Count } from '../../contract/schemas';
import { type Obstacle, Position } from './position';
import { Puzzle, Side, Tier } from './puzzle';

export const Setup = v.variant('kind', [
  /** A run's setup has the puzzle that its seed dealt, so that a replay does not depend on the generator. */
  v.object({
    kind: v.literal('generated'),
    size: v.pipe(Side, v.minValue(5)),
    tier: Tier,
    dealt: v.optional(Puzzle),
  }),
  v.object({ kind: v.literal('lesson'), lesson: v.picklist([1, 2, 3]) }),
]);
export type Setup = v.InferOutput<typeof Setup>;

const Move = v.object({
  /** Each was drawn if it was missing, and erased if it was there. */
  edges: v.array(Count),
  /** Where the pen was before and after. */
  from: Count,
  to: Count,
});
export type Move = v.InferOutput<typeof Move>;

const Fields = v.object({
  puzzle: Puzzle,
  lesson: v.nullable(Count),
  ticks: v.nullable(Count),
  /** The edges that are drawn, in that order. */
  lines: v.array(Count),
  done: v.array(Move),
  undone: v.array(Move),
  /** A hint is showing. `hints.ts` works it out from the lines. */
  isHinting: v.boolean(),
  hints: Count,
  /** How often the player has gone back. Several steps back in a row count once. */
  undos: Count,
  isUndoing: v.boolean(),
  helped: v.boolean(),
  resigned: v.boolean(),
});
export type State = v.InferOutput<typeof Fields>;

export const State = v.config(
  v.pipe(
    Fields,
    v.check(
      ({ puzzle, lines }) => Position.of(puzzle, lines) !== undefined,
      'The lines do not fit their puzzle.',
    ),
  ),
  { abortEarly: true, abortPipeEarly: true },
);

const Edges = v.pipe(v.array(Count), v.maxLength(128));

export const Action = v.variant('type', [
  /** The pen moves to a neighbor. It erases the line between them if there is one, and otherwise draws it. */
  v.object({ type: v.literal('draw'), from: Count, to: Count }),
  /** Does what the hint says. It names the lines, so that a replay does not depend on the solver. */
  v.object({ type: v.literal('follow'), edges: Edges }),
  v.object({ type: v.picklist(['undo', 'redo', 'restart', 'hint']) }),
]);
export type Action = v.InferOutput<typeof Action>;

export type Refusal = Obstacle | 'wall';

export type Event =
  | { readonly type: 'refused'; readonly why: Refusal; readonly from: number; readonly to: number }
  /** `pen` is the cell where the change leaves the pen. */
  | { readonly type: 'drew' | 'erased' | 'undid' | 'solved'; readonly pen: number }
  | { readonly type: 'hinted' };
