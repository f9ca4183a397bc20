import { fingerprint } from '../primitives/text';
import { verbatim } from '../primitives/words';
import { type JobEvent, jobEventOf, WORTH_WAITING_MS } from './job-events';
import { type Job, type JobReport, upsertJob } from './jobs';

const NEWS_KEPT = 100;
const DURATIONS_KEPT = 5;
const MAX_TIMED = 50;

/** How long each job took its last few times, by a fingerprint of its name, the latest last. */
export type Durations = Readonly<Record<string, readonly number[]>>;

/** What one window knows of the work that a player may be waiting for. */
export interface WindowJobs {
  readonly jobs: readonly Job[];
  /** The last few, the latest last. Their numbers rise, so a reader knows which it has had. */
  readonly news: readonly (JobEvent & { readonly number: number })[];
  /** The ids of the jobs whose last verdict was a failure. */
  readonly failing: readonly string[];
  readonly durations: Durations;
}

export const NO_JOBS: WindowJobs = { jobs: [], news: [], failing: [], durations: {} };

/** Takes in what a source says. */
export function withJobReport(work: WindowJobs, report: JobReport): WindowJobs {
  const { id, state } = report;
  const before = work.jobs.find((job) => job.id === id);
  const times = (work.durations[keyOf(report)] ?? []).toSorted((first, second) => first - second);
  const jobs = upsertJob(work.jobs, { ...report, usualMs: times[Math.floor(times.length / 2)] });
  const hadFailed = work.failing.includes(id);
  const isFailing = state === 'failed' || (hadFailed && state !== 'done');
  const event = jobEventOf(report, before, hadFailed);
  const number = (work.news.at(-1)?.number ?? 0) + 1;
  return {
    jobs,
    news: event ? [...work.news.slice(1 - NEWS_KEPT), { ...event, number }] : work.news,
    failing: jobs
      .filter((job) => (job.id === id ? isFailing : work.failing.includes(job.id)))
      .map((job) => job.id),
    durations: state === 'done' && before ? timed(work.durations, before, report.at) : work.durations,
  };
}

/** A job or an event, with its times on a clock that is this far ahead. */
export function shifted<Item extends Pick<Job, 'at' | 'since' | 'startedAt'>>(item: Item, ms: number): Item {
  const shift = (time: number | undefined): number | undefined =>
    time === undefined ? undefined : time + ms;
  return { ...item, at: item.at + ms, since: shift(item.since), startedAt: shift(item.startedAt) };
}

/**
 * What other windows may know. A message could be a prompt or output, so it stays here. The times are by the wall
 * clock, the only one that windows share, and `lead` is how far this window's is ahead of that.
 */
export function published({ jobs, news }: WindowJobs, lead = 0): Pick<WindowJobs, 'jobs' | 'news'> {
  const passed = <Item extends Job | JobEvent>(items: readonly Item[]): Item[] =>
    items.map((item) => ({ ...shifted(item, -lead), message: undefined, terminalName: undefined }));
  return {
    // Every window reads the home folder's signals, but only one knows their terminal.
    jobs: passed(jobs.filter(({ isMachineWide, pane }) => !isMachineWide || pane !== undefined)),
    news: passed(news.filter(({ isMachineWide }) => !isMachineWide)),
  };
}

/** Only what succeeds is timed, as a failure may stop at any point. */
function timed(durations: Durations, job: Job, now: number): Durations {
  if (job.startedAt === undefined || job.state !== 'working' || now - job.startedAt < WORTH_WAITING_MS)
    return durations;
  const key = keyOf(job);
  const others = Object.entries(durations)
    .filter(([other]) => other !== key)
    .slice(1 - MAX_TIMED);
  return Object.fromEntries([
    ...others,
    [key, [...(durations[key] ?? []), now - job.startedAt].slice(-DURATIONS_KEPT)],
  ]);
}

/** Not even a job's name is stored. */
function keyOf({ name }: JobReport): string {
  return verbatim(`job ${fingerprint(name)}`);
}
