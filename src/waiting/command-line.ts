// The one reading of a command line: its name, its agent, and whether it runs until it is stopped.

import { oneLine } from '../primitives/text';
import { verbatim } from '../primitives/words';
import { agentOfProgram } from './agents';
import { type Call, callOf, isPrelude, nameUpToOptions } from './job-name';
import { mentions } from './jobs';
import { type Step, stepsOf, unquoted } from './shell';

const MAX_NAME_LENGTH = 60;
export const NAMELESS = verbatim('A command');

export interface CommandLine {
  /** As typed. It is matched against settings, and goes no further. */
  readonly text: string;
  /** It has every step, since the exit code does not say which one failed. */
  readonly name: string;
  /** What release 0.3.0 called it, which may be among the ignored commands. They are never shown. */
  readonly aliases: readonly string[];
  /** The title of the agent that it starts. */
  readonly agent?: string;
  /** The way from the terminal's folder to the agent's. */
  readonly agentPath: string;
  /** It runs until it is stopped. Its end is no news, so only its output could call anyone. */
  readonly isEndless: boolean;
  /** It is a watcher that prints nothing until something happens, and whose every cycle can be recognized. */
  readonly isQuietWatcher: boolean;
}

type Run = Step & Call;

const SERVERS = verbatim(
  'nodemon bacon ptw concurrently dev serve server runserver start preview storybook',
).split(' ');
/** Release 0.3.0 took these for the program of a line that they begin. */
const FORMERLY_NAMES =
  /^(?:for|foreach|while|until|if|time(?= -)|test|set-location|get-content|write-\w+)(?= )/i;
const INTERACTIVE = /^(?:vite|ssh|top|htop|less|man|vim?|nvim|nano|tmux)$/;

function isEndless({ action, args, isBackground }: Run): boolean {
  const name = action.join(' ');
  const has = (option: RegExp): boolean => args.some((arg) => option.test(arg));
  // These end, whatever they watch or start.
  if (isBackground || /^(?:gh |git |docker.*start$)/.test(name)) return false;
  if (/^docker.compose up$/.test(name)) return !has(/^(?:-d|--detach|--wait)$/);
  if (/^(?:ba|z)?sh$/.test(name) && args[0] === '-c') return readCommandLine(args[1] ?? '').isEndless;
  if (name === 'tail') return has(/^(?:-\w*f|--follow)/i);
  return (
    mentions(name, ['watch']) ||
    (mentions(name, SERVERS) && !mentions(name, ['build', 'test', 'lint', 'deploy'])) ||
    INTERACTIVE.test(name) ||
    has(/^--watch(?:All)?(?:=true)?$/) ||
    (mentions(name, ['tsc', 'vite']) && has(/^-w$/))
  );
}

function agentOf({ action }: Run): string | undefined {
  const launched = /^(?:(?:npm|pnpm|yarn) (?:exec|dlx) |pnpm )?(\S+)$/.exec(action.join(' '));
  return agentOfProgram(launched?.[1] ?? '');
}

function pathTo(agent: Run, runs: readonly Run[]): string {
  const moves = runs
    .slice(0, runs.indexOf(agent))
    .filter(({ words: [word = ''] }) => /^(?:cd|pushd|set-location)$/i.test(word))
    .filter(({ subshells }) => subshells.every((subshell) => agent.subshells.includes(subshell)));
  const path = moves.map(({ words }) => unquoted(words[1] ?? '~').replace(/\\(?! )/g, '/')).join('/');
  // Only the shell knows where a variable, a pattern or "-" leads.
  return /(?:^|\/)(?:[-~][^/]*|[^/]*[$*?][^/]*)\/*$/.test(path) ? '' : path.replaceAll('\\', '');
}

/** It prepares or feeds what follows, as do PowerShell's assignments and the texts that it pipes. */
function isPreparation({ words, shown }: Run, next: Run | undefined): boolean {
  const isAssignment = /^\$[\w:]+\s?\+?=/.test(words.slice(0, 2).join(' '));
  return isPrelude(words[0] ?? '') || isAssignment || (shown.length === 0 && next?.joint === '|');
}

function nameOf(runs: readonly Run[], isPartial: boolean): string {
  if (runs.every(({ shown }) => shown.length === 0)) return NAMELESS;
  const steps = runs.map(({ joint, shown }, index) => {
    const before = joint === ';' ? '; ' : ` ${joint} `;
    return (index === 0 ? '' : before) + (shown.join(' ') || '…');
  });
  return oneLine(steps.join('') + (isPartial ? ' …' : ''), MAX_NAME_LENGTH);
}

/** `isSure` is false for a text that may not be the start of a command line, such as one read off the screen. */
export function readCommandLine(text: string, isSure = true): CommandLine {
  const { steps, isPartial } = stepsOf(text);
  const runs = steps.map((step) => ({ ...step, ...callOf(step.words, isSure) }));
  const start = runs.findIndex((run, index) => !isPreparation(run, runs[index + 1]));
  // A lone `cd` that lasts is the first line of several, where the shell has reported no more.
  const work = start < 0 ? runs.filter(({ words }) => words[0] === 'source') : runs.slice(start);
  const [first] = work;
  const agentRun = work.find((run) => !run.isBackground && agentOf(run));
  const agent = agentRun && agentOf(agentRun);
  const isAlone = work.length === 1 && !isPartial;
  const nodeArgs = isAlone && first?.action[0] === 'node' ? first.args : [];
  return {
    text,
    name: isAlone && agent ? agent : nameOf(work, isPartial),
    aliases: [nameUpToOptions((first ?? runs[0])?.words ?? []), ...(FORMERLY_NAMES.exec(text) ?? [])],
    agent,
    agentPath: agentRun ? pathTo(agentRun, runs) : '',
    isEndless: work.some(isEndless),
    // Node's test runner prints no verdict until it is stopped.
    isQuietWatcher: nodeArgs.includes('--watch') && !nodeArgs.includes('--test'),
  };
}

/** An entry of `ignoredCommands` is one of a job's names, or the start of its whole command line. */
export function isAmong(entries: readonly string[], names: readonly string[], line?: string): boolean {
  const start = line === undefined ? undefined : oneLine(line, MAX_NAME_LENGTH);
  return entries.some((entry) => names.includes(entry) || entry === start);
}

/** A word that only a command line would have: a variable, an address or an option. */
const VALUE = /(?<=^|\s)["'`]?(?:[^\s=]{1,60}=|[^\s:]{1,20}:\/\/|--?\w)/;
const OPERATOR = /[|;`]|&&|<<|\$[({]|@["']/;

/** A task's label is usually a title, but may be a command line, as it is when the task was given none. */
export function readLabel(label: string, taskLine?: string): Pick<CommandLine, 'name' | 'aliases'> {
  const hasValues = VALUE.test(label);
  if (!hasValues && !OPERATOR.test(label) && label !== taskLine)
    return { name: oneLine(label, MAX_NAME_LENGTH) || NAMELESS, aliases: [] };
  const { name, aliases } = readCommandLine(label);
  // Release 0.3.0 called any other task by its label.
  return { name, aliases: hasValues ? aliases : [] };
}

/** For the name of a signal, a cell or a debug session, or an entry of `ignoredCommands`. */
export function jobName(label: string): string {
  return readLabel(label).name;
}

/** An agent that asks to run a command quotes it. The words stop where its values would start. */
export function withoutValues(words: string): string {
  // This is how Codex asks.
  const [, request, quoted] = /^(Approval requested: )([^]+)/.exec(words) ?? [];
  if (request && quoted) return request + readCommandLine(quoted).name;
  const start = words.search(VALUE);
  return start < 0 ? words : `${words.slice(0, start)}…`;
}
