import { isUnderWay, type Job, type JobReport } from './jobs';

/** Nobody takes a break for anything quicker. */
export const WORTH_WAITING_MS = 3000;
const SAME_THING_MS = 2000;
const MOST_NOTICES = 20;

/** The most pressing first. */
export const NOTICE_KINDS = ['question', 'failed', 'stopped', 'time-up', 'succeeded'] as const;

/** Something from the working day that is worth a pause. */
export interface Notice {
  readonly id: number;
  readonly kind: (typeof NOTICE_KINDS)[number];
  readonly name: string;
  readonly verdict: string;
  readonly message?: string;
  /** How long the work took. */
  readonly ms?: number;
  /** The ids of the jobs that told of it. */
  readonly jobs: readonly string[];
}

/** A notice for as long as it could still be told again, though it may have been answered. */
interface Recent {
  readonly notice: Notice;
  readonly report: JobReport;
}

export interface Notices {
  /** The most pressing first. */
  readonly queue: readonly Notice[];
  readonly recent: readonly Recent[];
  readonly count: number;
}

export const NO_NOTICES: Notices = { queue: [], recent: [], count: 0 };

const KINDS = { waiting: 'question', failed: 'failed', done: 'succeeded' } as const;
const VERDICTS = { waiting: 'needs you', failed: 'failed', done: 'finished' };

/** What a report is worth telling, given the job as it was. `hadFailed` is about its last verdict. */
function newsOf(
  report: JobReport,
  before: Job | undefined,
  hadFailed: boolean,
): Omit<Notice, 'id'> | undefined {
  const { id, name, kind, state, verdict, message, at } = report;
  if (report.isOld || state === 'working' || state === 'idle') return undefined;
  const ms = before?.startedAt !== undefined && isUnderWay(before) ? at - before.startedAt : undefined;
  const isQuick = ms !== undefined && ms < WORTH_WAITING_MS;
  const isTrifle = {
    command: isQuick && state !== 'waiting',
    cell: isQuick && state === 'done',
    watcher: state === 'done' && (isQuick || ms === undefined) && !hadFailed,
    agent: false,
    signal: false,
    debugger: false,
  };
  if (isTrifle[kind]) return undefined;
  return {
    kind: kind === 'debugger' ? 'stopped' : KINDS[state],
    name,
    verdict: verdict ?? VERDICTS[state],
    message,
    ms,
    jobs: [id],
  };
}

/** Two sources may tell of one thing, and one source may tell of it twice. */
function isSameThing(
  { notice, report: earlier }: Recent,
  news: Omit<Notice, 'id'>,
  report: JobReport,
): boolean {
  const isRelated = notice.jobs.includes(report.id) || earlier.kind === 'signal' || report.kind === 'signal';
  return isRelated && (notice.kind === news.kind || Boolean(earlier.isBareBell ?? report.isBareBell));
}

function queued(queue: readonly Notice[], notice: Notice): Notice[] {
  const isOutdated = (other: Notice): boolean =>
    other.id === notice.id ||
    (other.kind === notice.kind && other.jobs.some((job) => notice.jobs.includes(job)));
  const rank = ({ kind }: Notice): number => NOTICE_KINDS.indexOf(kind);
  return [notice, ...queue.filter((other) => !isOutdated(other))]
    .sort((first, second) => rank(first) - rank(second))
    .slice(0, MOST_NOTICES);
}

export function withNotice(notices: Notices, news: Omit<Notice, 'id'>): Notices {
  const count = notices.count + 1;
  return { ...notices, count, queue: queued(notices.queue, { ...news, id: count }) };
}

/** Each repeat renews the two seconds, so a flood makes one notice however long it lasts. */
export function afterReport(
  notices: Notices,
  report: JobReport,
  before: Job | undefined,
  hadFailed: boolean,
): Notices {
  const news = newsOf(report, before, hadFailed);
  if (!news) return notices;
  const recent = notices.recent.filter((told) => report.at - told.report.at < SAME_THING_MS);
  const same = recent.find((told) => isSameThing(told, news, report));
  if (!same) {
    const added = withNotice(notices, news);
    return {
      ...added,
      recent: [{ notice: { ...news, id: added.count }, report }, ...recent].slice(0, MOST_NOTICES),
    };
  }

  const first = same.notice;
  const surest = same.report.isBareBell && !report.isBareBell ? { notice: news, report } : same;
  const jobs = [...new Set([...first.jobs, report.id])].slice(0, MOST_NOTICES);
  const notice = {
    ...surest.notice,
    id: first.id,
    message: first.message ?? news.message,
    ms: first.ms ?? news.ms,
    jobs,
  };
  return {
    ...notices,
    queue: notices.queue.some(({ id }) => id === first.id) ? queued(notices.queue, notice) : notices.queue,
    recent: [
      { notice, report: { ...surest.report, at: report.at } },
      ...recent.filter((told) => told !== same),
    ],
  };
}
