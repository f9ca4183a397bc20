import * as v from 'valibot';

/** Something from the working day that is worth a pause. */
export const Notice = v.object({
  kind: v.picklist(['succeeded', 'failed', 'stopped', 'time-up']),
  text: v.string(),
});
export type Notice = v.InferOutput<typeof Notice>;
