import type { Memento } from 'vscode';
import { latestFirst, type RunHeader } from '../../runs/checkpoint';
import { type Plan, sameSlot } from '../../runs/plan';
import { readSavedRun, type SavedRun } from '../../runs/saved-run';
import { Emitter } from '../../primitives/emitter';
import type { Reporter } from '../reporter';
import { type Copy, Snapshots, StateKey } from './copies';
import type { Folder } from './folder';
import { Persistence } from './persistence';
import type { Quarantine } from './quarantine';

/** Counted for each game, so that half-done puzzles never push out a long Marathon. */
export const MOST_RUNS_A_GAME = 20;
const WHAT = 'a paused game';
/** Version 1 kept each run under a key of the workspace's state. */
const EARLIER_KEY_PREFIX = 'run.';

/** This workspace's paused runs. Each is a file, so that a damaged one takes no other with it. */
export class RunStore {
  private stored = new Map<string, SavedRun>();
  /** Changes on their way to storage, by id. A run that is to go has no value. */
  private readonly unwritten = new Map<string, SavedRun | undefined>();
  private readonly files: Snapshots<SavedRun>;
  private readonly earlierKeys = new Map<string, StateKey<SavedRun>>();
  private readonly changed = new Emitter();
  private readonly persistence: Persistence;
  private firstRead?: Promise<boolean>;
  private homeOf = (plan: Plan): Plan => plan;

  readonly onDidChange = this.changed.add;

  constructor(
    folder: Folder,
    private readonly workspaceState: Memento,
    private readonly quarantine: Quarantine,
    reporter: Pick<Reporter, 'warn'>,
  ) {
    this.files = new Snapshots(folder, readSavedRun);
    this.persistence = new Persistence('your paused game', () => this.synchronise(), reporter);
  }

  /** Until this has run, no stored run is listed. */
  async load(): Promise<void> {
    await (this.firstRead ??= this.persistence.request());
  }

  /** Brings in what another window on this workspace has saved. */
  async refresh(): Promise<void> {
    await this.persistence.request();
  }

  /** The latest first. */
  list(): SavedRun[] {
    return latestFirst(
      [...new Map([...this.stored, ...this.unwritten]).values()].filter((run) => run !== undefined),
    ).map((run) => ({ ...run, plan: this.homeOf(run.plan) }));
  }

  /** Lists each run under the mode and table that this gives for its plan. */
  rehome(homeOf: (plan: Plan) => Plan): void {
    const modes = (): string => String(this.list().map(({ plan }) => [plan.mode, plan.table]));
    const before = modes();
    this.homeOf = homeOf;
    if (modes() !== before) this.changed.fire();
  }

  find(id: string): SavedRun | undefined {
    return this.unwritten.has(id) ? this.unwritten.get(id) : this.stored.get(id);
  }

  /** The runs that must go if this one is kept: that of its mode, and the oldest beyond the limit. */
  displacedBy({ id, plan }: RunHeader): SavedRun[] {
    const others = this.list().filter((run) => run.id !== id && run.plan.game === plan.game);
    const replaced = others.filter((run) => sameSlot(run.plan, plan));
    return [...replaced, ...others.filter((run) => !replaced.includes(run)).slice(MOST_RUNS_A_GAME - 1)];
  }

  save(run: SavedRun): Promise<boolean> {
    return this.change(run.id, run);
  }

  remove(id: string): Promise<boolean> {
    return this.change(id, undefined);
  }

  async setAside(id: string): Promise<void> {
    const run = this.find(id);
    if (run) await this.quarantine.keep(WHAT, run, { kind: 'unreadable', cause: 'it could not be shown' });
    await this.remove(id);
  }

  dispose(): void {
    this.persistence.dispose();
  }

  private change(id: string, run: SavedRun | undefined): Promise<boolean> {
    this.unwritten.set(id, run);
    this.changed.fire();
    return this.persistence.request();
  }

  private async synchronise(): Promise<void> {
    const [files, earlier] = await Promise.all([this.files.read(), this.earlierCopies()]);
    this.adopt(
      [...files, ...earlier].flatMap(({ reading }) => (reading.kind === 'read' ? reading.value : [])),
    );
    for (const [id, run] of [...this.unwritten]) {
      const isIts = ({ reading }: Copy<SavedRun>): boolean =>
        reading.kind === 'read' && reading.value.id === id;
      if (run) await this.files.write(run, files.filter(isIts));
      else await Promise.all([...files, ...earlier].filter(isIts).map((copy) => copy.remove()));
      if (run) this.stored.set(id, run);
      else this.stored.delete(id);
      if (this.unwritten.get(id) === run) this.unwritten.delete(id);
    }
    for (const copy of [...files, ...earlier]) {
      if (copy.reading.kind !== 'read') await this.quarantine.keep(WHAT, copy.stored, copy.reading);
      if (copy.reading.kind === 'unreadable') await copy.remove();
    }
  }

  /** Of several copies of a run, the latest counts. */
  private adopt(found: readonly SavedRun[]): void {
    const saves = (): string => String(this.list().map(({ id, savedAt }) => [id, savedAt]));
    const before = saves();
    this.stored = new Map(
      latestFirst(found)
        .reverse()
        .map((run) => [run.id, run]),
    );
    if (saves() !== before) this.changed.fire();
  }

  private async earlierCopies(): Promise<Copy<SavedRun>[]> {
    for (const key of this.workspaceState.keys()) {
      if (!key.startsWith(EARLIER_KEY_PREFIX) || this.earlierKeys.has(key)) continue;
      this.earlierKeys.set(key, new StateKey(this.workspaceState, key, readSavedRun));
    }
    return (await Promise.all([...this.earlierKeys.values()].map((key) => key.read()))).flat();
  }
}
