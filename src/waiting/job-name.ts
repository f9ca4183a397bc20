// A command line may hold a secret anywhere, so a name is built only from words that are known not to be one:
// the program, and its script or subcommand.

import { oneLine } from '../primitives/text';

const LONGEST_NAME = 60;
const NAMELESS = 'A command';

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** They prepare or feed the command that follows them. */
const PRELUDES = setOf('cd pushd export set unset source . read clear cls echo printf cat');
/** They run the rest of the line. */
const WRAPPERS = setOf('sudo doas env cross-env time nice nohup exec command npx bunx uvx');
const INTERPRETERS = setOf(
  'sh bash zsh fish pwsh powershell node deno bun tsx ts-node python python3 py ruby perl php java',
);
const WITH_SUBCOMMANDS =
  setOf(`npm pnpm yarn bun deno nx turbo ng next vite vitest playwright cargo go zig make
  just task ninja bazel gradle gradlew mvn mvnw sbt dotnet mix rake rails bundle poetry uv pip composer swift flutter
  dart git gh docker docker-compose podman kubectl helm terraform pulumi aws gcloud az`);
/** A script's name comes after these. */
const SCRIPT_RUNNERS = setOf('run run-script exec dlx compose task');

const SUBSTITUTION = /\$\([^()]*\)|`[^`]*`/g;
const WORD_OR_OPERATOR = /(?:\\[^]|"(?:\\[^]|[^"\\])*"?|'[^']*'?|[^\s"'\\;&|()])+|[;&|()\n]/g;
const OPERATOR = /^[;&|()\n]$/;
const ASSIGNMENT = /^\w+\+?=/;
const PLAIN_WORD = /^[\p{L}_.][\p{L}\p{N}_.:+ -]*$/u;
const SCRIPT_FILE = /^[^-=@][^=@]*\.(?:[cm]?[jt]sx?|sh|bash|zsh|ps1|py|rb|pl|php|java)$/i;

function commandsIn(line: string): string[][] {
  const commands: string[][] = [[]];
  for (const word of line.replace(SUBSTITUTION, '$').match(WORD_OR_OPERATOR) ?? []) {
    if (OPERATOR.test(word)) commands.push([]);
    else commands.at(-1)?.push(word.replace(/["']/g, ''));
  }
  return commands;
}

function lastPartOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** The words that may be shown of one simple command. */
function shownWords(words: readonly string[]): string[] {
  const start = words.findIndex((word) => !ASSIGNMENT.test(word));
  const [path = '', ...rest] = start < 0 ? [] : words.slice(start);
  const program = lastPartOf(path).replace(/\.(exe|cmd|bat)$/i, '');
  if (/[=?]|:\/\//.test(path) || !PLAIN_WORD.test(program)) return [];
  const [first = '', second = ''] = rest;
  const isName = (word: string): boolean => PLAIN_WORD.test(word) && !word.includes(' ');

  const wrapped = WRAPPERS.has(program) ? shownWords(rest) : [];
  if (wrapped.length > 0) return wrapped;
  if (INTERPRETERS.has(program) && SCRIPT_FILE.test(first) && !first.includes('://'))
    return [program, lastPartOf(first)];
  if (program.startsWith('py') && first === '-m' && isName(second)) return [program, first, second];
  if (!WITH_SUBCOMMANDS.has(program) || !isName(first)) return [program];
  return SCRIPT_RUNNERS.has(first) && isName(second) ? [program, first, second] : [program, first];
}

/** "npm run build", for "cd app && TOKEN=abc npm run build -- --fast". */
export function commandName(line: string): string {
  const commands = commandsIn(line.slice(0, 4000))
    .map(shownWords)
    .filter((words) => words.length > 0);
  const main = commands.find(([program = '']) => !PRELUDES.has(program)) ?? commands[0] ?? [];
  return oneLine(main.join(' '), LONGEST_NAME) || NAMELESS;
}

/** A word that only a command line would have: a variable, an address or an option. */
const TELLTALE = /(?<=^|\s)["'`]?(?:[^\s=]{1,60}=|[^\s:]{1,20}:\/\/|--?\w)/;

/** For a task's label or a signal's name, which is usually a title but may be a command line. */
export function jobName(label: string): string {
  return TELLTALE.test(label) ? commandName(label) : oneLine(label, LONGEST_NAME) || NAMELESS;
}

/** An agent that asks to run a command quotes it. The words stop where its values would start. */
export function withoutValues(words: string): string {
  const start = words.search(TELLTALE);
  return start < 0 ? words : `${words.slice(0, start)}…`;
}

/** An entry of `ignoredCommands` is a job's name, or the start of a whole command line. */
export function isAmong(entries: readonly string[], name: string, line = name): boolean {
  return entries.includes(name) || entries.includes(oneLine(line, LONGEST_NAME));
}
