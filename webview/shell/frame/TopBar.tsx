import type { JSX } from 'preact';
import { t } from '../../../src/primitives/words';
import { titleOf } from '../../../src/runs/plan';
import { MUTE } from '../../../src/settings/general';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { Warning } from '../../bridge/Warning';
import { device, isPadRefused, isPointer } from '../../kit/controls/device';
import { Keys } from '../../kit/controls/Keys';
import { Icon, type IconName } from '../../kit/Icon';
import { Pace } from '../parts/Pace';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/hooks';

/** A click leaves the focus on the game. */
function keepFocus(event: MouseEvent): void {
  if (document.hasFocus()) event.preventDefault();
}

export function TopBar(): JSX.Element {
  const { host, navigation } = useShell();
  const run = navigation.page.value ? undefined : navigation.liveRun.value;
  const atHome = navigation.screen.value?.name === 'home';
  return (
    <>
      <div class="top-bar">
        {navigation.page.value ? (
          <BarButton icon="back" label={t('Back')} onClick={() => navigation.closePage()} />
        ) : (
          !atHome && (
            <BarButton icon="home" label={t('All games')} onClick={() => navigation.show({ name: 'home' })} />
          )
        )}
        <span class="bar-text">
          {run && (
            <span class="bar-title">
              <span class="bar-game">{run.home.descriptor.title} · </span>
              {titleOf(run.view.descriptor, run.header.plan)}
            </span>
          )}
        </span>
        {run && <Pace key={run.header.id} run={run} />}
        <SoundSwitch />
        {host.can('move') && (
          <BarButton
            class="more-room"
            icon="enlarge"
            label={t('Move to a larger view')}
            onClick={() => host.post({ type: 'command', name: 'move' })}
          />
        )}
        {run?.phase.value === 'playing' && <Tools run={run} />}
      </div>
      {isPadRefused.value && (
        <Warning>
          {t(
            'This gamepad isn’t supported because its button layout is unknown. If it has an Xbox or XInput mode, switch to that.',
          )}
        </Warning>
      )}
    </>
  );
}

function SoundSwitch(): JSX.Element {
  const { preferences } = useShell().host;
  const isOn = !preferences.get(MUTE);
  return (
    <button
      class="quiet sound-switch"
      role="switch"
      aria-checked={isOn}
      aria-label={t('Sound')}
      title={isOn ? t('Turn sound off') : t('Turn sound on')}
      onMouseDown={keepFocus}
      onClick={() => preferences.toggle(MUTE)}
    >
      <Icon name={isOn ? 'sound' : 'mute'} />
      <span class="sound-words">{isOn ? t('Sound on') : t('Sound off')}</span>
      <Keys game={SHELL_KEYS} controls={['mute']} />
    </button>
  );
}

function Tools({ run }: { readonly run: LiveRun }): JSX.Element {
  const tools = isPointer(device.value) ? run.view.tools?.(run.header.plan.setup) : [];
  return (
    <>
      {tools?.map(({ control, ...look }) => (
        <BarButton
          key={control}
          {...look}
          onClick={() => {
            run.control(control, true);
            run.control(control, false);
          }}
        />
      ))}
      <BarButton icon="pause" label={t('Pause')} onClick={() => run.pause()} />
    </>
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
    <button class={`icon ${kind}`} aria-label={label} title={label} onMouseDown={keepFocus} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
