// No API gives a remote's home folder or a link's target, so a command that runs there writes them to a file.

import { verbatim } from '../primitives/words';

/** The command for a terminal. Paths reach it through `env`, so none is ever read as code. */
export interface Query {
  readonly shellPath: string;
  readonly shellArgs: string[];
  readonly env: Readonly<Record<string, string>>;
}

/** The variable that names the file to write the answer to. */
export const ANSWER_VARIABLE = 'BREAK_ARCADE_ANSWER';

/** The editor would expand `${…}` in a terminal's arguments, and reports any exit code but 0. */
function inSh(lines: readonly string[], env: Query['env']): Query {
  return {
    shellPath: '/bin/sh',
    shellArgs: ['-c', verbatim(['umask 077', ...lines, 'exit 0']).join('\n')],
    env,
  };
}

/** The user's profile is loaded, since it may set variables. */
function inPowerShell(lines: string, env: Query['env']): Query {
  const command = verbatim(
    `[IO.File]::WriteAllLines($env:${ANSWER_VARIABLE}, [string[]]@(${lines})); exit 0`,
  );
  return {
    shellPath: 'powershell.exe',
    shellArgs: [verbatim('-NonInteractive'), verbatim('-Command'), command],
    env,
  };
}

/** Asks for these variables, and no others, as `shell` has them in a terminal. `variablesIn` reads the answer. */
export function variablesQuery(names: readonly string[], isWindows: boolean, shell: string): Query {
  if (isWindows) return inPowerShell(names.map((name) => verbatim(`('${name}=' + $env:${name})`)).join(), {});
  const pairs = names.map((name) => `"${name}=$${name}"`).join(' ');
  return inSh(
    verbatim([
      // This answer stands if the user's shell hangs, or starts another program.
      'eval "$BREAK_ARCADE_REPORT"',
      // The editor's terminals are login shells only on macOS.
      'case $(uname) in Darwin) login=-l ;; *) login= ;; esac',
      // The inner command means the same in bash, zsh and fish.
      `"$SHELL" $login -i -c '/bin/sh -c "$BREAK_ARCADE_REPORT"' </dev/null`,
    ]),
    {
      // A container may not set SHELL, and the default terminal may run something else, such as tmux.
      ...(/\/(ba|z|fi|k|tc)sh$/.test(shell) && { SHELL: shell }),
      BREAK_ARCADE_REPORT: verbatim(`printf '%s\\n' ${pairs} >>"$${ANSWER_VARIABLE}"`),
      // Startup files test this to skip what needs a person, such as attaching to tmux.
      VSCODE_RESOLVING_ENVIRONMENT: '1',
    },
  );
}

/** The last line for a name counts, and an empty value is no value. */
export function variablesIn(answer: string): Record<string, string> {
  const lines = [...answer.matchAll(/^(\w+)=(.*)$/gm)];
  const latest = new Map(lines.map(([, name = '', value = '']) => [name, value]));
  return Object.fromEntries([...latest].filter(([, value]) => value !== ''));
}

/** Asks for the absolute path that a link leads to. On Windows that may be another link. */
export function linkQuery(path: string, isWindows: boolean): Query {
  const env = { BREAK_ARCADE_LINK: path };
  if (!isWindows) return inSh([verbatim(`readlink -f "$BREAK_ARCADE_LINK" >"$${ANSWER_VARIABLE}"`)], env);
  const target = verbatim('@((Get-Item -Force -LiteralPath $env:BREAK_ARCADE_LINK).Target)[0]');
  const folder = verbatim('[IO.Path]::GetDirectoryName($env:BREAK_ARCADE_LINK)');
  return inPowerShell(verbatim(`[IO.Path]::GetFullPath([IO.Path]::Combine(${folder}, ${target}))`), env);
}
