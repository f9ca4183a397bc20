import type { JSX } from 'preact';
import type { Notice } from '../../../src/protocol';
import { backToWork, post } from '../host';
import { notice, resumeRun } from '../navigation';
import { Icon, type IconName } from '../parts/Icon';
import type { LiveRun } from '../run/live-run';
import { Box } from './Box';

const ICONS: Readonly<Record<Notice['kind'], IconName>> = {
  succeeded: 'pass',
  failed: 'error',
  stopped: 'pause',
  'time-up': 'clock',
};

/** Why the working day has paused the game. */
export function NoticeBox({ run, told }: { readonly run: LiveRun; readonly told: Notice }): JSX.Element {
  function showIt(): void {
    notice.value = undefined;
    post({ type: 'showWork' });
  }

  const title = (
    <>
      <Icon name={ICONS[told.kind]} /> {told.text}
    </>
  );
  const buttons = (
    <>
      <button class="primary" onClick={told.kind === 'time-up' ? backToWork : showIt}>
        {told.kind === 'time-up' ? 'Back to Work' : 'Show it'}
      </button>
      <button onClick={() => resumeRun(run)}>Keep playing</button>
    </>
  );
  return (
    <Box role="alertdialog" class={`notice ${told.kind}`} title={title} buttons={buttons}>
      <p class="muted">The game is paused{run.header.plan.trial ? '' : ' and saved'}.</p>
    </Box>
  );
}
