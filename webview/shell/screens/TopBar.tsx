import type { JSX } from 'preact';
import { MUTE } from '../../../src/settings/general';
import { jobs, setting, toggleSetting } from '../host';
import { liveRun, page, screen, show } from '../navigation';
import { Icon, type IconName } from '../../kit/Icon';

export function TopBar(): JSX.Element {
  const run = liveRun.value;
  const atHome = screen.value.name === 'home';
  return (
    <header class="top-bar">
      {page.value ? (
        <BarButton icon="back" label="Back" onClick={() => (page.value = undefined)} />
      ) : (
        !atHome && <BarButton icon="home" label="All games" onClick={() => show({ name: 'home' })} />
      )}
      {run && jobs.value.length > 0 ? (
        <span class="bar-text jobs" title={jobs.value.join('\n')}>
          <Icon name="terminal" />
          <span>
            <span class="hidden-text">Running: </span>
            {jobs.value.join(' · ')}
          </span>
        </span>
      ) : (
        <span class="bar-text">
          <span>{run && `${run.view.descriptor.title} · ${run.header.plan.title}`}</span>
        </span>
      )}
      <BarButton
        icon={setting(MUTE) ? 'mute' : 'sound'}
        label={setting(MUTE) ? 'Unmute' : 'Mute'}
        onClick={() => toggleSetting(MUTE)}
      />
      {run?.phase.value === 'playing' && <BarButton icon="pause" label="Pause" onClick={() => run.pause()} />}
    </header>
  );
}

interface BarButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
}

function BarButton({ icon, label, onClick }: BarButtonProps): JSX.Element {
  return (
    <button class="icon" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
