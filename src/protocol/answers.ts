import * as v from 'valibot';
import { Count, WholeNumber } from '../contract/schemas';
import { Replay } from '../runs/replay-file';

/** The answer to `watch`. */
export const Watching = v.union([
  v.object({ replay: Replay, curve: v.array(v.tuple([Count, WholeNumber])) }),
  v.object({ refusal: v.string() }),
]);
export type Watching = v.InferOutput<typeof Watching>;
