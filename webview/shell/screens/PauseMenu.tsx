import type { JSX } from 'preact';
import type { Tagged } from '../../../src/contract/game';
import { wayBack } from '../../../src/runs/plan';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { device } from '../../kit/controls/device';
import { KeyCaps, Keys } from '../../kit/controls/Keys';
import { PAUSE_BUTTONS } from '../../../src/layouts/BoxLayout';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/context';
import { Box } from '../parts/Box';
import { MainButton } from '../parts/MainButton';

export function PauseMenu({ run }: { readonly run: LiveRun }): JSX.Element {
  const { input, navigation } = useShell();
  const { plan } = run.header;
  const { view } = run;

  function endRun(): void {
    const [detail, onYes] = ['This game ends here. Any score that it has is kept.', (): void => run.resign()];
    if (plan.trial) onYes();
    else navigation.question.value = { title: 'End this run?', detail, yes: 'End Run', onYes };
  }

  function resumeWith(action: Tagged): void {
    run.resume();
    run.act(action);
  }

  const actions = {
    Restart: () => navigation.restart(run),
    'End Run': endRun,
    Rules: () => navigation.openPage({ name: 'rules', view }),
    Options: () => navigation.openPage({ name: 'options', view }),
    Menu: () => navigation.leaveRun(),
    'Back to Work': input.backToWork,
  };
  const buttons = (
    <>
      <MainButton onClick={() => run.resume()}>Resume</MainButton>
      {run.view.pauseActions?.(run.state.value).map(({ label, action }) => (
        <button key={label} onClick={() => resumeWith(action)}>
          {label}
        </button>
      ))}
      {PAUSE_BUTTONS.map((label) => (
        <button key={label} onClick={actions[label]}>
          {label === 'Menu' ? wayBack(plan) : label}
        </button>
      ))}
    </>
  );
  const hints = (
    <p class="hints">
      {device.value !== 'touch' && (
        <span>
          <Keys game={SHELL_KEYS} controls={['pause']} /> resumes
        </span>
      )}
      {device.value === 'keys' && (
        <span>
          <KeyCaps codes={['Escape']} /> back to work
        </span>
      )}
    </p>
  );
  return <Box class="pause" title="Paused" buttons={buttons} footer={hints} ready={!run.guard.isUp.value} />;
}
