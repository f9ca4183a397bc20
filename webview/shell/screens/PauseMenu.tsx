import type { JSX } from 'preact';
import { SHELL_KEYS } from '../../../src/settings/keys';
import { backToWork } from '../host';
import { leaveRun, openPage, question, resumeRun, startRun } from '../navigation';
import { KeyCaps, Keys } from '../../kit/Keys';
import type { LiveRun } from '../run/live-run';
import { Box } from './Box';

export function PauseMenu({ run }: { readonly run: LiveRun }): JSX.Element {
  const { plan } = run.header;
  const { game } = plan;

  function confirm(title: string, yes: string, onYes: () => void): void {
    if (plan.trial) onYes();
    else
      question.value = { title, detail: 'This game ends here. Any score that it has is kept.', yes, onYes };
  }

  function resumeWith(action: unknown): void {
    resumeRun(run);
    run.act(action);
  }

  const buttons = (
    <>
      <button class="primary" onClick={() => resumeRun(run)}>
        Resume
      </button>
      {run.view.pauseActions?.(run.state.value).map(({ label, action }) => (
        <button key={label} onClick={() => resumeWith(action)}>
          {label}
        </button>
      ))}
      <button onClick={() => confirm('Start again?', 'Restart', () => startRun(plan))}>Restart</button>
      <button onClick={() => confirm('End this run?', 'End Run', () => run.resign())}>End Run</button>
      <button onClick={() => openPage({ name: 'rules', game })}>Rules and Controls</button>
      <button onClick={() => openPage({ name: 'options', game })}>Options</button>
      <button onClick={leaveRun}>Menu</button>
      <button onClick={backToWork}>Back to Work</button>
    </>
  );
  const hints = (
    <p class="hints">
      <span>
        <Keys game={SHELL_KEYS} controls={['restart']} /> restarts
      </span>
      <span>
        <KeyCaps codes={['Escape']} /> back to work
      </span>
    </p>
  );
  return <Box title="Paused" buttons={buttons} footer={hints} />;
}
