import * as v from 'valibot';
import { Count } from '../contract/schemas';

const Span = { start: Count, end: Count };

export const ToPackEditor = v.variant('type', [
  /** The whole text: at the start, and after any change that the page did not make. */
  v.object({ type: v.literal('text'), text: v.string(), uri: v.string() }),
  /** One `edit` has been dealt with. */
  v.object({ type: v.literal('done') }),
]);
export type ToPackEditor = v.InferOutput<typeof ToPackEditor>;

/** The host deals with these strictly in order. */
export const FromPackEditor = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  /** One gesture, and so one undo step. If the document is no longer as `before`, the edits are made again on it. */
  v.object({
    type: v.literal('edit'),
    before: v.string(),
    edits: v.array(v.object({ ...Span, text: v.string() })),
  }),
  v.object({ type: v.literal('save') }),
  v.object({ type: v.literal('reveal'), ...Span }),
  /** Plays the part of that kind and name, from the level with that index. */
  v.object({ type: v.literal('try'), kind: v.string(), name: v.string(), level: Count }),
]);
export type FromPackEditor = v.InferOutput<typeof FromPackEditor>;
