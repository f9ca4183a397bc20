import * as v from 'valibot';
import { Count, WholeNumber } from '../contract/schemas';
import { Replay } from '../sharing/replay-file';

/** The answer to `watch`. */
export const Watching = v.union([
  v.object({
    replay: Replay,
    curve: v.pipe(v.array(v.pipe(v.tuple([Count, WholeNumber]), v.readonly())), v.readonly()),
  }),
  v.object({ refusal: v.string() }),
]);
export type Watching = v.InferOutput<typeof Watching>;
