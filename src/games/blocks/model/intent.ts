// The computer's plan. It is part of a match's state, so a match that is paused during a search resumes identically.

import * as v from 'valibot';
import { RandomState } from '../../../contract/random';
import { Count, WholeNumber } from '../../../contract/schemas';

const Tap = v.picklist([
  'hold',
  'clockwise',
  'anticlockwise',
  'halfTurn',
  'left',
  'right',
  'softDrop',
  'hardDrop',
]);
export type Tap = v.InferOutput<typeof Tap>;

/** A line of play: the position that a sequence of placements leads to. */
const Line = v.object({
  stack: v.array(Count),
  held: v.nullable(Count),
  /** How many of the known pieces it has used or held. */
  dealt: Count,
  lines: Count,
  streak: Count,
  lastClearDifficult: v.boolean(),
  /** The garbage that has yet to rise, and the rows that have risen under `stack` during the line. */
  incoming: Count,
  risen: v.optional(Count, 0),
  /** `earned` is the value of the line's clears. `worth` adds the value of the stack that it leaves. */
  earned: WholeNumber,
  worth: WholeNumber,
  /** The index of the move that it began with. */
  first: Count,
});
export type Line = v.InferOutput<typeof Line>;

const Beam = v.object({
  /** How many moves long the lines in `waiting` are. `best` is the best line of that length. */
  moves: Count,
  best: v.nullable(Line),
  waiting: v.array(Line),
  /** The best lines found so far that are one move longer. */
  longer: v.array(Line),
});
export type Beam = v.InferOutput<typeof Beam>;

export const Intent = v.object({
  random: RandomState,
  /** The keys that it has yet to tap for this piece, each with its tick. */
  taps: v.array(v.tuple([Count, Tap])),
  /** Master's search, and the tick at which that began. */
  thought: v.optional(v.object({ since: Count, beam: Beam })),
});
export type Intent = v.InferOutput<typeof Intent>;
