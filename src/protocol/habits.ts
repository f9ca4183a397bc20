import * as v from 'valibot';

export const Device = v.picklist(['keys', 'mouse', 'touch', 'pad']);
export type Device = v.InferOutput<typeof Device>;

/** How someone plays one game on this machine. */
export const Habit = v.object({
  playsWith: Device,
  /** Those with which the game no longer teaches its controls. */
  learnt: v.array(Device),
});
export type Habit = v.InferOutput<typeof Habit>;
