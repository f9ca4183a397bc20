import * as vscode from 'vscode';
import { type Setting, valueOf } from '../../contract/setting';
import { IGNORED_COMMANDS, PAUSE_WHEN_WORK_ENDS, WORK_STATUS } from '../../settings/general';
import { Emitter } from '../../primitives/emitter';
import { isAmong } from '../../waiting/command-line';
import type { Job, JobReport } from '../../waiting/jobs';
import { isDormant } from '../../waiting/presence';
import { SteadyClock } from '../../waiting/steady-clock';
import { type Durations, withJobReport, NO_JOBS, type WindowJobs } from '../../waiting/work';
import { fileNameOf } from '../files';
import { type PaneDetails, Terminals } from './terminals';

const DURATIONS_KEY = 'durations';
const OPENED_KEY = 'lastOpened';
const AGENTS_KEY = 'hasAgents';
const OPENED_WITHIN_MS = 3_600_000;

/** Shows where a job is: its terminal, its cell or its first problem. */
export type Reveal = () => unknown;

/** What can be done with a job, as its source provides. */
interface JobActions {
  readonly reveal?: Reveal;
  /** Removes the job at its source, so that it stays away. */
  readonly discard?: () => unknown;
}

export function setting<Asked extends Setting>(asked: Asked): Asked['default'] {
  return valueOf({ [asked.key]: vscode.workspace.getConfiguration('breakArcade').get(asked.key) }, asked);
}

/** The editor would let a workspace's list hide the user's. Both apply. */
export function ignoredCommands(whose: 'globalValue' | 'workspaceValue'): readonly string[] {
  const { key } = IGNORED_COMMANDS;
  return valueOf(
    { [key]: vscode.workspace.getConfiguration('breakArcade').inspect(key)?.[whose] },
    IGNORED_COMMANDS,
  );
}

/** What else the ignored commands are compared with. It may hold a secret, and goes no further. */
export interface Wording {
  /** The command line or the task's label. */
  readonly line?: string;
  readonly aliases?: readonly string[];
}

export function isIgnored(name: string, { line, aliases = [] }: Wording = {}): boolean {
  const entries = [...ignoredCommands('globalValue'), ...ignoredCommands('workspaceValue')];
  return isAmong(entries, [name, ...aliases], line);
}

/** The name of the folder where a job runs, unless it says otherwise. */
export function ownFolder(): string | undefined {
  const root = vscode.workspace.workspaceFolders?.[0];
  return root && fileNameOf(root.uri);
}

/** Keeps this window's jobs. Each source reports to it. */
export class WorkWatcher {
  /** Tells this window from the others. */
  readonly id: string = crypto.randomUUID();
  /** Every time of a job or a notice in this window is by this clock. */
  readonly clock = new SteadyClock(
    () => Date.now(),
    () => performance.now(),
  );
  work: WindowJobs;
  private readonly actions = new Map<string, JobActions>();
  readonly terminals = new Terminals();
  /** In a remote window the extension may run locally, and so on another machine than its terminals. */
  readonly isApartFromTerminals: boolean;
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly states: Pick<vscode.ExtensionContext, 'workspaceState' | 'globalState' | 'extension'>,
  ) {
    this.isApartFromTerminals =
      vscode.env.remoteName !== undefined && states.extension.extensionKind === vscode.ExtensionKind.UI;
    this.work = { ...NO_JOBS, durations: states.workspaceState.get<Durations>(DURATIONS_KEY, {}) };
    // The two weeks also run from installing.
    if (this.lastOpenedAt === 0) this.noteOpened();
  }

  /** Whether an agent has been connected, or has signaled since one was last disconnected. */
  get hasAgents(): boolean {
    return this.states.globalState.get(AGENTS_KEY, false);
  }

  set hasAgents(has: boolean) {
    if (has === this.hasAgents) return;
    void this.states.globalState.update(AGENTS_KEY, has);
    this.changed.fire();
  }

  get isDormant(): boolean {
    return !this.hasAgents && isDormant(this.lastOpenedAt, Date.now());
  }

  /** Whether anything would show or pause for this window's work. */
  get isMonitoring(): boolean {
    const status = setting(WORK_STATUS);
    const isCounted = status === 'all' || (status === 'agents' && this.hasAgents);
    return !this.isDormant && (isCounted || setting(PAUSE_WHEN_WORK_ENDS));
  }

  private get lastOpenedAt(): number {
    return this.states.globalState.get(OPENED_KEY, 0);
  }

  noteOpened(): void {
    if (Date.now() - this.lastOpenedAt < OPENED_WITHIN_MS) return;
    void this.states.globalState.update(OPENED_KEY, Date.now());
    this.changed.fire();
  }

  report(report: Omit<JobReport, 'at'> & { readonly at?: number }, reveal?: Reveal, wording?: Wording): void {
    const before = this.work;
    const folder = report.folder ?? (report.isMachineWide ? undefined : ownFolder());
    const unwanted = isIgnored(report.name, wording) && { isLast: true, isOld: true };
    this.work = withJobReport(before, { at: this.clock.now(), ...report, folder, ...unwanted });

    if (reveal) this.attach(report.id, { reveal });
    const inUse = new Set([...this.work.jobs.map(({ id }) => id), ...this.work.news.map(({ job }) => job)]);
    for (const { id } of [...before.jobs, ...before.news.map(({ job }) => ({ id: job })), report])
      if (!inUse.has(id)) this.actions.delete(id);
    if (this.work.durations !== before.durations)
      void this.states.workspaceState.update(DURATIONS_KEY, this.work.durations);
    this.changed.fire();
  }

  /** For a source whose job has gone. It makes no notice. */
  forget(id: string): void {
    const job = this.work.jobs.find((listed) => listed.id === id);
    if (job) this.report({ ...job, at: this.clock.now(), state: 'idle', isLast: true });
  }

  /** Changes what is known of a job's terminal, which is no news. */
  amend(id: string, details: PaneDetails): void {
    const amended = (job: Job): Job => (job.id === id ? { ...job, ...details } : job);
    this.work = { ...this.work, jobs: this.work.jobs.map(amended) };
    this.changed.fire();
  }

  attach(id: string, actions: JobActions): void {
    this.actions.set(id, { ...this.actions.get(id), ...actions });
  }

  discard(id: string): void {
    this.actions.get(id)?.discard?.();
  }

  revealOf(job: string): Reveal | undefined {
    return this.actions.get(job)?.reveal;
  }
}
