import { EVENT_KINDS, type JobEvent } from './job-events';
import { isActive, isFromSignal, type Job } from './jobs';
import { likenessOf, type Row } from './rows';

const SAME_THING_MS = 2000;
/** No question or failure is dropped to keep to it. */
const MAX_NOTICES = 20;

/** Something from the working day that is worth a pause. */
export interface Notice {
  readonly id: number;
  /** In the words of the surest source. */
  readonly event: JobEvent;
  /** The latest event from each job that reported this event. */
  readonly told: readonly JobEvent[];
}

export interface Notices {
  /** The most pressing first. */
  readonly queue: readonly Notice[];
  /** The latest, answered or not, since another source may yet tell of them. */
  readonly recent: readonly Notice[];
  readonly count: number;
}

export const NO_NOTICES: Notices = { queue: [], recent: [], count: 0 };

const isPressing = ({ kind }: JobEvent): boolean => kind === 'question' || kind === 'failed';

/** Two sources may tell of one job, and one source may tell of it twice. Nothing else is merged. */
function isDuplicate({ event: first, told }: Notice, event: JobEvent): boolean {
  const own = told.find(({ job }) => job === event.job);
  const { at } = own ?? first;
  const isNear = Math.abs(event.at - at) < SAME_THING_MS;
  // The job has said nothing else in the meantime.
  const isUnbroken = at >= (event.since ?? Infinity);
  const isAlike = first.kind === event.kind;
  const isEitherVague = Boolean(first.isVague ?? event.isVague);
  if (own)
    return (
      isNear &&
      (isEitherVague || (isAlike && (isUnbroken || event.since === undefined || !isPressing(event))))
    );

  const pane = told.find((one) => one.pane !== undefined)?.pane;
  const isSamePlace = pane && event.pane ? pane === event.pane : likenessOf(first) === likenessOf(event);
  const isTwin =
    isSamePlace &&
    [first, event].some(({ source }) => isFromSignal({ kind: source })) &&
    !told.some(({ source }) => source === event.source);
  return isTwin && (isNear ? isAlike || isEitherVague : isUnbroken && (isAlike || Boolean(event.isVague)));
}

/** A job's later event takes the place of its earlier, except that only a verdict ends a failure. */
function isReplaced(earlier: Notice, { id, event, told }: Notice): boolean {
  const isRunAgain =
    event.kind === 'succeeded' &&
    [earlier.event, event].every(({ source, window }) => source === 'command' && window === event.window) &&
    likenessOf(earlier.event) === likenessOf(event) &&
    earlier.event.at <= event.at - (event.ms ?? 0);
  const isSameJob = earlier.told.some(({ job }) => told.some((one) => one.job === job));
  const isVerdict = event.kind === 'failed' || event.kind === 'succeeded';
  return earlier.id === id || isRunAgain || (isSameJob && (earlier.event.kind !== 'failed' || isVerdict));
}

function queued(queue: readonly Notice[], notice: Notice): Notice[] {
  const rank = ({ event }: Notice): number => EVENT_KINDS.indexOf(event.kind);
  return [notice, ...queue.filter((earlier) => !isReplaced(earlier, notice))]
    .sort((first, second) => rank(first) - rank(second))
    .filter(({ event }, place) => place < MAX_NOTICES || isPressing(event));
}

function merged({ id, event: first, told }: Notice, event: JobEvent): Notice {
  const surest = first.isVague && !event.isVague ? event : first;
  return {
    id,
    event: { ...surest, message: first.message ?? event.message, ms: first.ms ?? event.ms },
    told: [event, ...told.filter(({ job }) => job !== event.job)],
  };
}

/** Each repeat renews the two seconds, so a flood makes one notice however long it lasts. */
export function withJobEvent({ queue, recent, count }: Notices, event: JobEvent): Notices {
  const same = recent.find((notice) => isDuplicate(notice, event));
  const notice = same ? merged(same, event) : { id: count + 1, event, told: [event] };
  const hasGrown = isPressing(notice.event) && notice.event.kind !== same?.event.kind;
  const isAnswered = same !== undefined && !queue.some(({ id }) => id === same.id);
  // What was put aside as a trifle comes back as new once it turns out to matter.
  const kept = isAnswered && hasGrown ? { ...notice, id: count + 1 } : notice;
  return {
    queue: isAnswered && !hasGrown ? queue : queued(queue, kept),
    recent: [kept, ...recent.filter((other) => other !== same)].slice(0, MAX_NOTICES),
    count: Math.max(count, kept.id),
  };
}

/** Whether the notice's cause still applies. */
export function isStillRelevant(
  { event, told }: Notice,
  jobs: readonly Job[],
  rows: readonly Row[],
): boolean {
  const own = jobs.filter(({ id }) => told.some(({ job }) => job === id));
  const leads = own.map((job) => rows.find((row) => row.jobs.includes(job))?.lead ?? job);
  if (event.kind === 'failed') return !leads.some(({ state }) => state === 'done' || state === 'idle');
  // The next turn of an agent makes the end of its last one old news. A watcher's next cycle is no answer.
  const hasMovedOn = (job: Job): boolean => job.kind !== 'watcher' && isActive(job) && job.at > event.at;
  if (event.kind === 'ready') return !own.some((job) => job.state === 'working' && hasMovedOn(job));
  if (event.kind === 'succeeded') return !own.some((job) => hasMovedOn(job) && !job.isVague);
  if (event.kind !== 'question') return true;
  // Nothing answers a command's bell, and a hook may tell of one tool's end while another's question is on screen.
  const isOnScreen = ({ kind, state }: Job): boolean =>
    (kind === 'command' && Boolean(event.isVague)) ||
    (kind === 'agent' && (state === 'waiting' || (state === 'stopped' && leads[0]?.state === 'working')));
  return leads.some(({ state }) => state === 'waiting') || own.some(isOnScreen);
}
