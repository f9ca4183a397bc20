import type { JSX } from 'preact';
import type { Notice } from '../../../src/breaks/notice';
import { Icon, type IconName } from '../../kit/Icon';
import type { LiveRun } from '../run/live-run';
import { useShell } from '../state/context';
import { Box } from './Box';
import { MainButton } from './MainButton';

const ICONS: Readonly<Record<Notice['kind'], IconName>> = {
  succeeded: 'pass',
  failed: 'error',
  stopped: 'pause',
  'time-up': 'clock',
};

function Words({ told }: { readonly told: Notice }): JSX.Element {
  return (
    <span class={`notice ${told.kind}`}>
      <Icon name={ICONS[told.kind]} /> {told.text}
    </span>
  );
}

function Answer({ told, primary }: { readonly told: Notice; readonly primary?: boolean }): JSX.Element {
  const { host, input, navigation } = useShell();
  function showIt(): void {
    navigation.notice.value = undefined;
    host.post({ type: 'showWork' });
  }

  const Button = primary ? MainButton : 'button';
  return (
    <Button onClick={told.kind === 'time-up' ? input.backToWork : showIt}>
      {told.kind === 'time-up' ? 'Back to Work' : 'Show it'}
    </Button>
  );
}

/** Why the working day has paused the game. */
export function NoticeBox({ run, told }: { readonly run: LiveRun; readonly told: Notice }): JSX.Element {
  const { navigation } = useShell();
  const buttons = (
    <>
      <Answer told={told} primary />
      <button onClick={() => navigation.resumeRun(run)}>Keep playing</button>
    </>
  );
  return (
    <Box role="alertdialog" title={<Words told={told} />} buttons={buttons} ready={!run.guard.isUp.value}>
      <p class="muted">The game is paused{run.header.plan.trial ? '' : ' and saved'}.</p>
    </Box>
  );
}

/** The same news, for a game that is over. */
export function NoticeLine({ told }: { readonly told: Notice }): JSX.Element {
  return (
    <div class="notice-line" role="alert">
      <Words told={told} />
      <Answer told={told} />
    </div>
  );
}
