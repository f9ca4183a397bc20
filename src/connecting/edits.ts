import { structuredPatch } from 'diff';
import { mapValues } from '../primitives/lists';
import { t, verbatim } from '../primitives/words';
import type { Hooks } from './hooks';
import { withJsonHooks, withoutJsonHooks } from './json-hooks';

/** Within the home folder. */
export const OWN_FOLDER = '.break-arcade';

export interface Machine {
  /** As its shells write it. */
  readonly home: string;
  readonly isWindows: boolean;
  /** The text of the plugin for opencode. */
  readonly plugin: string;
}

const YAML_LINES = /^notifications(-command)?: .* # Break Arcade\r?\n?/gm;

export function scriptFor({ isWindows }: Pick<Machine, 'isWindows'>): string {
  return isWindows ? 'hook.ps1' : 'hook.sh';
}

/** It names its shell, since agents differ in theirs. Where the script has gone, the input is still read. */
function commandFor({ agent }: Hooks, state: string, { home, isWindows }: Machine): string {
  const call = `${agent === 'copilot' ? 'copilot-cli' : agent} ${state}`;
  return isWindows
    ? verbatim(
        `powershell -NoProfile -ExecutionPolicy Bypass -File "${home.replaceAll('\\', '/')}/${OWN_FOLDER}/hook.ps1" ${call}`,
      )
    : verbatim(
        `sh ~/${OWN_FOLDER}/hook.sh ${call} 2>/dev/null || ${agent === 'aider' ? 'true' : 'cat >/dev/null'}`,
      );
}

function withYamlHook(text: string, command: string): string {
  const theirs = text.replace(YAML_LINES, '');
  const odd = theirs.split('\n').findIndex((line) => !/^(\s|#|-|$|["']?[\w-]+["']? *:(\s|$))/.test(line));
  if (odd >= 0) throw new Error(t('line {line} is not a setting', { line: odd + 1 }));
  if (/^notifications(-command *:| *: *(?!\s|true))/m.test(theirs))
    throw new Error(t('it has a setting of your own for notifications'));
  if (theirs !== text) return text;
  const lines = [
    ...(/^notifications *:/m.test(text) ? [] : [verbatim('notifications: true')]),
    verbatim(`notifications-command: ${JSON.stringify(command)}`),
  ];
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  return (
    text.replace(/(?<=[^\n])$/, lineBreak) +
    lines.map((line) => verbatim(`${line} # Break Arcade${lineBreak}`)).join('')
  );
}

/** An agent's file with our hooks in it. It throws, with the reason, for one that cannot take them. */
export function connected(hooks: Hooks, text: string, machine: Machine): string {
  const { format } = hooks;
  if (format === 'plugin') return machine.plugin;
  if (format === 'yaml') return withYamlHook(text, commandFor(hooks, 'stopped', machine));
  const entries = mapValues(format.events, (state, event) =>
    format.entry(commandFor(hooks, state, machine), event, machine.isWindows),
  );
  return withJsonHooks(text, entries, format.version);
}

/** `copy` is the file as it was before connecting. Nothing comes back where the file itself was ours. */
export function disconnected(
  hooks: Hooks,
  text: string,
  copy: string | undefined,
  machine: Machine,
): string | undefined {
  const { format } = hooks;
  if (format === 'plugin') return undefined;
  const without = (whole: string): string =>
    format === 'yaml' ? whole.replace(YAML_LINES, '') : withoutJsonHooks(whole);
  const original = copy && without(copy);
  // Only the copy knows what was there but empty.
  return without(text) !== text && connected(hooks, original ?? '', machine) === text
    ? original
    : without(text);
}

/** Each line begins with a space, a plus or a minus. */
export function diffOf(before: string, after: string): string[] {
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 1, stripTrailingCr: true });
  return hunks.flatMap(({ lines }, place) => [
    ...(place > 0 ? [' ⋯'] : []),
    ...lines.filter((line) => !line.startsWith('\\')),
  ]);
}
