import type { JSX } from 'preact';
import type { Instructions } from '../../../src/connecting/instructions';
import { t } from '../../../src/primitives/words';
import { Icon } from '../../kit/Icon';
import { rich } from '../../kit/rich';
import { CopyButton } from '../parts/Buttons';
import { PageFrame } from '../parts/Containers';
import { useShell } from '../state/hooks';
import './connect.css';

const LINE_CLASSES: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed' };

export function ConnectScreen({ instructions }: { readonly instructions: Instructions }): JSX.Element {
  const shell = useShell();
  const { title, step, snippet, file, target, diff, remark, problems } = instructions;
  const path = <code class="connect-file">{file}</code>;
  const isInstalled = step === 'connected' || step === 'blocked';

  async function apply({ detail }: MouseEvent): Promise<void> {
    // By the second click of a double click, the page may show another change.
    if (detail > 1) return;
    const next = await shell.host.requests.ask('applyHooks', {});
    if (next) shell.go({ place: 'connect', instructions: next });
  }

  return (
    <PageFrame title={title} forReading>
      {problems.map((problem) => (
        <p key={problem} class="connection problem">
          <Icon name="error" />
          {problem}
        </p>
      ))}
      <Progress instructions={instructions} />
      <p>
        {step === 'change' && (
          <>
            {rich(t('Select Apply to make this change to {path}. It affects all your projects.'), { path })}
          </>
        )}
        {isInstalled && <>{rich(t('The hooks are in {path} and apply to all your projects.'), { path })}</>}
        {step === 'disconnected' && <>{rich(t('No Break Arcade hooks found in {path}.'), { path })}</>}
        {step === 'copy' && !file && t('Add lines like these to your script.')}
        {step === 'copy' &&
          file &&
          (snippet ? (
            <>{rich(t('Add this to {path}, alongside any existing hooks.'), { path })}</>
          ) : (
            path
          ))}{' '}
        {remark}
      </p>
      {step === 'change' && snippet && (
        <p class="muted">
          {t(
            'The hooks report whether the agent is working, waiting, or done. They never record your prompts, commands, or output.',
          )}
        </p>
      )}
      {target && (
        <p>
          {rich(t('That path is a symbolic link to {target}.'), {
            target: <code class="connect-file">{target}</code>,
          })}
        </p>
      )}
      <div class="connect-buttons">
        {step === 'change' && (
          <button class="primary" onClick={(event) => void apply(event)}>
            {t('Apply')}
          </button>
        )}
        {step === 'connected' && (
          <button class="primary" onClick={() => shell.go({ place: 'home' })}>
            {t('Choose a Game')}
          </button>
        )}
        {snippet && !isInstalled && <CopyButton label={t('Copy')} text={snippet} primary={step === 'copy'} />}
      </div>
      {(diff ?? (step === 'copy' && snippet)) && (
        <pre class="snippet" tabIndex={0} role="region" aria-label={diff ? t('Changes') : t('Snippet')}>
          {diff?.map((line, place) => (
            <span key={place} class={LINE_CLASSES[line.charAt(0)]}>
              {line}
            </span>
          )) ?? snippet}
        </pre>
      )}
    </PageFrame>
  );
}

function Progress({ instructions }: { readonly instructions: Instructions }): JSX.Element | null {
  const { name, step, snippet, file, problems } = instructions;
  const hasSignaled = useShell().host.work.value.signaled.includes(name);
  if (step !== 'disconnected' && (step === 'change' || step === 'blocked' || !snippet)) return null;
  const next =
    step === 'connected'
      ? t('Restart the agent and send it a prompt.')
      : file
        ? t('Add the snippet, then send the agent a prompt.')
        : t('Run one of these lines.');
  const connected =
    problems.length > 0 ? t('Connected.') : t('Connected. Games now pause when your work needs you.');
  const done = step === 'disconnected' ? t('Disconnected.') : hasSignaled && connected;
  return (
    <p class={`connection ${done ? 'heard' : ''}`} role="status">
      <Icon name={done ? 'pass' : 'clock'} />
      {done || t('Waiting for the first signal. {next}', { next })}
    </p>
  );
}
