import * as vscode from 'vscode';
import { endNotice, jobName, type Job } from '../../breaks/jobs';
import type { Notice } from '../../breaks/notice';
import { Listeners } from '../listeners';

/** Follows the tasks, terminal commands and debugger that a player may be waiting for. */
export class WorkWatcher implements vscode.Disposable {
  private readonly tasks = new Map<vscode.TaskExecution, Job>();
  private readonly commands = new Map<vscode.Terminal, Job>();
  private readonly taskNames = new Set<string>();
  private readonly changed = new Listeners();
  private readonly subscriptions: vscode.Disposable;
  private reveal?: () => unknown;

  readonly onDidChange = this.changed.add;

  constructor(private readonly announce: (notice: Notice) => void) {
    for (const execution of vscode.tasks.taskExecutions) this.taskStarted(execution, undefined);
    this.subscriptions = vscode.Disposable.from(
      vscode.tasks.onDidStartTask(({ execution }) => this.taskStarted(execution, Date.now())),
      vscode.tasks.onDidEndTaskProcess(({ execution, exitCode }) => this.taskEnded(execution, exitCode)),
      // A task with no process of its own ends with this event alone.
      vscode.tasks.onDidEndTask(({ execution }) => {
        if (this.tasks.has(execution)) this.taskEnded(execution, undefined);
      }),
      vscode.window.onDidStartTerminalShellExecution((event) => this.commandStarted(event)),
      vscode.window.onDidEndTerminalShellExecution((event) => this.commandEnded(event)),
      vscode.window.onDidCloseTerminal((terminal) => {
        if (this.commands.delete(terminal)) this.changed.fire();
      }),
      vscode.debug.onDidChangeActiveStackItem((item) => this.debuggerMoved(item)),
    );
  }

  get running(): string[] {
    const commands = [...this.commands].filter(([terminal]) => !this.belongsToTask(terminal));
    return [...this.tasks, ...commands].map(([, { name }]) => name);
  }

  /** Reveals what the latest notice was about. */
  async showLatest(): Promise<void> {
    await this.reveal?.();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private taskStarted(execution: vscode.TaskExecution, startedAt: number | undefined): void {
    this.taskNames.add(execution.task.name);
    this.tasks.set(execution, { name: jobName(execution.task.name), startedAt });
    this.changed.fire();
  }

  private taskEnded(execution: vscode.TaskExecution, exitCode: number | undefined): void {
    const { name } = execution.task;
    const job = this.tasks.get(execution) ?? { name: jobName(name) };
    this.taskNames.add(name);
    this.tasks.delete(execution);
    this.ended(job, exitCode, () => {
      const terminal = vscode.window.terminals.findLast((candidate) => runsTask(candidate, name));
      if (terminal) terminal.show();
      else void vscode.commands.executeCommand('workbench.action.terminal.focus');
    });
  }

  private commandStarted({ terminal, execution }: vscode.TerminalShellExecutionStartEvent): void {
    this.commands.set(terminal, { name: jobName(execution.commandLine.value), startedAt: Date.now() });
    this.changed.fire();
  }

  private commandEnded({ terminal, execution, exitCode }: vscode.TerminalShellExecutionEndEvent): void {
    const startedAt = this.commands.get(terminal)?.startedAt;
    this.commands.delete(terminal);
    if (this.belongsToTask(terminal)) return this.changed.fire();
    this.ended({ name: jobName(execution.commandLine.value), startedAt }, exitCode, () => terminal.show());
  }

  /** A shell task also fires the events of a terminal command. */
  private belongsToTask(terminal: vscode.Terminal): boolean {
    const running = vscode.tasks.taskExecutions.map(({ task }) => task.name);
    return [...this.taskNames, ...running].some((name) => runsTask(terminal, name));
  }

  private ended(job: Job, exitCode: number | undefined, reveal: () => void): void {
    this.changed.fire();
    const notice = endNotice(job, exitCode, Date.now());
    if (!notice) return;
    this.reveal = reveal;
    this.announce(notice);
  }

  private debuggerMoved(item: vscode.DebugThread | vscode.DebugStackFrame | undefined): void {
    if (!(item instanceof vscode.DebugStackFrame)) return;
    this.reveal = () => vscode.commands.executeCommand('workbench.action.debug.callStackTop');
    this.announce({ kind: 'stopped', text: `The debugger stopped in ${jobName(item.session.name)}` });
  }
}

/** The editor names a task's terminal "name", "source: name", and in a multi-root workspace "name (folder)". */
function runsTask({ name, creationOptions }: vscode.Terminal, task: string): boolean {
  // A new terminal's first command can start before its name has arrived.
  return [name, creationOptions.name ?? '']
    .flatMap((title) => [title, title.replace(/ \([^()]*\)$/, '')])
    .some((title) => title === task || title.endsWith(`: ${task}`));
}
