import * as vscode from 'vscode';
import { Poller } from '../../arcade/platform/scheduling';
import { t } from '../../primitives/words';
import { AGENT_TITLES } from '../../waiting/agents';
import type { Origin } from '../../waiting/origin';
import { fileNameOf } from '../files';
import type { Processes } from './processes';
import type { PaneDetails } from './terminals';
import type { WorkWatcher } from './work-watcher';

const CHECK_MS = 2000;
const OPEN_IN_CLAUDE_PANEL = 'claude-vscode.editor.open';

interface Conversation {
  readonly name: string;
  readonly folder?: string;
  readonly origin: Origin;
  terminal?: vscode.Terminal;
}

/**
 * Matches the conversations of one home folder to this window's terminals and panels. An agent that is killed runs no
 * hook, so this also finds out when one has gone.
 */
export class Conversations implements vscode.Disposable {
  private readonly known = new Map<string, Conversation>();
  private readonly poller = new Poller(CHECK_MS, () => this.discardEnded());
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly work: WorkWatcher,
    private readonly processes: Promise<Processes>,
  ) {
    this.subscriptions = vscode.Disposable.from(
      // A reload brings its terminals back late, and closing one renumbers the others.
      work.terminals.onDidChange(() => void this.matchAgain()),
      vscode.window.onDidCloseTerminal((closed) => {
        // A terminal that goes with its window may come back after a reload.
        if (closed.exitStatus?.reason === vscode.TerminalExitReason.Shutdown) return;
        for (const [id, { terminal }] of this.known) if (terminal === closed) work.discard(id);
      }),
      vscode.window.onDidEndTerminalShellExecution(({ terminal }) => void this.discardEnded(terminal)),
    );
  }

  /** Says where the conversation runs, if that is in this window. */
  async add(id: string, conversation: Conversation): Promise<PaneDetails> {
    this.known.set(id, conversation);
    this.poller.isOn = true;
    const hasTerminal = conversation.origin.terminalPids.length > 0;
    return { hasTerminal, ...this.match(id, conversation, await this.processes) };
  }

  async hasEnded(origin: Origin): Promise<boolean> {
    return (await (await this.processes).isRunning(origin)) === false;
  }

  delete(id: string): void {
    this.known.delete(id);
    this.poller.isOn = this.known.size > 0;
  }

  dispose(): void {
    this.poller.isOn = false;
    this.known.clear();
    this.subscriptions.dispose();
  }

  private async matchAgain(): Promise<void> {
    const processes = await this.processes;
    for (const [id, conversation] of this.known) this.work.amend(id, this.match(id, conversation, processes));
  }

  private match(id: string, conversation: Conversation, processes: Processes): PaneDetails {
    const { origin } = conversation;
    const { terminals } = this.work;
    if (processes.areBesideTerminals(origin))
      conversation.terminal ??= terminals.withProcess(origin.terminalPids);
    const { terminal } = conversation;
    if (terminal) {
      this.work.attach(id, { reveal: () => terminal.show() });
      return terminals.detailsOf(terminal);
    }
    if (!isInOwnPanel(conversation, processes)) return {};
    this.work.attach(id, { reveal: () => openPanel(origin) });
    return { pane: id };
  }

  /** Where processes cannot be seen, an agent is taken to end with its terminal's command. */
  private async discardEnded(atPrompt?: vscode.Terminal): Promise<void> {
    const processes = await this.processes;
    for (const [id, conversation] of [...this.known]) {
      const hasLeft = atPrompt !== undefined && conversation.terminal === atPrompt;
      const isRunning = (await processes.isRunning(conversation.origin)) ?? !hasLeft;
      // Another process may have resumed the conversation in the meantime.
      if (!isRunning && this.known.get(id) === conversation) this.work.discard(id);
    }
  }
}

function isInOwnPanel({ name, folder, origin }: Conversation, processes: Processes): boolean {
  if (name !== AGENT_TITLES.claude || origin.panelSession === undefined) return false;
  // A panel works in its window's folder.
  return (
    processes.startedHere(origin) ??
    (vscode.workspace.workspaceFolders ?? []).some(({ uri }) => fileNameOf(uri) === folder)
  );
}

async function openPanel({ panelSession }: Origin): Promise<void> {
  if ((await vscode.commands.getCommands(true)).includes(OPEN_IN_CLAUDE_PANEL))
    await vscode.commands.executeCommand(OPEN_IN_CLAUDE_PANEL, panelSession);
  else
    void vscode.window.showInformationMessage(
      t('This conversation is in the Claude Code panel, which couldn’t be opened from here.'),
    );
}
