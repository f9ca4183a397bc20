import type { JSX } from 'preact';
import { titleOf } from '../../../src/runs/plan';
import { MUTE } from '../../../src/settings/general';
import { Icon, type IconName } from '../../kit/Icon';
import { useShell } from '../state/context';
import { Pace } from './Pace';

export function TopBar(): JSX.Element {
  const { host, navigation } = useShell();
  const { preferences } = host;
  const run = navigation.page.value ? undefined : navigation.liveRun.value;
  const atHome = navigation.screen.value?.name === 'home';
  return (
    <div class="top-bar">
      {navigation.page.value ? (
        <BarButton icon="back" label="Back" onClick={() => navigation.closePage()} />
      ) : (
        !atHome && (
          <BarButton icon="home" label="All games" onClick={() => navigation.show({ name: 'home' })} />
        )
      )}

      <span class="bar-text">
        <span>
          {run && `${run.view.descriptor.title} · ${titleOf(run.view.descriptor, run.header.plan)}`}{' '}
        </span>{' '}
      </span>
      {run && <Pace key={run.header.id} run={run} />}
      <BarButton
        icon={preferences.get(MUTE) ? 'mute' : 'sound'}
        label={preferences.get(MUTE) ? 'Unmute' : 'Mute'}
        onClick={() => preferences.toggle(MUTE)}
      />
      <BarButton
        class="more-room"
        icon="enlarge"
        label="Move to where there is more room"
        onClick={() => host.post({ type: 'command', name: 'move' })}
      />
      {run?.phase.value === 'playing' && <BarButton icon="pause" label="Pause" onClick={() => run.pause()} />}
    </div>
  );
}

interface BarButtonProps {
  readonly class?: string;
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
}

function BarButton({ icon, label, onClick, class: kind = '' }: BarButtonProps): JSX.Element {
  return (
    <button class={`icon ${kind}`} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
