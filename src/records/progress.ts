import * as v from 'valibot';
import { Solved } from '../contract/game';
import { Clearable, mergeByGeneration, mergeByKey } from '../contract/merging';

/** One game's solved levels, by mode id. */
export const Progress = v.object({
  ...Clearable.entries,
  solved: v.record(v.string(), Solved),
  /** The levels that resets have cleared. A mark has no date to tell it by. */
  cleared: v.optional(v.array(v.string())),
});
export type Progress = v.InferOutput<typeof Progress>;

export const NO_PROGRESS: Progress = { generation: 0, solved: {} };

const uniteSolved = mergeByKey<Solved>((first, second) => (first === 'unaided' ? first : second));

export function withSolved(progress: Progress, solved: Progress['solved']): Progress {
  return { ...progress, solved: uniteSolved(progress.solved, solved) };
}

export const mergeProgress = mergeByGeneration<Progress>((first, second) => withSolved(first, second.solved));
