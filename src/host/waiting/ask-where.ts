import * as vscode from 'vscode';
import { t } from '../../primitives/words';
import { AGENT_TITLES } from '../../waiting/agents';
import type { Job } from '../../waiting/jobs';
import { candidatesFor, takenPanes } from '../../waiting/rows';
import { plainLabel, plainMessage } from '../adapters/plain-text';
import type { Terminals } from './terminals';

/** Agents that run in the editor's own chat, which has no command to open one conversation. */
const CHATS: Readonly<Record<string, string>> = {
  [AGENT_TITLES.copilot]: 'workbench.action.chat.open',
};
const MULTIPLEXERS = /^(?:tmux|screen|zellij|docker|podman|ssh)\b/;

export interface Choice extends vscode.QuickPickItem {
  readonly terminal?: vscode.Terminal;
  go(): unknown;
}

/** The terminals that an agent could be in, the likeliest first. One that runs another conversation is left out. */
export function terminalChoices(job: Job, jobs: readonly Job[], terminals: Terminals): Choice[] {
  const taken = takenPanes(jobs);
  const likely = new Set(job.hasTerminal ? [] : candidatesFor(job, jobs).map(({ pane }) => pane));
  const choices = terminals.listed.map((terminal, index) => {
    const key = terminals.keyOf(terminal);
    const command = jobs.find(({ pane }) => pane === key)?.name;
    return {
      key,
      terminal,
      isLikely: likely.has(key) || MULTIPLEXERS.test(command ?? terminal.name),
      label: `$(terminal) ${t('Terminal {number}', { number: index + 1 })}`,
      description: plainLabel([...new Set([terminal.name, command])].filter(Boolean).join(' · ')),
      go: () => terminal.show(),
    };
  });
  const chat = CHATS[job.name];
  const chats = chat
    ? [{ label: `$(comment-discussion) ${t('Chat')}`, go: () => vscode.commands.executeCommand(chat) }]
    : [];
  const free = choices.filter(({ key }) => !taken.has(key));
  return [...chats, ...free.sort((first, second) => Number(second.isLikely) - Number(first.isLikely))];
}

/** Asks even when there is one choice, as the agent may be outside the editor. Each terminal shows as it is highlighted. */
export async function askWhere(title: string, choices: readonly Choice[]): Promise<void> {
  const chosen = await vscode.window.showQuickPick(choices, {
    title: t('Where is {name}?', { name: title }),
    placeHolder: t('Couldn’t identify its terminal. Select the right one.'),
    matchOnDescription: true,
    // It may be asked for from another window.
    ignoreFocusOut: true,
    onDidSelectItem: (item) => (item as Choice).terminal?.show(true),
  });
  await chosen?.go();
}

export function tellOutside(title: string): void {
  void vscode.window.showInformationMessage(
    plainMessage(t('{name} has no terminal in this editor.', { name: title })),
  );
}
