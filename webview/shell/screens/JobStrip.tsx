import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatClock, ticksIn } from '../../../src/contract/time';
import type { JobState } from '../../../src/waiting/jobs';
import type { ShownJob } from '../../../src/waiting/work';
import { Icon, type IconName } from '../../kit/Icon';
import { useShell } from '../state/context';

const MOST_SHOWN = 3;
const ICONS: Readonly<Record<JobState, IconName>> = {
  working: 'working',
  waiting: 'question',
  failed: 'error',
  done: 'pass',
  idle: 'terminal',
};
const WORDS: Readonly<Record<JobState, string>> = {
  working: 'working',
  waiting: 'needs you',
  failed: 'failed',
  done: 'done',
  idle: 'idle',
};

/** The work that goes on during a break. Its clock runs only while a game does, as a paused page must be still. */
export function JobStrip(): JSX.Element | null {
  const { host, navigation } = useShell();
  const { jobs, toldAt } = host.work.value;
  const ticks =
    navigation.liveRun.value?.phase.value === 'playing' && jobs.some(({ state }) => state === 'working');
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = ticks ? setInterval(() => redraw(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [ticks]);
  if (jobs.length === 0) return null;

  function standing({ state, verdict, elapsedMs, usualMs }: ShownJob): string {
    if (state !== 'working' || elapsedMs === undefined)
      return state === 'failed' && verdict ? verdict : WORDS[state];
    const startedAt = toldAt - elapsedMs;
    const soFar = ticks
      ? formatClock(ticksIn(Date.now() - startedAt))
      : `since ${new Date(startedAt).toLocaleTimeString(undefined, { timeStyle: 'short' })}`;
    return usualMs === undefined ? soFar : `${soFar}, usually ${formatClock(ticksIn(usualMs))}`;
  }

  return (
    <ul
      class="jobs"
      aria-label="Your work"
      title={jobs.map((job) => `${job.name}: ${standing(job)}`).join('\n')}
    >
      {jobs.slice(0, MOST_SHOWN).map((job, place) => (
        <li key={place} class={job.state}>
          <Icon name={job.isUnheard ? 'mute' : ICONS[job.state]} />
          <bdi>{job.name}</bdi>{' '}
          {job.isUnheard ? (
            <button
              class="link"
              title="Its output is not being read"
              onClick={() => host.post({ type: 'command', name: 'connectAgent' })}
            >
              not heard: connect…
            </button>
          ) : (
            <span class="muted">
              {job.state === 'working' && job.elapsedMs !== undefined && (
                <span class="hidden-text">working, </span>
              )}
              {standing(job)}
            </span>
          )}
          {jobs.length > place + 1 && <span class="muted jobs-more">+{jobs.length - place - 1}</span>}
        </li>
      ))}
    </ul>
  );
}
