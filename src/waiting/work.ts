import { fingerprint } from '../primitives/text';
import { type Job, type JobReport, withReport, worthShowing } from './jobs';
import { afterReport, NO_NOTICES, type Notice, type Notices, WORTH_WAITING_MS } from './notices';

const DURATIONS_KEPT = 5;
const MOST_TIMED = 50;

/** How long each job took its last few times, by a fingerprint of its name, the latest last. */
export type Durations = Readonly<Record<string, readonly number[]>>;

/** All that is known of the work that a player may be waiting for. */
export interface Work {
  readonly jobs: readonly Job[];
  readonly notices: Notices;
  /** The ids of the jobs whose last verdict was a failure. */
  readonly failing: readonly string[];
  readonly durations: Durations;
}

export const NO_WORK: Work = { jobs: [], notices: NO_NOTICES, failing: [], durations: {} };

/** Takes in what a source says. Notices are made only for someone who is on a break. */
export function hear(work: Work, report: JobReport, isOnBreak: boolean): Work {
  const { id, state } = report;
  const before = work.jobs.find((job) => job.id === id);
  const jobs = withReport(work.jobs, report);
  const hadFailed = work.failing.includes(id);
  const isFailing = state === 'failed' || (hadFailed && state !== 'done');
  return {
    jobs,
    notices: isOnBreak ? afterReport(work.notices, report, before, hadFailed) : work.notices,
    failing: jobs.flatMap((job) =>
      (job.id === id ? isFailing : work.failing.includes(job.id)) ? job.id : [],
    ),
    durations: state === 'done' && before ? timed(work.durations, before, report.at) : work.durations,
  };
}

/** Only what succeeds is timed, as a failure may stop at any point. */
function timed(durations: Durations, job: Job, now: number): Durations {
  if (job.startedAt === undefined || job.state !== 'working' || now - job.startedAt < WORTH_WAITING_MS)
    return durations;
  const key = keyOf(job);
  const others = Object.entries(durations)
    .filter(([other]) => other !== key)
    .slice(1 - MOST_TIMED);
  return Object.fromEntries([
    ...others,
    [key, [...(durations[key] ?? []), now - job.startedAt].slice(-DURATIONS_KEPT)],
  ]);
}

/** Not even a job's name is stored. */
function keyOf({ name }: Job): string {
  return `job ${fingerprint(name)}`;
}

/** A job as the strip shows it. Its times are spans, since the page may be on another machine's clock. */
export interface ShownJob extends Pick<Job, 'name' | 'state' | 'verdict' | 'isUnheard'> {
  readonly elapsedMs?: number;
  readonly usualMs?: number;
}

export function shownJobs({ jobs, durations }: Work, now: number): ShownJob[] {
  return worthShowing(jobs, now).map((job) => {
    const { name, state, verdict, isUnheard, startedAt } = job;
    const times = (durations[keyOf(job)] ?? []).toSorted((first, second) => first - second);
    return {
      name,
      state,
      verdict,
      isUnheard,
      elapsedMs: startedAt === undefined ? undefined : now - startedAt,
      usualMs: times[Math.floor(times.length / 2)],
    };
  });
}

export interface ShownNotice extends Omit<Notice, 'jobs'> {
  /** There is a terminal, a cell or a problem to go to. */
  readonly canShow: boolean;
}

/** What a page is told of the work. */
export interface ShownWork {
  readonly jobs: readonly ShownJob[];
  readonly notices: readonly ShownNotice[];
  /** The names that have signalled since one was last connected. */
  readonly signalled: readonly string[];
}
