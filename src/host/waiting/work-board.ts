import * as vscode from 'vscode';
import { Emitter, type Subscription } from '../../primitives/emitter';
import { t } from '../../primitives/words';
import { IGNORED_COMMANDS, PAUSE_WHEN_WORK_ENDS } from '../../settings/general';
import { jobName } from '../../waiting/command-line';
import type { JobEvent } from '../../waiting/job-events';
import { expiryOf, isAgentSignal, isFromSignal, type Job } from '../../waiting/jobs';
import { isStillRelevant, NO_NOTICES, type Notice, withJobEvent } from '../../waiting/notices';
import { SILENCE_MS } from '../../waiting/presence';
import { isWorthShowing, orphansAmong, provenSourceOf, type Row, rowsOf } from '../../waiting/rows';
import {
  type JobLocation,
  jobTitle,
  locationOf,
  shownJob,
  type ShownJob,
  shownNotice,
  type ShownWork,
  whichOf,
} from '../../waiting/shown';
import { nextNeedingYou } from '../../waiting/status';
import { allJobs } from '../../waiting/windows';
import type { WindowJobs } from '../../waiting/work';
import { plainLabel } from '../adapters/plain-text';
import { askWhere, type Choice, tellOutside, terminalChoices } from './ask-where';
import type { OtherWindows } from './other-windows';
import { ignoredCommands, isIgnored, ownFolder, setting, type WorkWatcher } from './work-watcher';

const RECHECK_MS = 2000;
const MESSAGE_MS = 4000;

type Subject = Pick<Job, 'id' | 'name' | 'folder' | 'window'>;
/** Shows a job, or asks where it is. */
type Route = () => unknown;

/** The work of every window, as the arcade shows it, and the notices for someone on a break. */
export class WorkBoard implements vscode.Disposable {
  /** The most pressing first, without what is ignored or dismissed. */
  rows: readonly Row[] = [];
  private jobs: readonly Job[] = [];
  /** When each of these jobs was dismissed. It comes back with its next report. */
  private readonly dismissedAt = new Map<string, number>();
  private visited?: Job;
  private notices = NO_NOTICES;
  /** By window, the number of the last event that was taken in. */
  private readonly taken = new Map<string | undefined, number>();
  /** When the last break ended, or this window started. An earlier event makes no notice. */
  private workedUntil: number;
  private awaitedSince = 0;
  private expiry?: ReturnType<typeof setTimeout>;
  private readonly subscriptions: Subscription[];
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;

  constructor(
    readonly own: WorkWatcher,
    private readonly others: OtherWindows,
    private readonly player: { readonly isOnBreak: boolean; readonly isArcadeVisible: boolean },
  ) {
    this.workedUntil = own.clock.now();
    this.subscriptions = [own.onDidChange, others.onDidChange, vscode.workspace.onDidChangeConfiguration].map(
      (event) => event(() => this.update()),
    );
    this.subscriptions.push(others.onDidRequest((job) => void this.showJob(job)));
    this.update();
  }

  get isPlayerOnBreak(): boolean {
    return this.player.isOnBreak && this.player.isArcadeVisible;
  }

  get shown(): ShownWork {
    const jobs = this.rows.flatMap((row) => row.jobs);
    const listed = setting(PAUSE_WHEN_WORK_ENDS) ? this.rows.filter(isWorthShowing) : [];
    return {
      jobs: listed.map((row) => this.shownJob(row)),
      notices: this.notices.queue
        .filter((notice) => isStillRelevant(notice, jobs, this.rows))
        .map((notice) => shownNotice(notice, this.locationOf(this.subjectOf(notice)))),
      // An entry may be a whole command line.
      ignored: ignoredCommands('globalValue').map((entry) => ({ entry, name: jobName(entry) })),
      signaled: this.jobs
        .filter((job) => isFromSignal(job) && !job.isOld && job.at >= this.awaitedSince)
        .map(({ name }) => name),
    };
  }

  shownJob(row: Row): ShownJob {
    return shownJob(row, this.locationOf(row.lead), this.own.clock.now());
  }

  /** For the check at the end of connecting an agent. */
  awaitSignal(): void {
    this.awaitedSince = this.own.clock.now();
    this.changed.fire();
  }

  tellTimeUp(name: string): void {
    const event = { job: 'break', source: 'command', kind: 'time-up', verdict: t('is over') } as const;
    this.notices = withJobEvent(this.notices, {
      ...event,
      name,
      folder: ownFolder(),
      at: this.own.clock.now(),
    });
    this.changed.fire();
  }

  /** Takes these notices out of the queue, or else all, at the end of a break. */
  dismiss(ids?: readonly number[]): void {
    const { queue } = this.notices;
    if (!ids) this.workedUntil = this.own.clock.now();
    this.notices = { ...this.notices, queue: queue.filter(({ id }) => ids?.includes(id) === false) };
    if (queue.length > 0) this.changed.fire();
  }

  async show(id: number): Promise<void> {
    const notice = this.notices.queue.find((queued) => queued.id === id);
    this.dismiss([id]);
    if (notice) await this.routeTo(this.subjectOf(notice))?.();
  }

  async showJob(id: string): Promise<void> {
    const job = this.jobs.find((listed) => listed.id === id);
    // A job that has ended is no longer listed, but its terminal can still be shown.
    const route = job ? this.routeTo(job) : this.own.revealOf(id);
    if (route) await route();
    else if (job) tellOutside(jobTitle({ name: job.name, ...this.locationOf(job) }));
  }

  async showNextNeedingYou(): Promise<void> {
    this.visited = nextNeedingYou(this.rows, this.visited);
    if (this.visited) await this.showJob(this.visited.id);
    else vscode.window.setStatusBarMessage(t('Nothing needs you right now.'), MESSAGE_MS);
  }

  dismissJob(id: string): void {
    const jobs = this.rows.find(({ lead }) => lead.id === id)?.jobs ?? [];
    for (const job of jobs) this.dismissedAt.set(job.id, this.own.clock.now());
    for (const job of jobs) this.own.discard(job.id);
    this.update();
  }

  async ignore(id: number): Promise<void> {
    const name = this.notices.queue.find((queued) => queued.id === id)?.event.name;
    if (name === undefined) return;
    await vscode.workspace
      .getConfiguration('breakArcade')
      .update(IGNORED_COMMANDS.key, [...ignoredCommands('globalValue'), name], true);
    this.dismiss(this.notices.queue.filter(({ event }) => event.name === name).map((notice) => notice.id));
    this.changed.fire();
  }

  dispose(): void {
    clearTimeout(this.expiry);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  /** Of the sources that told of a notice, one that knows its terminal is the surest. */
  private subjectOf({ event, told }: Notice): Subject {
    const { job, name, folder, window } = told.find(({ pane }) => pane !== undefined) ?? event;
    return this.jobs.find(({ id }) => id === job) ?? { id: job, name, folder, window };
  }

  private locationOf(subject: Subject): JobLocation {
    const { id, folder, window } = subject;
    const lead = this.rows.find(({ jobs }) => jobs.some((job) => job.id === id))?.lead ?? subject;
    const canShow = this.routeTo(subject) !== undefined;
    const location = locationOf(lead.folder ?? folder, this.others.nameOf(window), ownFolder(), canShow);
    return { ...location, which: whichOf(id, this.rows) };
  }

  private routeTo(subject: Subject): Route | undefined {
    const job = this.jobs.find(({ id }) => id === subject.id);
    const source = job && provenSourceOf(job, this.jobs);
    if (job && !source && isAgentSignal(job)) {
      const choices = this.choicesFor(job);
      const title = (): string => jobTitle({ name: job.name, ...this.locationOf(job) });
      return choices.length > 0 ? () => askWhere(title(), choices) : undefined;
    }
    const { id, window } = source ?? subject;
    if (window === undefined) return this.own.revealOf(id);
    return this.others.isOpen(window) ? () => this.others.show(window, id) : undefined;
  }

  private choicesFor(job: Job): Choice[] {
    const windows = this.others.all
      .filter(({ id }) => this.others.isOpen(id))
      .map(({ id, name }) => ({
        label: `$(window) ${plainLabel(name)}`,
        description: t('another window'),
        go: () => this.others.show(id, job.id),
      }));
    return [...terminalChoices(job, this.jobs, this.own.terminals), ...windows];
  }

  private update(): void {
    const now = this.own.clock.now();
    const before = this.rows;
    const others = this.others.all;
    this.jobs = allJobs(
      this.own.work.jobs,
      others.filter(({ id }) => this.others.isOpen(id)),
      now,
    ).filter((job) => expiryOf(job) > now);
    for (const [id, dismissedAt] of this.dismissedAt)
      if (!this.jobs.some((job) => job.id === id && job.at <= dismissedAt)) this.dismissedAt.delete(id);
    this.rows = rowsOf(this.jobs.filter(({ id, name }) => !this.dismissedAt.has(id) && !isIgnored(name)));
    this.queueNotices(this.own.work.news, undefined);
    for (const { id, news } of others) this.queueNotices(news, id);

    clearTimeout(this.expiry);
    const ends = [...this.jobs.map(expiryOf), ...others.map(({ at }) => at + SILENCE_MS)];
    // A notice's window may close without a word.
    if (this.notices.queue.some(({ event }) => event.window && this.others.isOpen(event.window)))
      ends.push(now + RECHECK_MS);
    const nextEnd = Math.min(...ends.filter((end) => end > now));
    if (nextEnd < Infinity) this.expiry = setTimeout(() => this.update(), nextEnd - now + 1);
    // Discarding reports a change, which must not start another update within this one.
    for (const { id } of orphansAmong(this.jobs, before)) queueMicrotask(() => this.own.discard(id));
    this.changed.fire();
  }

  private queueNotices(all: WindowJobs['news'], window: string | undefined): void {
    const fresh = all.filter(({ number }) => number > (this.taken.get(window) ?? 0));
    const isWanted = ({ at, name }: JobEvent): boolean =>
      at >= this.workedUntil && this.isPlayerOnBreak && setting(PAUSE_WHEN_WORK_ENDS) && !isIgnored(name);
    for (const event of fresh) {
      this.taken.set(window, event.number);
      // Another window may have said which terminal a signal comes from.
      const pane = event.pane ?? this.jobs.find(({ id }) => id === event.job)?.pane;
      if (isWanted(event)) this.notices = withJobEvent(this.notices, { ...event, pane, window });
    }
  }
}
