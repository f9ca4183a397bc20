import { t, verbatim } from '../primitives/words';
import type { AgentId } from '../waiting/agents';
import type { JobState } from '../waiting/jobs';
import { callsScript } from './commands';
import { isSettings, type Settings } from './settings-file';

/** What the hook script is told at each of an agent's events. */
export type Events = Readonly<Record<string, JobState | 'ended'>>;

/** How an agent is made to run a command at each step of its turn. */
export interface Hooks {
  readonly agent: AgentId;
  /** The agent's folder, relative to the home folder. */
  readonly folder: string;
  /** The environment variables that move that folder, strongest first, each with the path from its value. */
  readonly folderVariables?: Readonly<Record<string, string>>;
  readonly file: string;
  readonly format: JsonFormat | 'yaml' | 'plugin';
  readonly remark?: string;
}

/** What an agent's JSON parser accepts. */
export interface Dialect {
  readonly comments?: boolean;
  readonly trailingCommas?: boolean;
  readonly byteOrderMark?: boolean;
  readonly repeatedKeys?: boolean;
}

export interface JsonFormat {
  readonly dialect: Dialect;
  /** Why the agent would not run our hooks under these settings. */
  obstacles?(settings: Settings): string[];
  readonly events: Events;
  /** Builds one item of an event's list of hooks. */
  entry(command: string, event: string, isWindows: boolean): object;
  /** What goes beside an event's command, so that the agent does not wait for it. */
  options?(event: string): Settings;
  /** The `version` field that the file must have beside its hooks, if any. */
  readonly version?: number;
  /** Where hooks go in a project, for a machine whose home folder is out of reach. */
  readonly projectFile: string;
}

const TURN: Events = { UserPromptSubmit: 'working', PostToolUse: 'working', Stop: 'done' };
const hookGroup = (command: string): object => ({ hooks: [{ type: 'command', command }] });
/** An agent that is exiting cancels hooks in the background, and by default allows less than PowerShell needs. */
const inBackground = (event: string): Settings => (event === 'SessionEnd' ? { timeout: 3 } : { async: true });
const NO_QUESTIONS = t('This agent has no hook for questions, so you’re only notified when it finishes.');

function switchedOff(setting: string): string {
  return t('The hooks won’t run while the file contains {setting}. Remove that setting.', { setting });
}

function disablesAllHooks({ disableAllHooks }: Settings): string[] {
  return disableAllHooks === true ? [switchedOff(verbatim('"disableAllHooks": true'))] : [];
}

function geminiObstacles({ hooksConfig }: Settings): string[] {
  const { enabled, disabled } = isSettings(hooksConfig) ? hooksConfig : ({} as Settings);
  if (enabled === false) return [switchedOff(verbatim('"hooksConfig.enabled": false'))];
  return Array.isArray(disabled) && disabled.some(callsScript)
    ? [
        t('Hooks listed in "{key}" won’t run. Remove the hook from that list.', {
          key: 'hooksConfig.disabled',
        }),
      ]
    : [];
}

/** Codex drops the whole file for a key that it does not know. */
function codexObstacles(settings: Settings): string[] {
  return Object.keys(settings)
    .filter((key) => key !== 'hooks' && key !== 'description')
    .map((key) => switchedOff(JSON.stringify(key)));
}

/** Copilot CLI and Copilot in VS Code read the same file, but only the CLI lets a variable move it. */
const COPILOT = {
  folder: '.copilot',
  file: 'hooks/break-arcade.json',
  format: {
    // The editor allows comments, but the CLI asks for valid JSON.
    dialect: { repeatedKeys: true },
    obstacles: disablesAllHooks,
    events: {
      ...TURN,
      PostToolUseFailure: 'working',
      notification: 'waiting',
      ErrorOccurred: 'failed',
      SessionEnd: 'ended',
    },
    entry: (command: string, event: string, isWindows: boolean) => ({
      type: 'command',
      ...(event === 'notification' && { matcher: 'permission_prompt|elicitation_dialog' }),
      [isWindows ? 'powershell' : 'bash']: command,
    }),
    version: 1,
    projectFile: '.github/hooks/break-arcade.json',
  },
} as const;

export const HOOKS: readonly Hooks[] = [
  {
    agent: 'claude',
    folder: '.claude',
    folderVariables: { CLAUDE_CONFIG_DIR: '' },
    file: 'settings.json',
    format: {
      dialect: { byteOrderMark: true, repeatedKeys: true },
      obstacles: disablesAllHooks,
      events: {
        ...TURN,
        PostToolUseFailure: 'working',
        PermissionRequest: 'waiting',
        Elicitation: 'waiting',
        ElicitationResult: 'working',
        // A tool that is denied has no event of its own.
        PostToolBatch: 'working',
        SubagentStop: 'idle',
        StopFailure: 'failed',
        SessionEnd: 'ended',
      },
      entry: (command, _, isWindows) => ({
        hooks: [{ type: 'command', command, ...(isWindows && { shell: 'powershell' }) }],
      }),
      options: inBackground,
      projectFile: '.claude/settings.local.json',
    },
  },
  {
    agent: 'codex',
    folder: '.codex',
    folderVariables: { CODEX_HOME: '' },
    file: 'hooks.json',
    format: {
      dialect: {},
      obstacles: codexObstacles,
      events: { ...TURN, PermissionRequest: 'waiting', Interrupt: 'idle', SessionEnd: 'ended' },
      entry: hookGroup,
      options: inBackground,
      projectFile: '.codex/hooks.json',
    },
    remark: t('To trust the hooks, run /hooks in Codex.'),
  },
  {
    agent: 'gemini',
    folder: '.gemini',
    folderVariables: { GEMINI_CLI_HOME: '.gemini' },
    file: 'settings.json',
    format: {
      dialect: { comments: true, repeatedKeys: true },
      obstacles: geminiObstacles,
      events: {
        BeforeAgent: 'working',
        AfterTool: 'working',
        Notification: 'waiting',
        // This event also fires after an error, so it cannot mean "done".
        AfterAgent: 'stopped',
        SessionEnd: 'ended',
      },
      entry: hookGroup,
      projectFile: '.gemini/settings.json',
    },
    remark: t('Gemini CLI loads hooks at startup and only runs them in trusted folders.'),
  },
  {
    agent: 'opencode',
    folder: '.config/opencode',
    folderVariables: { OPENCODE_CONFIG_DIR: '', XDG_CONFIG_HOME: 'opencode' },
    file: 'plugins/break-arcade.js',
    format: 'plugin',
  },
  {
    agent: 'aider',
    folder: '.',
    file: '.aider.conf.yml',
    format: 'yaml',
    remark: t('Aider reports that it’s waiting for you, but not why.'),
  },
  { agent: 'copilot-cli', ...COPILOT, folderVariables: { COPILOT_HOME: '' } },
  { agent: 'copilot', ...COPILOT, remark: NO_QUESTIONS },
  {
    agent: 'cursor',
    folder: '.cursor',
    file: 'hooks.json',
    format: {
      // Cursor's parser is not documented, so we accept whatever syntax the file already uses.
      dialect: { comments: true, byteOrderMark: true, repeatedKeys: true, trailingCommas: true },
      events: { beforeSubmitPrompt: 'working', postToolUse: 'working', stop: 'done', sessionEnd: 'ended' },
      entry: (command) => ({ command }),
      version: 1,
      projectFile: '.cursor/hooks.json',
    },
    remark: NO_QUESTIONS,
  },
];

/** The environment variables that `settingsPathOf` reads. */
export const FOLDER_VARIABLES = HOOKS.flatMap(({ folderVariables = {} }) => Object.keys(folderVariables));

/** The path of the file that an agent reads its hooks from. What is added to `home` or a variable uses slashes. */
export function settingsPathOf(
  { folder, folderVariables = {}, file }: Hooks,
  home: string,
  env: Readonly<Record<string, string | undefined>>,
): string {
  const moved = Object.entries(folderVariables).find(([variable]) => env[variable]);
  const [base = '', below] = moved ? [env[moved[0]], moved[1]] : [home, folder];
  return [base.replace(/[/\\]+$/, ''), ...[below, file].filter((part) => part !== '' && part !== '.')].join(
    '/',
  );
}
