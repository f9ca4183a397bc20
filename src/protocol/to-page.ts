import * as v from 'valibot';
import { LibraryPack } from '../contract/library';
import { Count } from '../contract/schemas';
import { PastRun } from '../records/history';
import { Scores } from '../records/scores';
import { Unsynced } from '../records/synced';
import { Checkpoint } from '../runs/checkpoint';
import { TeamResults, TeamStatus, Unposted } from '../team/standings';
import { ShownWork } from '../waiting/shown';
import { Destination } from './destination';
import { Habit } from './habits';
import { PageCommand } from './to-host';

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
  /** What the platform offers. */
  commands: v.array(PageCommand),
  hasTeamFolders: v.boolean(),
  /** What comes before the code: in a shared link and, on the web page, in a link to the editor. */
  links: v.optional(v.object({ prefix: v.string(), editorPrefix: v.optional(v.string()) })),
  /** No agent is connected, and Home's card about that has not been dismissed. */
  suggestsConnect: v.boolean(),
  work: ShownWork,
  /** What the keyboard prints on each key that has been found to differ from its code. */
  keyLabels: v.record(v.string(), v.string()),
  /** By game. */
  habits: v.record(v.string(), Habit),
  /** Each of these is sent only to a page that follows it. */
  history: v.optional(
    v.object({
      runs: v.array(PastRun),
      /** How many daily challenges were played on each day. */
      days: v.record(v.string(), Count),
      watchable: v.array(v.string()),
      unsynced: Unsynced,
    }),
  ),
  team: v.optional(TeamStatus),
  teamResults: v.optional(TeamResults),
  unposted: v.optional(Unposted),
});
export type Shared = v.InferOutput<typeof Shared>;

export const ToPage = v.variant('type', [
  /** The answer to `ready`. Without a destination, the page goes back to where it was. */
  v.object({ type: v.literal('welcome'), shared: Shared, destination: v.optional(Destination) }),
  v.object({ type: v.literal('update'), shared: v.partial(Shared) }),
  /** A request has arrived. */
  v.object({ type: v.literal('heard') }),
  /** The request with this serial has been dealt with, and whatever it changed has been sent. One that failed has no answer. */
  v.object({ type: v.literal('done'), serial: Count, answer: v.optional(v.unknown()) }),
  v.object({ type: v.literal('go'), destination: Destination }),
  /** Pause and save, then answer `settled`. */
  v.object({ type: v.literal('settle'), isForWork: v.boolean() }),
  v.object({ type: v.literal('pause') }),
  /** The editor takes 50 ms to pass the focus on to a page that was hidden. */
  v.object({ type: v.literal('focus') }),
  /** The other surface has taken over. */
  v.object({ type: v.literal('standDown') }),
]);
export type ToPage = v.InferOutput<typeof ToPage>;
