import * as v from 'valibot';
import { JobEvent } from './job-events';
import { Job } from './jobs';
import { SILENCE_MS } from './presence';
import type { SteadyClock } from './steady-clock';
import { shifted } from './work';

/** What a window publishes of its work. It has no `message`, so a question's words stay in their own window. */
const Published = v.object({
  id: v.pipe(v.string(), v.uuid()),
  name: v.string(),
  /** Of its folder or workspace, where opening that raises the window. */
  address: v.optional(v.string()),
  /** Of its extension host, under Node. A window with no jobs falls silent, and this shows that it is still open. */
  pid: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  at: v.number(),
  jobs: v.array(v.omit(Job, ['message', 'terminalName', 'isOld', 'isLast', 'window'])),
  news: v.array(
    v.object({ ...v.omit(JobEvent, ['message', 'isMachineWide', 'window']).entries, number: v.number() }),
  ),
});
export type OtherWindow = v.InferOutput<typeof Published>;

export function readWindow(text: string): OtherWindow | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), Published), text);
  return read.success ? read.output : undefined;
}

/**
 * Puts what a window has just published on this window's clock. The wall clock may have been set since the writing,
 * which was still after that window's last and before now.
 */
export function onOwnClock(
  window: OtherWindow,
  last: OtherWindow | undefined,
  clock: SteadyClock,
): OtherWindow {
  const at = Math.min(Math.max(window.at + clock.lead, last?.at ?? -Infinity), clock.now());
  return {
    ...window,
    at,
    jobs: window.jobs.map((job) => shifted(job, at - window.at)),
    news: window.news.map((event) => shifted(event, at - window.at)),
  };
}

/** The jobs of this window and of all that are alive. Two windows on one folder hear the same signals. */
export function allJobs(own: readonly Job[], others: readonly OtherWindow[], now: number): Job[] {
  const theirs = others
    .filter(({ at }) => now - at < SILENCE_MS)
    .flatMap(({ id, jobs }) => jobs.map((job) => ({ ...job, window: id })));
  const merged = new Map(own.map((job) => [job.id, job]));
  for (const job of theirs) {
    const known = merged.get(job.id);
    const { window, pane, terminalNumber } = job;
    // A signal that this window reads too is fresher here, and has gone if it is not here.
    if (!known && !job.isMachineWide) merged.set(job.id, job);
    else if (known && pane && !known.pane) merged.set(job.id, { ...known, window, pane, terminalNumber });
  }
  return [...merged.values()];
}
