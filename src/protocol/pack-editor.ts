import * as v from 'valibot';
import { Count } from '../contract/schemas';

const Span = { start: Count, end: Count };

export const ToPackEditor = v.variant('type', [
  /** The whole text: at the start, and after any change that the page did not make. It opens a new round. */
  v.object({ type: v.literal('text'), text: v.string(), round: Count, uri: v.string() }),
  /** One `edit` has been dealt with. */
  v.object({ type: v.literal('done') }),
]);
export type ToPackEditor = v.InferOutput<typeof ToPackEditor>;

/** The host deals with these strictly in order. */
export const FromPackEditor = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  /** One gesture, and so one undo step. An edit from an earlier round no longer fits the text, and is dropped. */
  v.object({
    type: v.literal('edit'),
    round: Count,
    edits: v.array(v.object({ ...Span, text: v.string() })),
  }),
  v.object({ type: v.literal('save') }),
  v.object({ type: v.literal('reveal'), ...Span }),
  /** Plays the part of that kind and name, from the level with that index. */
  v.object({ type: v.literal('try'), kind: v.string(), name: v.string(), level: Count }),
]);
export type FromPackEditor = v.InferOutput<typeof FromPackEditor>;
