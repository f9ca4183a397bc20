import { t } from '../primitives/words';
import type { AgentId } from '../waiting/agents';
import type { JobState } from '../waiting/jobs';

/** What the hook script is told at each of an agent's events. */
export type Events = Readonly<Record<string, JobState | 'ended'>>;

/** How an agent is made to run a command at each step of its turn. */
export interface Hooks {
  readonly agent: AgentId;
  /** Its own folder within the home folder, and the variable that moves that. */
  readonly folder: string;
  readonly folderVariable?: string;
  readonly file: string;
  readonly format: JsonFormat | 'yaml' | 'plugin';
  readonly remark?: string;
}

export interface JsonFormat {
  readonly events: Events;
  /** One item of an event's list. */
  entry(command: string, event: string, isWindows: boolean): object;
  /** What the file must hold beside its hooks. */
  readonly version?: number;
  /** Where hooks go in a project, for a machine whose home folder is out of reach. */
  readonly projectFile: string;
}

const TURN: Events = { UserPromptSubmit: 'working', PostToolUse: 'working', Stop: 'done' };
const grouped = (command: string): object => ({ hooks: [{ type: 'command', command }] });
const NO_QUESTIONS = t('It has no hook for a question, so you hear only when it has finished.');

/** Copilot CLI and Copilot in VS Code read the same file. */
const COPILOT = {
  folder: '.copilot',
  folderVariable: 'COPILOT_HOME',
  file: 'hooks/break-arcade.json',
  format: {
    events: { ...TURN, notification: 'waiting', SessionEnd: 'ended' },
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
    folderVariable: 'CLAUDE_CONFIG_DIR',
    file: 'settings.json',
    format: {
      events: {
        ...TURN,
        PostToolUseFailure: 'working',
        PermissionRequest: 'waiting',
        Elicitation: 'waiting',
        StopFailure: 'failed',
        SessionEnd: 'ended',
      },
      entry: (command, _, isWindows) => ({
        hooks: [{ type: 'command', command, ...(isWindows && { shell: 'powershell' }) }],
      }),
      projectFile: '.claude/settings.local.json',
    },
  },
  {
    agent: 'codex',
    folder: '.codex',
    folderVariable: 'CODEX_HOME',
    file: 'hooks.json',
    format: {
      events: { ...TURN, PermissionRequest: 'waiting', Interrupt: 'idle', SessionEnd: 'ended' },
      entry: grouped,
      projectFile: '.codex/hooks.json',
    },
    remark: t('Codex runs them once you have trusted them in /hooks.'),
  },
  {
    agent: 'gemini',
    folder: '.gemini',
    file: 'settings.json',
    format: {
      events: {
        BeforeAgent: 'working',
        AfterTool: 'working',
        Notification: 'waiting',
        // It comes after an error too.
        AfterAgent: 'stopped',
        SessionEnd: 'ended',
      },
      entry: grouped,
      projectFile: '.gemini/settings.json',
    },
    remark: t('Gemini CLI reads hooks when it starts, and runs them only in a folder that you have trusted.'),
  },
  {
    agent: 'opencode',
    folder: '.config/opencode',
    folderVariable: 'OPENCODE_CONFIG_DIR',
    file: 'plugins/break-arcade.js',
    format: 'plugin',
  },
  {
    agent: 'aider',
    folder: '.',
    file: '.aider.conf.yml',
    format: 'yaml',
    remark: t('Aider tells only that it is waiting for you, and not why.'),
  },
  { agent: 'copilot-cli', ...COPILOT },
  { agent: 'copilot', ...COPILOT, remark: NO_QUESTIONS },
  {
    agent: 'cursor',
    folder: '.cursor',
    file: 'hooks.json',
    format: {
      events: { beforeSubmitPrompt: 'working', postToolUse: 'working', stop: 'done', sessionEnd: 'ended' },
      entry: (command) => ({ command }),
      version: 1,
      projectFile: '.cursor/hooks.json',
    },
    remark: NO_QUESTIONS,
  },
];
