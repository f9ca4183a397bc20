import { t } from '../../primitives/words';
import { WATCH_WORK, WATCHED_COMMANDS } from '../../settings/general';
import { type Heard, Hearing } from '../../waiting/hearing';
import { type JobReport, mentions } from '../../waiting/jobs';
import { type Reveal, setting, type WorkWatcher } from './work-watcher';

export interface Start extends Pick<JobReport, 'name' | 'folder' | 'kind' | 'isOld' | 'isUnheard'> {
  /** The command line or the task's label. It is compared with the ignored ones, and goes no further. */
  readonly line?: string;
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
  private hearing?: Hearing;
  private isOver = false;

  constructor(
    private readonly work: WorkWatcher,
    private readonly start: Start,
  ) {
    const { kind, isOld, isUnheard } = start;
    this.report({ state: kind === 'command' ? 'working' : 'idle', isOld, isUnheard });
  }

  /** The editor keeps all that is read until the command ends, so only what is asked for is read. */
  async listen(commandLine: string, read: () => AsyncIterable<string>): Promise<void> {
    if (!setting(WATCH_WORK) || this.work.isDormant || !mentions(commandLine, setting(WATCHED_COMMANDS)))
      return;
    const hearing = (this.hearing = new Hearing(this.start.kind, commandLine));
    // It prints nothing of its own until something happens.
    if (/\bnode\s(.*\s)?--watch\b/.test(commandLine)) this.report({ state: 'idle' });
    for await (const chunk of read())
      if (!this.isOver) for (const heard of hearing.read(chunk)) this.take(heard);
  }

  end(exitCode: number | undefined): void {
    if (this.start.isBackground && !exitCode) return this.forget();
    const verdict =
      exitCode === undefined
        ? t('ended')
        : exitCode === 0
          ? t('finished, exit 0')
          : t('failed, exit {code}', { code: String(exitCode) });
    this.report({
      kind: 'command',
      state: exitCode ? 'failed' : 'done',
      verdict,
      message: this.hearing?.cycles.failureCount,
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
      const isKnown = heard.state === 'waiting' || this.hearing?.hasTitles === true || this.watchers.size > 0;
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

  private report(news: Pick<JobReport, 'state'> & Partial<JobReport>): void {
    const { name, folder, kind, line, reveal } = this.start;
    this.work.report({ id: this.id, name, folder, kind: this.hearing?.kind ?? kind, ...news }, reveal, line);
  }
}
