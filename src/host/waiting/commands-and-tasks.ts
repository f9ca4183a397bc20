import * as vscode from 'vscode';
import { WATCH_WORK, WATCHED_COMMANDS } from '../../settings/general';
import { agentStartedBy } from '../../waiting/agents';
import { Hearing } from '../../waiting/hearing';
import { type JobReport, mentions } from '../../waiting/jobs';
import { commandName, jobName } from '../../waiting/job-name';
import { commandLineOf, runsTask, showTask } from './tasks';
import { type Reveal, setting, type WorkWatcher } from './work-watcher';

/** A task or a terminal command, while it runs. */
interface Running {
  readonly id: string;
  readonly name: string;
  /** The command line or the task's label. It is compared with the ignored ones, and goes no further. */
  readonly line?: string;
  readonly hearing: Hearing;
  readonly reveal: Reveal;
  /** It exits only when something is wrong, or is stopped. */
  readonly isBackground?: boolean;
}

/** Follows tasks and terminal commands, and reads the output of those that are watched. */
export class CommandsAndTasks implements vscode.Disposable {
  private readonly running = new Map<vscode.TaskExecution | vscode.Terminal, Running>();
  private readonly taskNames = new Set<string>();
  /** Commands that no task has claimed. The editor tells of a task and of its command in either order. */
  private readonly unclaimed = new WeakMap<vscode.Terminal, vscode.TerminalShellExecution>();
  private readonly withCommand = new WeakSet<vscode.TaskExecution>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly work: WorkWatcher) {
    const { tasks, window } = vscode;
    for (const execution of tasks.taskExecutions) this.taskStarted(execution, true);
    for (const terminal of window.terminals) this.noteUnheard(terminal);
    this.subscriptions = vscode.Disposable.from(
      tasks.onDidStartTask(({ execution }) => this.taskStarted(execution, false)),
      tasks.onDidEndTaskProcess(({ execution, exitCode }) => this.ended(execution, exitCode)),
      // A task with no process of its own ends with this event alone.
      tasks.onDidEndTask(({ execution }) => this.ended(execution, undefined)),
      window.onDidStartTerminalShellExecution((event) => this.commandStarted(event)),
      window.onDidEndTerminalShellExecution((event) => this.commandEnded(event)),
      window.onDidCloseTerminal((terminal) => this.forget(terminal)),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private begin(
    key: vscode.TaskExecution | vscode.Terminal,
    job: Omit<Running, 'id'>,
    more: Pick<JobReport, 'isOld' | 'isUnheard'>,
  ): Running {
    this.forget(key);
    const running = { ...job, id: crypto.randomUUID() };
    this.running.set(key, running);
    this.report(running, { ...more, state: job.hearing.kind === 'command' ? 'working' : 'idle' });
    return running;
  }

  private report(
    { id, name, line, hearing, reveal }: Running,
    news: Pick<JobReport, 'state'> & Partial<JobReport>,
  ): void {
    this.work.report({ id, name, kind: hearing.kind, ...news }, reveal, line);
  }

  private forget(key: vscode.TaskExecution | vscode.Terminal): void {
    const running = this.running.get(key);
    this.running.delete(key);
    if (running) this.report(running, { state: 'idle', isLast: true });
  }

  private taskStarted(execution: vscode.TaskExecution, isOld: boolean): void {
    const { task } = execution;
    const { name, isBackground } = task;
    this.taskNames.add(name);
    const hearing = new Hearing(isBackground ? 'watcher' : 'command');
    this.begin(
      execution,
      { name: jobName(name), line: name, hearing, isBackground, reveal: () => showTask(task) },
      { isOld, isUnheard: isBackground && mentions(name, setting(WATCHED_COMMANDS)) },
    );
    const busy = vscode.window.terminals.filter((terminal) => this.unclaimed.has(terminal));
    // A terminal that is used again may still have the name of its last task.
    const terminal = busy.findLast((one) => runsTask(one, name)) ?? busy.find((one) => this.isOfTask(one));
    if (terminal) this.claim(execution, terminal);
  }

  /** A shell task also fires the events of a terminal command, which is how its output is read. */
  private claim(execution: vscode.TaskExecution, terminal: vscode.Terminal): void {
    const [{ task }, command] = [execution, this.unclaimed.get(terminal)];
    this.unclaimed.delete(terminal);
    this.withCommand.add(execution);
    this.forget(terminal);
    if (command && isWatched(command.commandLine.value, task.name, commandLineOf(task)))
      void this.listen(execution, command);
  }

  /** The editor does not list the commands that are running, but names a terminal after its program. */
  private noteUnheard(terminal: vscode.Terminal): void {
    const agent = agentStartedBy(terminal.name);
    if (agent && !isHidden(terminal) && !this.isOfTask(terminal)) {
      this.begin(
        terminal,
        { name: agent.title, hearing: new Hearing('agent'), reveal: () => terminal.show() },
        { isOld: true, isUnheard: true },
      );
    }
  }

  private commandStarted({ terminal, execution }: vscode.TerminalShellExecutionStartEvent): void {
    if (isHidden(terminal)) return;
    this.unclaimed.set(terminal, execution);
    const task = vscode.tasks.taskExecutions.find(
      (one) => this.running.has(one) && !this.withCommand.has(one) && runsTask(terminal, one.task.name),
    );
    if (task) return this.claim(task, terminal);
    if (this.isOfTask(terminal)) return;
    const line = execution.commandLine.value;
    const agent = agentStartedBy(line);
    const hearing = new Hearing(agent ? 'agent' : 'command');
    this.begin(
      terminal,
      { name: agent?.title ?? commandName(line), line, hearing, reveal: () => terminal.show() },
      { isUnheard: Boolean(agent) && !isWatched(line) },
    );
    // The editor keeps all that is read until the command ends, so only what is asked for is read.
    if (isWatched(line)) void this.listen(terminal, execution);
  }

  private async listen(
    key: vscode.TaskExecution | vscode.Terminal,
    execution: vscode.TerminalShellExecution,
  ): Promise<void> {
    for await (const chunk of execution.read()) {
      const running = this.running.get(key);
      if (!running) continue;
      for (const heard of running.hearing.read(chunk))
        this.report(running, {
          ...heard,
          name: 'task' in key ? running.name : (running.hearing.tool ?? running.name),
        });
    }
  }

  private commandEnded({ terminal, execution, exitCode }: vscode.TerminalShellExecutionEndEvent): void {
    this.unclaimed.delete(terminal);
    if (isHidden(terminal) || this.isOfTask(terminal)) return;
    if (!this.running.has(terminal)) {
      this.begin(
        terminal,
        {
          name: commandName(execution.commandLine.value),
          line: execution.commandLine.value,
          hearing: new Hearing('command'),
          reveal: () => terminal.show(),
        },
        { isOld: true },
      );
    }
    this.ended(terminal, exitCode);
  }

  private ended(key: vscode.TaskExecution | vscode.Terminal, exitCode: number | undefined): void {
    const running = this.running.get(key);
    if (!running || (running.isBackground && !exitCode)) return this.forget(key);
    this.running.delete(key);
    const verdict =
      exitCode === undefined ? 'ended' : `${exitCode === 0 ? 'finished' : 'failed'}, exit ${exitCode}`;
    this.report(running, {
      state: exitCode ? 'failed' : 'done',
      verdict,
      message: running.hearing.failureCount,
      isLast: true,
    });
  }

  private isOfTask(terminal: vscode.Terminal): boolean {
    return [...this.taskNames, ...vscode.tasks.taskExecutions.map(({ task }) => task.name)].some((name) =>
      runsTask(terminal, name),
    );
  }
}

function isWatched(...texts: string[]): boolean {
  return setting(WATCH_WORK) && mentions(texts.join(' '), setting(WATCHED_COMMANDS));
}

/** The chat agent runs its own commands in such terminals. */
function isHidden({ creationOptions }: vscode.Terminal): boolean {
  return 'hideFromUser' in creationOptions && creationOptions.hideFromUser === true;
}
