import type * as vscode from 'vscode';
import { t } from '../../primitives/words';
import { WATCHED_COMMANDS } from '../../settings/general';
import type { CommandLine } from '../../waiting/command-line';
import { type JobReport, mentions } from '../../waiting/jobs';
import { type Heard, OutputParser } from '../../waiting/output-parser';
import { readOutput } from './output';
import { type Reveal, setting, type Wording, type WorkWatcher } from './work-watcher';

/** The exit codes of Ctrl+C: in a POSIX shell, and on Windows with and without a sign. */
const INTERRUPTED = [130, 0xc000013a, 0xc000013a | 0];

export interface Start
  extends Wording, Pick<JobReport, 'name' | 'folder' | 'pane' | 'kind' | 'isOld' | 'isUnheard'> {
  /** For its end, which may be that of a step before or after its agent. */
  readonly wholeName?: string;
  readonly reveal: Reveal;
  /** Its name is the user's own label, which says more than a tool's. */
  readonly isTask?: boolean;
  /** It exits only when something is wrong, or is stopped. */
  readonly isBackground?: boolean;
}

/** A task or a terminal command while it runs, and the watchers within it. */
export class Running {
  private readonly id = crypto.randomUUID();
  private readonly watchers = new Set<string>();
  private parser?: OutputParser;
  private unread?: { readonly command: CommandLine; readonly execution: vscode.TerminalShellExecution };
  private isOver = false;

  constructor(
    private readonly work: WorkWatcher,
    private readonly start: Start,
  ) {
    const { kind, isOld, isUnheard } = start;
    this.report({ state: kind === 'command' ? 'working' : 'idle', isOld, isUnheard });
  }

  /** Reads the output if the command line, or else `agent`, has a watched word. */
  async listen(command: CommandLine, execution: vscode.TerminalShellExecution, agent = ''): Promise<void> {
    const isWatched =
      this.work.isMonitoring && mentions(`${command.text} ${agent}`, setting(WATCHED_COMMANDS));
    this.unread = isWatched ? undefined : { command, execution };
    if (!isWatched) return;
    const parser = (this.parser = new OutputParser(this.start.kind, command));
    if (command.isQuietWatcher) this.report({ state: 'idle' });
    await readOutput(execution, (piece) => {
      if (!this.isOver) for (const heard of parser.read(piece)) this.take(heard);
    });
  }

  /** An alias or a script has turned out to run an agent, whose title shows when a question is answered. */
  listenFor(agent: string): void {
    if (this.unread) void this.listen(this.unread.command, this.unread.execution, agent);
  }

  end(exitCode: number | undefined): void {
    if (INTERRUPTED.includes(exitCode ?? 0) || (this.start.isBackground && !exitCode)) return this.forget();
    const verdict =
      exitCode === undefined
        ? t('ended')
        : exitCode === 0
          ? t('finished, exit code 0')
          : t('failed, exit code {code}', { code: String(exitCode) });
    this.report({
      name: this.start.wholeName ?? this.start.name,
      kind: 'command',
      state: exitCode ? 'failed' : 'done',
      verdict,
      message: this.parser?.cycles.failureCount,
      isLast: true,
    });
    this.forget();
  }

  forget(): void {
    this.isOver = true;
    for (const id of [this.id, ...this.watchers]) this.work.forget(id);
  }

  private take({ watcher, ...heard }: Heard): void {
    if (!watcher) {
      const isKnown = heard.state === 'waiting' || this.parser?.hasTitles === true || this.watchers.size > 0;
      return this.report({ ...heard, isUnheard: !isKnown && this.start.isUnheard });
    }
    const { tool, prefix } = watcher;
    const id = `${this.id} ${tool} ${prefix ?? ''}`;
    const name = prefix ? `${tool} (${prefix})` : this.start.isTask ? this.start.name : tool;
    this.watchers.add(id);
    // Its watchers stand for it in the list.
    this.report({ state: 'idle' });
    this.report({ ...heard, id, name });
  }

  private report(change: Pick<JobReport, 'state'> & Partial<JobReport>): void {
    const { name, folder, pane, kind, line, aliases, reveal } = this.start;
    const terminal = change.id === undefined ? this.work.terminals.withKey(pane) : undefined;
    const details = terminal && this.work.terminals.detailsOf(terminal);
    // To ignore a command by its name is not to ignore the watchers within it.
    const wording = change.id === undefined ? { line, aliases } : { line };
    this.work.report(
      { id: this.id, name, folder, ...details, kind: this.parser?.kind ?? kind, ...change },
      reveal,
      wording,
    );
  }
}
