import type { JSX } from 'preact';
import type { Notice } from '../../../src/protocol/to-host';
import { backToWork, post } from '../host';
import { notice, resumeRun } from '../navigation';
import { Icon, type IconName } from '../../kit/Icon';
import type { LiveRun } from '../run/live-run';
import { Box } from './Box';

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
  function showIt(): void {
    notice.value = undefined;
    post({ type: 'showWork' });
  }

  return (
    <button class={primary ? 'primary' : undefined} onClick={told.kind === 'time-up' ? backToWork : showIt}>
      {told.kind === 'time-up' ? 'Back to Work' : 'Show it'}
    </button>
  );
}

/** Why the working day has paused the game. */
export function NoticeBox({ run, told }: { readonly run: LiveRun; readonly told: Notice }): JSX.Element {
  const buttons = (
    <>
      <Answer told={told} primary />
      <button onClick={() => resumeRun(run)}>Keep playing</button>
    </>
  );
  return (
    <Box role="alertdialog" title={<Words told={told} />} buttons={buttons}>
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
