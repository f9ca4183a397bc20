import type { JSX } from 'preact';
import type { ShownJob } from '../../../src/waiting/shown';
import { Icon } from '../../kit/Icon';
import { PageFrame } from '../pages/PageFrame';
import { useShell } from '../state/context';
import { iconOf, standingOf } from './standing';

/** An agent that runs in no window's terminal is known only by its folder. */
const placeOf = ({ window, where }: ShownJob): string => window ?? where ?? '';

/** Every job on the machine, by window, each with a way to it. */
export function WorkPage(): JSX.Element {
  const { jobs } = useShell().host.work.value;
  const windows = [...new Set(jobs.map(placeOf))].sort();
  return (
    <PageFrame title="Your Work" forReading>
      {jobs.length === 0 && <p class="muted">Nothing is running.</p>}
      {windows.map((window) => (
        <section key={window}>
          {(window || windows.length > 1) && (
            <h2>
              <bdi>{window || 'Here'}</bdi>
            </h2>
          )}
          <ul class="job-list">
            {jobs.flatMap((job) => (placeOf(job) === window ? <Row key={job.id} job={job} /> : []))}
          </ul>
        </section>
      ))}
    </PageFrame>
  );
}

function Row({ job }: { readonly job: ShownJob }): JSX.Element {
  const { host } = useShell();
  const { id, name, kind, state, window, where, isUnheard, canShow } = job;
  const standing = standingOf(job, host.work.value.toldAt, false);
  return (
    <li class={`job ${state}`}>
      <Icon name={iconOf(job)} />
      <div>
        <bdi>{window && where !== window ? `${name} in ${String(where)}` : name}</bdi>
        <span class="muted">
          {standing.startsWith('since') && 'working '}
          {standing}
          {isUnheard && kind !== 'agent' && ': its output will not call you'}
          {isUnheard && kind === 'agent' && (
            <>
              {': '}
              <button class="link" onClick={() => host.post({ type: 'command', name: 'connectAgent' })}>
                connect…
              </button>
            </>
          )}
        </span>
      </div>
      {canShow && <button onClick={() => host.post({ type: 'showJob', id })}>Show it</button>}
    </li>
  );
}
