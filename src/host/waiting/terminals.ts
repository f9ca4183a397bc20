import * as vscode from 'vscode';
import { Emitter } from '../../primitives/emitter';
import { type CommandLine, NAMELESS, readCommandLine } from '../../waiting/command-line';
import { jobMessage, type JobReport } from '../../waiting/jobs';

/** The editor names a terminal after its program. These run builds, watchers and servers. */
const RUNTIMES =
  /^(?:node|npm|npx|pnpm|yarn|bun|deno|python[\d.]*|ptw|cargo|bacon|dotnet|java|make|docker)\b/;
const SHELLS = /^(?:(?:ba|z|fi|da|k|tc|pw)?sh|powershell|cmd|nu|wsl)\b/i;

export type PaneDetails = Pick<JobReport, 'pane' | 'hasTerminal' | 'terminalNumber' | 'terminalName'>;

/** This window's terminals, by their shells' process ids and by keys that every window can compare. */
export class Terminals implements vscode.Disposable {
  private readonly known = new WeakMap<vscode.Terminal, { readonly key: string; pid?: number }>();
  private readonly changed = new Emitter();
  /** A terminal has closed, or its process has become known. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.window.onDidOpenTerminal((terminal) => this.keyOf(terminal)),
    vscode.window.onDidCloseTerminal(() => this.changed.fire()),
  );

  constructor() {
    for (const terminal of vscode.window.terminals) this.keyOf(terminal);
  }

  /** In the order of the editor's list. */
  get listed(): vscode.Terminal[] {
    return vscode.window.terminals.filter((terminal) => !isHidden(terminal));
  }

  keyOf(terminal: vscode.Terminal): string {
    const known = this.known.get(terminal);
    if (known) return known.key;
    const entry: { key: string; pid?: number } = { key: crypto.randomUUID() };
    this.known.set(terminal, entry);
    void terminal.processId.then((pid) => {
      entry.pid = pid;
      this.changed.fire();
    });
    return entry.key;
  }

  withKey(key: string | undefined): vscode.Terminal | undefined {
    return vscode.window.terminals.find((terminal) => this.keyOf(terminal) === key);
  }

  withProcess(pids: readonly number[]): vscode.Terminal | undefined {
    return vscode.window.terminals.find((terminal) => pids.includes(this.known.get(terminal)?.pid ?? NaN));
  }

  detailsOf(terminal: vscode.Terminal): PaneDetails {
    const { listed } = this;
    const { name } = terminal;
    const isAutomatic = !/^[\p{L}\p{N}]/u.test(name) || SHELLS.test(name) || programOf(terminal);
    const isShared = listed.some((other) => other !== terminal && other.name === name);
    return {
      pane: this.keyOf(terminal),
      terminalNumber: listed.indexOf(terminal) + 1 || undefined,
      terminalName: isAutomatic || isShared ? undefined : jobMessage(name),
    };
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}

type Program = Pick<CommandLine, 'name' | 'agent'>;

/** What a terminal is running, if its name gives that away. */
function programOf({ name: title }: vscode.Terminal): Program | undefined {
  // A terminal that is named by an agent's title begins with a mark.
  const { name, agent } = readCommandLine(title.replace(/^\W+/, ''));
  return (agent ?? RUNTIMES.test(title)) ? { name, agent } : undefined;
}

/** Newer editors also say which shell is in the foreground, so one that says none is running something else. */
export function busyProgramOf(terminal: vscode.Terminal): Program | undefined {
  const { name, state, shellIntegration } = terminal;
  const isBusy =
    shellIntegration && 'shell' in state && state.shell === undefined && name && !SHELLS.test(name);
  // The name was then chosen by the user, and may contain a secret.
  return programOf(terminal) ?? (isBusy ? { name: NAMELESS, agent: undefined } : undefined);
}

/** The chat agent and Cline run their own commands in such terminals. */
export function isHidden({ creationOptions }: vscode.Terminal): boolean {
  const { hideFromUser, env } = creationOptions as vscode.TerminalOptions;
  return hideFromUser === true || env?.CLINE_ACTIVE !== undefined;
}
