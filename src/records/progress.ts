import * as v from 'valibot';
import { Solved } from '../contract/game';
import { Count } from '../contract/schemas';
import { mergeByGeneration, mergeByKey } from './merging';

/** One game's solved levels, by mode id. */
export const Progress = v.object({ generation: Count, solved: v.record(v.string(), Solved) });
export type Progress = v.InferOutput<typeof Progress>;

export const NO_PROGRESS: Progress = { generation: 0, solved: {} };

const uniteSolved = mergeByKey<Solved>((first, second) => (first === 'unaided' ? first : second));

export function withSolved(progress: Progress, solved: Progress['solved']): Progress {
  return { generation: progress.generation, solved: uniteSolved(progress.solved, solved) };
}

export const mergeProgress = mergeByGeneration<Progress>((first, second) => withSolved(first, second.solved));
