import * as vscode from 'vscode';
import { type Setting, valueOf } from '../../contract/setting';
import { IGNORED_COMMANDS, WATCH_WORK } from '../../settings/general';
import { isAmong } from '../../waiting/job-name';
import { endOf, type JobReport } from '../../waiting/jobs';
import { type Notice, withNotice } from '../../waiting/notices';
import { type Durations, hear, NO_WORK, shownJobs, type ShownWork, type Work } from '../../waiting/work';
import { Emitter } from '../../primitives/emitter';

const DURATIONS_KEY = 'durations';

/** Shows where a job is: its terminal, its cell or its first problem. */
export type Reveal = () => unknown;

export function setting<Asked extends Setting>(asked: Asked): Asked['default'] {
  return valueOf({ [asked.key]: vscode.workspace.getConfiguration('breakArcade').get(asked.key) }, asked);
}

/** The editor would let a workspace's list hide the user's. Both apply. */
function ignoredCommands(whose: 'globalValue' | 'workspaceValue'): readonly string[] {
  const { key } = IGNORED_COMMANDS;
  return valueOf(
    { [key]: vscode.workspace.getConfiguration('breakArcade').inspect(key)?.[whose] },
    IGNORED_COMMANDS,
  );
}

/** Holds what is known of the work. Each source reports to it, and the arcade shows it. */
export class WorkWatcher implements vscode.Disposable {
  /** Set by the arcade, once that has loaded. */
  isOnBreak = (): boolean => false;
  /** The names that have signalled, for the check at the end of connecting one. */
  private readonly signalled = new Set<string>();
  private work: Work;
  private readonly reveals = new Map<string, Reveal>();
  private expiry?: ReturnType<typeof setTimeout>;
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;

  constructor(private readonly workspaceState: vscode.Memento) {
    this.work = { ...NO_WORK, durations: workspaceState.get<Durations>(DURATIONS_KEY, {}) };
  }

  get shown(): ShownWork {
    const notices = this.work.notices.queue.map((notice) => ({
      ...notice,
      canShow: this.revealOf(notice) !== undefined,
    }));
    return {
      jobs: setting(WATCH_WORK) ? shownJobs(this.work, Date.now()) : [],
      notices,
      signalled: [...this.signalled],
    };
  }

  report(report: Omit<JobReport, 'at'> & { readonly at?: number }, reveal?: Reveal, line?: string): void {
    const before = this.work;
    const isIgnored = isAmong(
      [...ignoredCommands('globalValue'), ...ignoredCommands('workspaceValue')],
      report.name,
      line,
    );
    const heard = { at: Date.now(), ...report, ...(isIgnored && { isLast: true, isOld: true }) };
    if (reveal) this.reveals.set(report.id, reveal);
    if (report.kind === 'signal' && !report.isOld) this.signalled.add(report.name);
    this.change(hear(before, heard, setting(WATCH_WORK) && this.isOnBreak()));
    if (this.work.durations !== before.durations)
      void this.workspaceState.update(DURATIONS_KEY, this.work.durations);
  }

  awaitSignal(name: string): void {
    this.signalled.delete(name);
    this.changed.fire();
  }

  tell(news: Omit<Notice, 'id' | 'jobs'>): void {
    this.change({ ...this.work, notices: withNotice(this.work.notices, { ...news, jobs: [] }) });
  }

  /** Takes these notices out of the queue, or else all. */
  dismiss(ids?: readonly number[]): void {
    const { notices } = this.work;
    if (notices.queue.length > 0)
      this.change({
        ...this.work,
        notices: { ...notices, queue: notices.queue.filter(({ id }) => ids?.includes(id) === false) },
      });
  }

  async show(id: number): Promise<void> {
    const notice = this.noticeCalled(id);
    const reveal = notice && this.revealOf(notice);
    this.dismiss([id]);
    await reveal?.();
  }

  async ignore(id: number): Promise<void> {
    const name = this.noticeCalled(id)?.name;
    if (name === undefined) return;
    await vscode.workspace
      .getConfiguration('breakArcade')
      .update(IGNORED_COMMANDS.key, [...ignoredCommands('globalValue'), name], true);
    this.change({ ...this.work, jobs: this.work.jobs.filter((job) => job.name !== name) });
    this.dismiss(this.work.notices.queue.flatMap((notice) => (notice.name === name ? notice.id : [])));
  }

  dispose(): void {
    clearTimeout(this.expiry);
  }

  private noticeCalled(id: number): Notice | undefined {
    return this.work.notices.queue.find((notice) => notice.id === id);
  }

  /** A signal does not say where its agent is, but a terminal may be running something of that name. */
  private revealOf({ jobs, name }: Notice): Reveal | undefined {
    const namesakes = this.work.jobs.flatMap((job) => (job.name === name ? job.id : []));
    return [...jobs, ...namesakes].flatMap((job) => this.reveals.get(job) ?? [])[0];
  }

  private change(work: Work): void {
    this.work = work;
    const inUse = new Set([
      ...work.jobs.map(({ id }) => id),
      ...work.notices.queue.flatMap(({ jobs }) => jobs),
    ]);
    for (const id of this.reveals.keys()) if (!inUse.has(id)) this.reveals.delete(id);

    clearTimeout(this.expiry);
    const nextEnd = Math.min(...work.jobs.map(endOf).filter((end) => end > Date.now()));
    if (nextEnd < Infinity) this.expiry = setTimeout(() => this.change(this.work), nextEnd - Date.now() + 1);
    this.changed.fire();
  }
}
