import { mapValues } from '../primitives/lists';
import { oneOf } from '../primitives/text';
import { JOB_STATES, mentions } from './jobs';

type Hooks = Readonly<Record<string, 'working' | 'waiting' | 'done'>>;

/** A coding agent that can run a command at each step of its turn. */
export interface Agent {
  /** The name of its signal file, and of its command. */
  readonly id: string;
  readonly title: string;
  /** Where its hooks go, within the project. */
  readonly file: string;
  readonly hooks: Hooks;
  /** The file's contents, from the command for each hook. */
  settings(commands: Readonly<Record<string, string>>): object;
  /** It runs in a terminal, whose title it sets. */
  readonly hasTitles?: boolean;
  /** Its hooks run in a POSIX shell on Windows too. */
  readonly bringsShell?: boolean;
  readonly remark?: string;
}

const TURN: Hooks = { UserPromptSubmit: 'working', PostToolUse: 'working', Stop: 'done' };
const inGroups: Agent['settings'] = (commands) => ({
  hooks: mapValues(commands, (command) => [{ hooks: [{ type: 'command', command }] }]),
});
const NO_QUESTIONS = 'It has no hook for a question, so you hear only when it has finished.';

export const AGENTS: readonly Agent[] = [
  {
    id: 'claude',
    title: 'Claude Code',
    file: '.claude/settings.local.json',
    hooks: { ...TURN, PermissionRequest: 'waiting' },
    settings: inGroups,
    hasTitles: true,
    bringsShell: true,
  },
  {
    id: 'codex',
    title: 'Codex',
    file: '.codex/hooks.json',
    hooks: { ...TURN, PermissionRequest: 'waiting' },
    settings: inGroups,
    hasTitles: true,
    remark: 'Then run /hooks in Codex, and trust them.',
  },
  {
    id: 'gemini',
    title: 'Gemini CLI',
    file: '.gemini/settings.json',
    hooks: { BeforeAgent: 'working', AfterTool: 'working', Notification: 'waiting', AfterAgent: 'done' },
    settings: inGroups,
    hasTitles: true,
  },
  {
    id: 'copilot',
    title: 'Copilot in VS Code',
    file: '.github/hooks/break-arcade.json',
    hooks: TURN,
    settings: (commands) => ({
      version: 1,
      hooks: mapValues(commands, (command) => [{ type: 'command', command }]),
    }),
    remark: NO_QUESTIONS,
  },
  {
    id: 'cursor',
    title: 'Cursor',
    file: '.cursor/hooks.json',
    hooks: { beforeSubmitPrompt: 'working', postToolUse: 'working', stop: 'done' },
    settings: (commands) => ({ version: 1, hooks: mapValues(commands, (command) => [{ command }]) }),
    remark: NO_QUESTIONS,
  },
];

/** The agent that a command line starts, if it starts one. Its name elsewhere in the line is only an argument. */
export function agentStartedBy(commandLine: string): Agent | undefined {
  const program =
    commandLine.split(/\s+/).find((word) => !/^(\w+=.*|npx|bunx|pnpm|dlx|-.*|)$/.test(word)) ?? '';
  return AGENTS.find(({ id, hasTitles }) => hasTitles && mentions(program.split(/[/\\]/).at(-1) ?? '', [id]));
}

/** Prints nothing, and lets nothing fail where the folder has gone. */
function writing(text: string, file: string, shell: 'sh' | 'powershell'): string {
  return shell === 'sh'
    ? `echo ${text} 2>/dev/null >'${file.replaceAll("'", `'\\''`)}'`
    : `try { Set-Content -LiteralPath '${file.replace(/['‘’]/g, '$&$&')}' -Value '${text}' -ErrorAction Stop } catch {}`;
}

/** How to connect something. Nothing here writes it anywhere. */
export interface Instructions {
  /** The name of the job that will be heard. */
  readonly name: string;
  readonly title: string;
  readonly snippet: string;
  /** The file to put the snippet in, for an agent. */
  readonly file?: string;
  readonly remark?: string;
}

/** For an agent or, without one, for any script. `folder` is the whole path of the signals' folder. */
export function instructionsFor(agent: Agent | undefined, folder: string): Instructions {
  const isWindows = /^([a-z]:|\\\\)/i.test(folder);
  const shell = isWindows && !agent?.bringsShell ? 'powershell' : 'sh';
  const signal = `${isWindows ? folder.replaceAll('\\', '/') : folder}/${agent?.id ?? 'script'}`;
  if (!agent) {
    const snippet = ['working', 'waiting Which port', 'done']
      .map((text) => writing(text, signal, shell) + (shell === 'sh' ? ' || true' : ''))
      .join('\n');
    return {
      name: 'script',
      title: 'any script',
      snippet,
      remark: `Write ${oneOf(JOB_STATES)}, and a message if you like. The file’s name is the job’s.`,
    };
  }
  const commands = mapValues(agent.hooks, (state) => `${writing(state, signal, shell)}; exit 0`);
  return {
    name: agent.title,
    title: agent.title,
    snippet: JSON.stringify(agent.settings(commands), null, 2),
    file: agent.file,
    remark: agent.remark,
  };
}
