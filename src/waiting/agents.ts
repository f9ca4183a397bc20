import { mentions } from './jobs';

/** The first word of an agent's signal file, and its title. */
export const AGENT_TITLES = {
  claude: 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
  opencode: 'opencode',
  aider: 'Aider',
  'copilot-cli': 'Copilot CLI',
  copilot: 'Copilot in VS Code',
  cursor: 'Cursor',
} as const;
export type AgentId = keyof typeof AGENT_TITLES;

/** The programs that start those that run in a terminal. */
const PROGRAMS: Readonly<Record<string, AgentId>> = {
  claude: 'claude',
  codex: 'codex',
  gemini: 'gemini',
  opencode: 'opencode',
  aider: 'aider',
  copilot: 'copilot-cli',
  'cursor-agent': 'cursor',
};

export function agentCalled(id: string): string | undefined {
  return Object.entries(AGENT_TITLES).find(([known]) => known === id)?.[1];
}

/** The title of the agent that a command line starts. Its name elsewhere in the line is only an argument. */
export function agentStartedBy(commandLine: string): string | undefined {
  // A terminal that is named by an agent's title begins with a mark.
  const program =
    commandLine.split(/\s+/).find((word) => !/^(\w+=.*|npx|bunx|uvx|pnpm|dlx|-.*|\W*)$/.test(word)) ?? '';
  const found = Object.entries(PROGRAMS).find(([name]) =>
    mentions(program.split(/[/\\]/).at(-1) ?? '', [name]),
  );
  return found && AGENT_TITLES[found[1]];
}
