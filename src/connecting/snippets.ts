// Signals that are written straight to a file: by any script, and by an agent on a machine whose home is out of reach.

import { mapValues } from '../primitives/lists';
import { orList, t, verbatim } from '../primitives/words';
import type { AgentId } from '../waiting/agents';
import { JOB_STATES } from '../waiting/jobs';
import type { JsonFormat } from './hooks';

const isOnWindows = (folder: string): boolean => /^([a-z]:|\\\\)/i.test(folder);

/** Builds a command that writes a signal. It prints nothing, and succeeds even if the folder is gone. */
function writeCommand(text: string, folder: string, name: string): string {
  const file = `${folder}/${name}`;
  return isOnWindows(folder)
    ? verbatim(
        `try { Set-Content -LiteralPath '${file.replaceAll('\\', '/').replace(/['‘’]/g, '$&$&')}' -Value '${text}' -ErrorAction Stop } catch {}`,
      )
    : verbatim(`echo ${text} 2>/dev/null >'${file.replaceAll("'", `'\\''`)}' || true`);
}

export const SCRIPT_REMARK = t(
  'Write {jobStates}, followed by an optional message. The file name is the job name.',
  { jobStates: orList(JOB_STATES) },
);

/** `folder` is the absolute path of the signals folder. */
export function scriptSnippet(folder: string): string {
  return ['working', verbatim('waiting Which port'), 'done']
    .map((text) => writeCommand(text, folder, 'script'))
    .join('\n');
}

/** What these events mean depends on their input. */
const NEED_THE_SCRIPT = ['SubagentStop', 'ErrorOccurred'];

/** Cursor has one event for the end of a turn, whose `status` says how it went. */
function cursorStop(write: (state: string) => string, isWindows: boolean): string {
  return isWindows
    ? verbatim(
        `Out-String -OutVariable given | Out-Null; if ($given -match '"status": *"error"') { ${write('failed')} } elseif ($given -match '"status": *"aborted"') { ${write('idle')} } else { ${write('done')} }`,
      )
    : verbatim(
        `grep -Eo '"status" *: *"(error|aborted)"' | case $(cat) in *error*) ${write('failed')};; *aborted*) ${write('idle')};; *) ${write('done')};; esac`,
      );
}

export function projectSnippet(agent: AgentId, format: JsonFormat, folder: string): string {
  const isWindows = isOnWindows(folder);
  // An agent gets a broken pipe if its input is left unread, and one of them pipes it into the command's first word.
  const drain = isWindows ? verbatim('Out-Null') : 'cat >/dev/null';
  const commandFor = (state: string): string => {
    if (agent !== 'cursor' || state !== 'done')
      return `${drain}; ${writeCommand(state === 'ended' ? 'idle' : state, folder, agent)}`;
    return cursorStop((word) => writeCommand(word, folder, agent), isWindows);
  };
  const events = Object.entries(format.events).filter(([event]) => !NEED_THE_SCRIPT.includes(event));
  const hooks = mapValues(Object.fromEntries(events), (state, event) => [
    format.entry(commandFor(state), event, isWindows),
  ]);
  return JSON.stringify({ version: format.version, hooks }, null, 2);
}
