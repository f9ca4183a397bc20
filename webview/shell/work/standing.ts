import { formatClock, ticksIn } from '../../../src/contract/time';
import type { JobState } from '../../../src/waiting/jobs';
import type { ShownJob } from '../../../src/waiting/shown';
import type { IconName } from '../../kit/Icon';

const LOOKS: Readonly<Record<JobState, readonly [IconName, string]>> = {
  working: ['working', 'working'],
  waiting: ['question', 'needs you'],
  failed: ['error', 'failed'],
  stopped: ['terminal', 'stopped'],
  done: ['pass', 'done'],
  idle: ['terminal', 'idle'],
};

export function iconOf({ state, isUnheard }: ShownJob): IconName {
  return isUnheard ? 'mute' : LOOKS[state][0];
}

/** How a job stands, in words. A page that is still gives the time when it began, in place of a running clock. */
export function standingOf(job: ShownJob, toldAt: number, isTicking: boolean): string {
  const { state, verdict, elapsedMs, usualMs } = job;
  if (job.isUnheard) return 'not heard';
  if (state !== 'working' || elapsedMs === undefined)
    return state === 'failed' && verdict ? verdict : LOOKS[state][1];
  const startedAt = toldAt - elapsedMs;
  const soFar = isTicking
    ? formatClock(ticksIn(Date.now() - startedAt))
    : `since ${new Date(startedAt).toLocaleTimeString(undefined, { timeStyle: 'short' })}`;
  return usualMs === undefined ? soFar : `${soFar}, usually ${formatClock(ticksIn(usualMs))}`;
}
