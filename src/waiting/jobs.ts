import { oneLine } from '../primitives/text';

export const JOB_STATES = ['working', 'waiting', 'done', 'failed', 'idle'] as const;
/** `waiting` is for the person. */
export type JobState = (typeof JOB_STATES)[number];

const MINUTE_MS = 60_000;
/** Few agents report an interruption, so a signal is believed only for so long. */
const SIGNAL_LASTS_MS: Readonly<Record<JobState, number>> = {
  working: 10 * MINUTE_MS,
  done: 10 * MINUTE_MS,
  idle: 10 * MINUTE_MS,
  waiting: 480 * MINUTE_MS,
  failed: 480 * MINUTE_MS,
};
const MOST_JOBS = 50;
const LONGEST_MESSAGE = 200;

/** What a source says of a job. */
export interface JobReport {
  /** The same for every report of one job. */
  readonly id: string;
  readonly name: string;
  /** A `command` ends, a `watcher` has cycles, an `agent` takes turns, and a `signal` speaks for itself. */
  readonly kind: 'command' | 'watcher' | 'agent' | 'signal' | 'cell' | 'debugger';
  readonly state: JobState;
  /** In place of the state's usual words: "1 error", "exit 3". */
  readonly verdict?: string;
  readonly message?: string;
  readonly at: number;
  /** Its output is not being read, so its state is a guess. */
  readonly isUnheard?: boolean;
  /** It was found like this, so nobody is told. */
  readonly isOld?: boolean;
  /** A bell with no words, which may mean a question or the end of a turn. */
  readonly isBareBell?: boolean;
  /** It leaves the list. */
  readonly isLast?: boolean;
}

export interface Job extends JobReport {
  /** When the present stretch of work began. A question does not end one. */
  readonly startedAt?: number;
}

/** The jobs after a report, the latest first. */
export function withReport(jobs: readonly Job[], report: JobReport): Job[] {
  const before = jobs.find(({ id }) => id === report.id);
  const others = jobs.filter((job) => job !== before && endOf(job) > report.at);
  if (report.isLast) return others;
  const goesOn = before !== undefined && isUnderWay(before) && endOf(before) > report.at;
  const startedAt = goesOn
    ? before.startedAt
    : report.isOld && report.kind !== 'signal'
      ? undefined
      : report.at;
  return [{ ...report, startedAt }, ...others].slice(0, MOST_JOBS);
}

export function isUnderWay({ state }: Job): boolean {
  return state === 'working' || state === 'waiting';
}

/** When a job drops out of the list unless more is heard. */
export function endOf({ kind, state, at }: Job): number {
  return kind === 'signal' ? at + SIGNAL_LASTS_MS[state] : Infinity;
}

const SHOWN_FIRST: readonly JobState[] = ['waiting', 'working', 'failed', 'done', 'idle'];

/** The jobs that are worth a place in the strip, the most pressing first. An agent that is heard in two ways is there once. */
export function worthShowing(jobs: readonly Job[], now: number): Job[] {
  const isAtRest = ({ kind, state, isUnheard }: Job): boolean =>
    kind === 'watcher' && (state === 'idle' || state === 'done') && !isUnheard;
  const present = jobs.filter((job) => endOf(job) > now && !isAtRest(job));
  const signalled = new Set(present.flatMap(({ kind, name }) => (kind === 'signal' ? name : [])));
  const latestOfEach = present.filter((job) => {
    const twins = signalled.has(job.name) ? present.filter(({ name }) => name === job.name) : [job];
    return job === (twins.find(({ isUnheard }) => !isUnheard) ?? job);
  });
  return latestOfEach.sort(
    (first, second) => SHOWN_FIRST.indexOf(first.state) - SHOWN_FIRST.indexOf(second.state),
  );
}

export function jobMessage(text: string): string | undefined {
  return oneLine(text, LONGEST_MESSAGE) || undefined;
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
