import * as v from 'valibot';
import { oneLine } from '../primitives/text';
import { AGENT_TITLES } from './agents';

export const JOB_STATES = ['working', 'waiting', 'done', 'failed', 'stopped', 'idle'] as const;
/** `waiting` is for the person. `stopped` is the end of a turn that may or may not have gone well. */
export type JobState = (typeof JOB_STATES)[number];

const MINUTE_MS = 60_000;
/** Few agents report an interruption, so a signal is believed only for so long. */
const SIGNAL_LASTS_MS: Readonly<Record<JobState, number>> = {
  working: 10 * MINUTE_MS,
  done: 10 * MINUTE_MS,
  stopped: 10 * MINUTE_MS,
  idle: 10 * MINUTE_MS,
  waiting: 480 * MINUTE_MS,
  failed: 480 * MINUTE_MS,
};
const MAX_JOBS = 200;
const MAX_MESSAGE_LENGTH = 200;

/**
 * A `command` ends, a `watcher` has cycles, an `agent` takes turns in a terminal, and a `signal` speaks for itself.
 * A `conversation` is an agent's, as its hooks tell of it.
 */
const JOB_KINDS = ['command', 'watcher', 'agent', 'signal', 'conversation', 'cell', 'debugger'] as const;

/** What a source says of a job. */
const JobReport = v.object({
  /** The same for every report of one job. */
  id: v.string(),
  name: v.string(),
  /** The name of the folder that it runs in. */
  folder: v.optional(v.string()),
  /** The key of the terminal or panel that it runs in. */
  pane: v.optional(v.string()),
  /** That terminal's position in its window's list. */
  terminalNumber: v.optional(v.number()),
  /** That terminal's name, if it was chosen. It may contain a secret, so it stays in its window. */
  terminalName: v.optional(v.string()),
  /** A conversation that is known to run in a terminal, which need not be one of the editor's. */
  hasTerminal: v.optional(v.boolean()),
  kind: v.picklist(JOB_KINDS),
  state: v.picklist(JOB_STATES),
  /** In place of the state's usual words: "1 error", "exit 3". */
  verdict: v.optional(v.string()),
  message: v.optional(v.string()),
  at: v.number(),
  /** Its output is not being read, so its state is a guess. */
  isUnheard: v.optional(v.boolean()),
  /** It was already in this state when it was found, so it makes no notice. */
  isOld: v.optional(v.boolean()),
  /** A bell with no words, or a spinner that stops: either may mean a question or the end of a turn. */
  isVague: v.optional(v.boolean()),
  /** Every window sees it directly, so none passes it on. */
  isMachineWide: v.optional(v.boolean()),
  /** The job leaves the list after this report. */
  isLast: v.optional(v.boolean()),
});
export type JobReport = Readonly<v.InferOutput<typeof JobReport>>;

export const Job = v.object({
  ...JobReport.entries,
  /** When the present stretch of work began. A question does not end one. */
  startedAt: v.optional(v.number()),
  /** When it last reported before this. */
  since: v.optional(v.number()),
  usualMs: v.optional(v.number()),
  /** The id of its window, if that is another. */
  window: v.optional(v.string()),
});
export type Job = Readonly<v.InferOutput<typeof Job>>;

/** The jobs after a report, the latest first. */
export function upsertJob(jobs: readonly Job[], report: Job): Job[] {
  const before = jobs.find(({ id }) => id === report.id);
  const others = jobs.filter((job) => job !== before && expiryOf(job) > report.at);
  if (report.isLast) return others;
  const goesOn = before !== undefined && isActive(before) && expiryOf(before) > report.at;
  const startedAt = goesOn ? before.startedAt : report.isOld && !isFromSignal(report) ? undefined : report.at;
  // An agent may move about, but it is known by where it began.
  const job = { ...report, folder: before?.folder ?? report.folder, startedAt, since: before?.at };
  const all = [job, ...others];
  if (all.length <= MAX_JOBS) return all;
  // Signals that were left over make way for whatever is happening now.
  const leftOver = all.filter((one) => one.isOld && isFromSignal(one));
  const leastPressing = (leftOver.length > 0 ? leftOver : all).toSorted(byUrgency).at(-1);
  return all.filter((one) => one !== leastPressing);
}

export function isFromSignal({ kind }: Pick<Job, 'kind'>): boolean {
  return kind === 'signal' || kind === 'conversation';
}

/** An agent's hooks, in the home folder or in a project. */
export function isAgentSignal(job: Pick<Job, 'kind' | 'name'>): boolean {
  return isFromSignal(job) && Object.values<string>(AGENT_TITLES).includes(job.name);
}

export function isActive({ state }: Pick<Job, 'state'>): boolean {
  return state === 'working' || state === 'waiting';
}

/** When a job drops out of the list unless it reports again. */
export function expiryOf(job: Job): number {
  // A conversation in a known terminal ends with its process, though an interrupted turn may still go unreported.
  const isTracked = job.pane !== undefined && job.state !== 'working';
  return isFromSignal(job) && !isTracked ? job.at + SIGNAL_LASTS_MS[job.state] : Infinity;
}

const URGENCY: readonly JobState[] = ['waiting', 'failed', 'working', 'stopped', 'done', 'idle'];

export function byUrgency(first: Job, second: Job): number {
  return URGENCY.indexOf(first.state) - URGENCY.indexOf(second.state);
}

export function jobMessage(text: string): string | undefined {
  return oneLine(text, MAX_MESSAGE_LENGTH) || undefined;
}

/** Whether a command line holds one of these words, or phrases, whole. */
export function mentions(commandLine: string, words: readonly string[]): boolean {
  const spaced = (text: string): string =>
    ` ${text
      .toLowerCase()
      .split(/[^\p{L}\p{N}]+/u)
      .filter(Boolean)
      .join(' ')} `;
  const line = spaced(commandLine);
  return words.map(spaced).some((word) => word.trim() !== '' && line.includes(word));
}
