import * as vscode from 'vscode';
import { type CommandLine, readCommandLine, readLabel } from '../../waiting/command-line';
import { fileNameOf } from '../files';
import { Running, type Start } from './running';
import { commandLineOf, runsTask, showTask } from './tasks';
import { busyProgramOf, isHidden } from './terminals';
import type { WorkWatcher } from './work-watcher';

const LOOK_MS = 500;
/** A terminal that a reload restores gets its name some time after it opens. */
const LOOKS_AFTER_OPENING = 20;

/** Follows tasks and terminal commands, and reads the output of those that are watched. */
export class CommandsAndTasks implements vscode.Disposable {
  private readonly running = new Map<vscode.TaskExecution | vscode.Terminal, Running>();
  private readonly taskNames = new Set<string>();
  /** Commands that no task has claimed. The editor reports a task and its command in either order. */
  private readonly unclaimed = new WeakMap<vscode.Terminal, vscode.TerminalShellExecution>();
  private readonly withCommand = new WeakSet<vscode.TaskExecution>();
  /** The timers for terminals of which the editor has reported no command yet. */
  private readonly looks = new Map<vscode.Terminal, ReturnType<typeof setTimeout>>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly work: WorkWatcher) {
    const { tasks, window } = vscode;
    for (const execution of tasks.taskExecutions) this.taskStarted(execution, true);
    for (const terminal of window.terminals) this.lookAt(terminal);
    this.subscriptions = vscode.Disposable.from(
      tasks.onDidStartTask(({ execution }) => this.taskStarted(execution, false)),
      tasks.onDidEndTaskProcess(({ execution, exitCode }) => this.ended(execution, exitCode)),
      // A task with no process of its own ends with this event alone.
      tasks.onDidEndTask(({ execution }) => this.ended(execution, undefined)),
      window.onDidStartTerminalShellExecution((event) => this.commandStarted(event)),
      window.onDidEndTerminalShellExecution((event) => this.commandEnded(event)),
      window.onDidOpenTerminal((terminal) => this.lookAt(terminal)),
      window.onDidCloseTerminal((terminal) => {
        this.stopLookingAt(terminal);
        this.forget(terminal);
      }),
      work.onDidChange(() => this.listenToAgents()),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const timer of this.looks.values()) clearTimeout(timer);
  }

  private begin(key: vscode.TaskExecution | vscode.Terminal, start: Start): Running {
    this.forget(key);
    const running = new Running(this.work, start);
    this.running.set(key, running);
    return running;
  }

  private forget(key: vscode.TaskExecution | vscode.Terminal): void {
    this.running.get(key)?.forget();
    this.running.delete(key);
  }

  private taskStarted(execution: vscode.TaskExecution, isOld: boolean): void {
    const { task } = execution;
    const { name, isBackground } = task;
    this.taskNames.add(name);
    const line = commandLineOf(task);
    const isEndless = isBackground || readCommandLine(line).isEndless;
    this.begin(execution, {
      ...readLabel(name, line),
      line: name,
      kind: isEndless ? 'watcher' : 'command',
      isTask: true,
      isBackground,
      isOld,
      isUnheard: isEndless,
      reveal: () => showTask(task),
    });
    const busy = vscode.window.terminals.filter((terminal) => this.unclaimed.has(terminal));
    // A terminal that is used again may still have the name of its last task.
    const terminal = busy.findLast((one) => runsTask(one, name)) ?? busy.find((one) => this.isOfTask(one));
    if (terminal) this.claim(execution, terminal);
  }

  /** A shell task also fires the events of a terminal command, which is how its output is read. */
  private claim(execution: vscode.TaskExecution, terminal: vscode.Terminal): void {
    const { task } = execution;
    const command = this.unclaimed.get(terminal);
    this.unclaimed.delete(terminal);
    this.withCommand.add(execution);
    this.forget(terminal);
    if (!command) return;
    const { value } = command.commandLine;
    const written = commandLineOf(task);
    // A watched word may be in the label, or in what the task's variables stand for.
    const text = [written, value, task.name].join(' ');
    void this.running.get(execution)?.listen({ ...readCommandLine(written || value), text }, command);
  }

  /**
   * What was running before the extension woke, as after a reload, cannot be read, and the editor may never report its
   * end. The terminal's name shows both, but has no event.
   */
  private lookAt(terminal: vscode.Terminal, looksLeft = LOOKS_AFTER_OPENING): void {
    const program = isHidden(terminal) || this.isOfTask(terminal) ? undefined : busyProgramOf(terminal);
    if (!program) this.forget(terminal);
    else if (!this.running.has(terminal))
      this.begin(terminal, {
        name: program.agent ?? program.name,
        pane: this.work.terminals.keyOf(terminal),
        kind: program.agent ? 'agent' : 'watcher',
        isOld: true,
        isUnheard: true,
        reveal: () => terminal.show(),
      });
    this.stopLookingAt(terminal);
    if (!this.work.isDormant && (program || looksLeft > 0))
      this.looks.set(
        terminal,
        setTimeout(() => this.lookAt(terminal, looksLeft - 1), LOOK_MS),
      );
  }

  private stopLookingAt(terminal: vscode.Terminal): void {
    clearTimeout(this.looks.get(terminal));
    this.looks.delete(terminal);
  }

  private listenToAgents(): void {
    for (const { kind, name, pane } of this.work.work.jobs) {
      const terminal = kind === 'conversation' && pane && this.work.terminals.withKey(pane);
      if (terminal) this.running.get(terminal)?.listenFor(name);
    }
  }

  private commandStarted({ terminal, execution }: vscode.TerminalShellExecutionStartEvent): void {
    if (isHidden(terminal)) return;
    this.stopLookingAt(terminal);
    this.unclaimed.set(terminal, execution);
    const task = vscode.tasks.taskExecutions.find(
      (one) => this.running.has(one) && !this.withCommand.has(one) && runsTask(terminal, one.task.name),
    );
    if (task) return this.claim(task, terminal);
    if (this.isOfTask(terminal)) return;
    const command = commandOf(execution);
    void this.begin(
      terminal,
      startOf(terminal, this.work.terminals.keyOf(terminal), execution, command),
    ).listen(command, execution);
  }

  private commandEnded({ terminal, execution, exitCode }: vscode.TerminalShellExecutionEndEvent): void {
    this.stopLookingAt(terminal);
    this.unclaimed.delete(terminal);
    if (!this.running.has(terminal)) {
      if (isHidden(terminal) || this.isOfTask(terminal)) return;
      this.begin(terminal, {
        ...startOf(terminal, this.work.terminals.keyOf(terminal), execution, commandOf(execution)),
        isOld: true,
      });
    }
    this.ended(terminal, exitCode);
  }

  private ended(key: vscode.TaskExecution | vscode.Terminal, exitCode: number | undefined): void {
    this.running.get(key)?.end(exitCode);
    this.running.delete(key);
  }

  private isOfTask(terminal: vscode.Terminal): boolean {
    return [...this.taskNames, ...vscode.tasks.taskExecutions.map(({ task }) => task.name)].some((name) =>
      runsTask(terminal, name),
    );
  }
}

function commandOf({ commandLine: { value, confidence } }: vscode.TerminalShellExecution): CommandLine {
  return readCommandLine(value, confidence !== vscode.TerminalShellExecutionCommandLineConfidence.Low);
}

function startOf(
  terminal: vscode.Terminal,
  pane: string,
  { cwd }: vscode.TerminalShellExecution,
  { text, name, aliases, agent, agentPath, isEndless }: CommandLine,
): Start {
  const kind = agent ? 'agent' : isEndless ? 'watcher' : 'command';
  return {
    name: agent ?? name,
    pane,
    wholeName: name,
    aliases: [...aliases, agent ?? name],
    line: text,
    // An agent's hooks tell of the folder that it runs in.
    folder: cwd && fileNameOf(vscode.Uri.joinPath(cwd, agentPath, '.')),
    kind,
    // Until its output shows otherwise.
    isUnheard: kind !== 'command',
    reveal: () => terminal.show(),
  };
}
