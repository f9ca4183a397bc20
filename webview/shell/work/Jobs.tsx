import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatClock, ticksIn } from '../../../src/contract/time';
import { dateFormat, t } from '../../../src/primitives/words';
import type { JobState } from '../../../src/waiting/jobs';
import { jobTitle, type ShownJob, STATE_WORDS } from '../../../src/waiting/shown';
import { Icon, type IconName } from '../../kit/Icon';
import { CommandButton } from '../parts/Buttons';
import { PageFrame } from '../parts/Containers';
import { useShell } from '../state/hooks';

const MAX_SHOWN = 3;

/** The work that goes on during a break. Its clock runs only while a game does, as a paused page must be still. */
export function JobStrip(): JSX.Element | null {
  const { host, navigation } = useShell();
  const { jobs, receivedAt } = host.work.value;
  const ticks =
    navigation.liveRun.value?.phase.value === 'playing' && jobs.some(({ state }) => state === 'working');
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = ticks ? setInterval(() => redraw(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [ticks]);
  if (jobs.length === 0 || navigation.page.value?.name === 'work') return null;

  return (
    <ul class="jobs" aria-label={t('Your work')}>
      {jobs.slice(0, MAX_SHOWN).map((job, place) => (
        <li key={place} class={`job ${job.state}`}>
          <button title={t('Show all jobs')} onClick={() => navigation.openPage({ name: 'work' })}>
            <Icon name={iconOf(job)} />
            <bdi>{jobTitle(job)}</bdi>{' '}
            <span class="muted">
              {job.state === 'working' && job.elapsedMs !== undefined && (
                <span class="hidden-text">{t('working')}, </span>
              )}
              {describeStatus(job, receivedAt, ticks)}
            </span>
            {jobs.length > place + 1 && <span class="muted jobs-more">+{jobs.length - place - 1}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** An agent that runs in no window's terminal is known only by its folder. */
const headingOf = ({ window, where }: ShownJob): string => window ?? where ?? '';

/** Every job on the machine, by window, each with a way to it. */
export function WorkPage(): JSX.Element {
  const { jobs } = useShell().host.work.value;
  const windows = [...new Set(jobs.map(headingOf))].sort();
  return (
    <PageFrame title={t('Your Work')} forReading>
      {jobs.length === 0 && <p class="muted">{t('Nothing is running.')}</p>}
      {windows.map((window) => (
        <section key={window}>
          {(window || windows.length > 1) && (
            <h2>
              <bdi>{window || t('This window')}</bdi>
            </h2>
          )}
          <ul class="job-list">
            {jobs
              .filter((job) => headingOf(job) === window)
              .map((job) => (
                <Row key={job.id} job={job} />
              ))}
          </ul>
        </section>
      ))}
    </PageFrame>
  );
}

function Row({ job }: { readonly job: ShownJob }): JSX.Element {
  const { host } = useShell();
  const { id, kind, state, window, where, isUnheard, canShow } = job;
  const title = jobTitle({ ...job, where: window && where !== window ? where : undefined });
  const status = describeStatus(job, host.work.value.receivedAt, false);
  return (
    <li class={`job ${state}`}>
      <Icon name={iconOf(job)} />
      <div>
        <bdi>{title}</bdi>
        <span class="muted">
          {isUnheard && kind !== 'agent'
            ? t('not monitored: its output won’t pause the game')
            : isTimed(job)
              ? t('working {since}', { since: status })
              : status}
          {isUnheard && kind === 'agent' && (
            <>
              {': '}
              <CommandButton name="connectAgent" class="link">
                {t('Connect…')}
              </CommandButton>
            </>
          )}
        </span>
      </div>
      {canShow && <button onClick={() => host.post({ type: 'showJob', id })}>{t('Go There')}</button>}
      <button
        class="icon"
        aria-label={t('Dismiss {name}', { name: title })}
        title={t('Dismiss')}
        onClick={() => host.post({ type: 'dismissJob', id })}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}

const STATE_ICONS: Readonly<Record<JobState, IconName>> = {
  working: 'working',
  waiting: 'question',
  failed: 'error',
  stopped: 'terminal',
  done: 'pass',
  idle: 'terminal',
};

function isTimed({ state, elapsedMs, isUnheard }: ShownJob): boolean {
  return state === 'working' && elapsedMs !== undefined && !isUnheard;
}

function iconOf({ state, isUnheard }: ShownJob): IconName {
  return isUnheard ? 'mute' : STATE_ICONS[state];
}

/**
 * Describes a job's status. A paused page shows the start time instead of a running clock. `receivedAt` comes from
 * `performance.now()`, so changing the system clock does not affect it.
 */
function describeStatus(job: ShownJob, receivedAt: number, isTicking: boolean): string {
  const { state, verdict, elapsedMs, usualMs } = job;
  if (job.isUnheard) return t('not monitored');
  if (state !== 'working' || elapsedMs === undefined)
    return state === 'failed' && verdict ? verdict : STATE_WORDS[state];
  const soFarMs = elapsedMs + performance.now() - receivedAt;
  const soFar = isTicking
    ? formatClock(ticksIn(soFarMs))
    : t('since {time}', { time: dateFormat({ timeStyle: 'short' }).format(Date.now() - soFarMs) });
  return usualMs === undefined
    ? soFar
    : t('{soFar}, usually {time}', { soFar, time: formatClock(ticksIn(usualMs)) });
}
