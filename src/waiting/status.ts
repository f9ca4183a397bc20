// What the status bar counts, and where Go to What Needs You leads.

import type { WORK_STATUS } from '../settings/general';
import { isAgentSignal, type Job } from './jobs';
import type { Row } from './rows';

type WorkStatus = (typeof WORK_STATUS)['default'];

const needsYou = ({ state }: Job): boolean => state === 'waiting' || state === 'failed';

/** Agents are counted only for someone who has connected one. */
export function countedRows(rows: readonly Row[], status: WorkStatus, hasAgents: boolean): Row[] {
  const isAgent = (job: Job): boolean => job.kind === 'agent' || isAgentSignal(job);
  return rows.filter(
    ({ lead, jobs }) =>
      !lead.isUnheard && (status === 'all' || (status === 'agents' && hasAgents && jobs.some(isAgent))),
  );
}

export function countsOf(rows: readonly Row[]): { readonly needYou: number; readonly working: number } {
  const leads = rows.map(({ lead }) => lead);
  return {
    needYou: leads.filter(needsYou).length,
    working: leads.filter(({ state }) => state === 'working').length,
  };
}

/** The oldest question, then the oldest failure. From one that was just visited and still stands, it moves on. */
export function nextNeedingYou(rows: readonly Row[], visited?: Pick<Job, 'id' | 'at'>): Job | undefined {
  const rank = ({ state }: Job): number => Number(state === 'failed');
  const queue = rows
    .map(({ lead }) => lead)
    .filter(needsYou)
    .sort((first, second) => rank(first) - rank(second) || first.at - second.at);
  const last = queue.findIndex(({ id, at }) => id === visited?.id && at === visited.at);
  const next = queue[(last + 1) % queue.length];
  // A failure that has been seen must not keep a question waiting.
  return visited && queue[last]?.state === 'failed' && queue[0]?.state === 'waiting' ? queue[0] : next;
}
