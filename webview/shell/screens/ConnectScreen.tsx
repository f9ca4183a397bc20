import type { JSX } from 'preact';
import type { Instructions } from '../../../src/waiting/agents';
import { Icon } from '../../kit/Icon';
import { CopyButton } from '../parts/CopyButton';
import { PageFrame } from '../pages/PageFrame';
import { useShell } from '../state/context';

export function ConnectScreen({
  instructions: { name, title, snippet, file, remark },
}: {
  readonly instructions: Instructions;
}): JSX.Element {
  const isHeard = useShell().host.work.value.signalled.includes(name);
  return (
    <PageFrame title={`Connect ${title}`}>
      <p class={`connection ${isHeard ? 'heard' : ''}`} role="status">
        <Icon name={isHeard ? 'pass' : 'clock'} />
        {isHeard
          ? 'Connected. A game will now pause when it needs you.'
          : `Waiting for the first signal. ${file ? 'Add the snippet, then give it a prompt.' : 'Run one of these lines.'}`}
      </p>
      <p>
        {file ? (
          <>
            Add this to <code>{file}</code> in the project, beside any hooks that are there. It holds a path
            on this machine, so keep it out of git. Break Arcade never edits an agent’s settings.
          </>
        ) : (
          'Put lines like these in your script.'
        )}{' '}
        {remark}
      </p>
      <CopyButton label="Copy" text={snippet} primary />
      <pre class="snippet" tabIndex={0} role="region" aria-label="The snippet">
        {snippet}
      </pre>
    </PageFrame>
  );
}
