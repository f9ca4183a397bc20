import * as v from 'valibot';
import { Notice } from '../breaks/notice';
import { LibraryPack } from '../contract/library';
import { Count } from '../contract/schemas';
import { Scores } from '../records/scores';
import { Checkpoint } from '../runs/checkpoint';
import { Destination } from './destination';

/** What the host owns and a webview shows. */
export const Shared = v.object({
  settings: v.record(v.string(), v.unknown()),
  scores: Scores,
  runs: v.array(Checkpoint),
  /** Sent only to a page that needs them. */
  packs: v.optional(v.array(LibraryPack)),
  /** How many of the workspace's packs are beyond the limit. */
  packsLeftOut: Count,
  /** Tells this workspace from all others. */
  workspace: v.string(),
  /** The names of the tasks and terminal commands that are running. */
  jobs: v.array(v.string()),
});
export type Shared = v.InferOutput<typeof Shared>;

export const ToPage = v.variant('type', [
  /** The answer to `ready`. Without a destination, the page goes back to where it was. */
  v.object({ type: v.literal('welcome'), shared: Shared, destination: v.optional(Destination) }),
  v.object({ type: v.literal('update'), shared: v.partial(Shared) }),
  /** The request with this serial has been dealt with, and whatever it changed has been sent. */
  v.object({ type: v.literal('done'), serial: Count, worked: v.boolean() }),
  v.object({ type: v.literal('go'), destination: Destination }),
  /** Pause and save, then answer `settled`. */
  v.object({ type: v.literal('settle') }),
  v.object({ type: v.literal('pause') }),
  /** The other surface has taken over. */
  v.object({ type: v.literal('standDown') }),
  v.object({ type: v.literal('notice'), notice: Notice }),
]);
export type ToPage = v.InferOutput<typeof ToPage>;
