import * as v from 'valibot';
import { commaList, t } from '../primitives/words';
import { JobEvent } from './job-events';
import { isAgentSignal, Job, type JobState } from './jobs';
import type { Notice } from './notices';
import { likenessOf, type Row } from './rows';

/** Where a job is, as far as that is not plain. */
const JobLocation = v.object({
  /** The name of its window, if that is another. */
  window: v.optional(v.string()),
  /** Its folder or its window, if that is not this one's. */
  where: v.optional(v.string()),
  /** What tells it from others of its name in the same place. */
  which: v.optional(v.string()),
  /** There is a terminal, a cell, a problem or a window to go to. */
  canShow: v.boolean(),
});
export type JobLocation = v.InferOutput<typeof JobLocation>;

/** A job as the list shows it. Its times are spans, since the page may be on another machine's clock. */
const ShownJob = v.object({
  ...JobLocation.entries,
  ...v.pick(Job, ['id', 'name', 'kind', 'state', 'verdict', 'isUnheard', 'usualMs']).entries,
  elapsedMs: v.optional(v.number()),
});
export type ShownJob = v.InferOutput<typeof ShownJob>;

const ShownNotice = v.object({
  ...JobLocation.entries,
  ...v.pick(JobEvent, ['kind', 'name', 'verdict', 'message', 'ms']).entries,
  isAgent: v.optional(v.boolean()),
  id: v.number(),
});
export type ShownNotice = v.InferOutput<typeof ShownNotice>;

/** What a page is told of the work. */
export const ShownWork = v.object({
  jobs: v.array(ShownJob),
  notices: v.array(ShownNotice),
  /** The names that have signaled since one was last connected. */
  signaled: v.array(v.string()),
  /** The user's own list, which the editor's setting would hide behind a workspace's. */
  ignored: v.array(v.object({ entry: v.string(), name: v.string() })),
});
export type ShownWork = v.InferOutput<typeof ShownWork>;

export const NOTHING_SHOWN: ShownWork = { jobs: [], notices: [], signaled: [], ignored: [] };

export function shownJob({ lead }: Row, location: JobLocation, now: number): ShownJob {
  const { id, name, kind, state, verdict, isUnheard, usualMs, startedAt } = lead;
  const elapsedMs = startedAt === undefined ? undefined : now - startedAt;
  return { id, name, kind, state, verdict, isUnheard, usualMs, elapsedMs, ...location };
}

export function shownNotice(
  { id, event: { kind, source, name, verdict, message, ms } }: Notice,
  location: JobLocation,
): ShownNotice {
  const isAgent = source === 'agent' || isAgentSignal({ kind: source, name });
  return { id, kind, name, verdict, message, ms, isAgent, ...location };
}

/** `here` is the name of this window's folder. */
export function locationOf(
  folder: string | undefined,
  window: string | undefined,
  here: string | undefined,
  canShow: boolean,
): JobLocation {
  const where = window ?? (folder === here ? undefined : folder);
  return { window, where: window && folder && folder !== window ? `${window}, ${folder}` : where, canShow };
}

/** Names a job's terminal when another row has the same name and folder. Without a terminal, its id has to do. */
export function whichOf(id: string, rows: readonly Row[]): string | undefined {
  const row = rows.find(({ jobs }) => jobs.some((job) => job.id === id));
  if (!row) return undefined;
  const { lead } = row;
  const hasTwin = rows.some(
    (other) =>
      other !== row && other.lead.window === lead.window && likenessOf(other.lead) === likenessOf(lead),
  );
  if (!hasTwin) return undefined;
  if (lead.terminalNumber)
    return lead.terminalName ?? t('terminal {number}', { number: lead.terminalNumber });
  return lead.kind === 'conversation' ? t('session {id}', { id: lead.id.slice(-4) }) : undefined;
}

/** As in "api, terminal 2". It is empty when a job's name says enough. */
export function placeOf({ where, which }: Pick<JobLocation, 'where' | 'which'>): string {
  return commaList([where, which].filter((part) => part !== undefined));
}

export function jobTitle(job: Pick<ShownJob, 'name' | 'where' | 'which'>): string {
  const place = placeOf(job);
  return place ? t('{name} in {place}', { name: job.name, place }) : job.name;
}

export const STATE_WORDS: Readonly<Record<JobState, string>> = {
  working: t('working'),
  waiting: t('needs you'),
  failed: t('failed'),
  stopped: t('stopped'),
  done: t('done'),
  idle: t('idle'),
};
