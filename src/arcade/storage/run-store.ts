import { Emitter } from '../../primitives/emitter';
import { t } from '../../primitives/words';
import { latestFirst, readSavedRun, type SavedRun } from '../../runs/saved-run';
import type { Reporter } from '../platform/platform';
import type { Folder } from '../platform/storage';
import { type Copy, SnapshotFolder } from './backends';
import type { Quarantine } from './quarantine';
import { RetryingWriter } from './retrying-writer';
import type { RunLogs } from './run-logs';

const WHAT = t('a paused game');

/** This workspace's runs that are under way. Each is a file, so that a damaged one takes no other with it. */
export class RunStore {
  /** The last reading found every run. */
  isComplete = false;
  private stored = new Map<string, SavedRun>();
  /** Changes on their way to storage, by id. A run that is to go has no value. */
  private readonly unwritten = new Map<string, SavedRun | undefined>();
  private readonly files: SnapshotFolder<SavedRun>;
  private readonly changed = new Emitter();
  private readonly writer: RetryingWriter;
  private firstRead?: Promise<boolean>;

  readonly onDidChange = this.changed.event;

  constructor(
    folder: Folder,
    readonly logs: RunLogs,
    private readonly quarantine: Quarantine,
    reporter: Reporter,
  ) {
    this.files = new SnapshotFolder(folder, readSavedRun);
    this.writer = new RetryingWriter(
      t('Couldn’t read or save your paused games'),
      () => this.synchronize(),
      reporter,
    );
  }

  /** Until this has run, no stored run is listed. */
  async load(): Promise<void> {
    await (this.firstRead ??= this.writer.request());
  }

  /** Brings in what another window on this workspace has saved. */
  async refresh(): Promise<void> {
    await this.writer.request();
  }

  /** The latest first. */
  get paused(): SavedRun[] {
    return this.all.filter(({ isOver, isScored }) => !isOver && !isScored);
  }

  /** Those whose results have yet to be written. */
  get ended(): SavedRun[] {
    return this.all.filter(({ isOver }) => isOver);
  }

  /** Those that have their results, and wait for the end of their logs. */
  get awaitingFinalSave(): SavedRun[] {
    return this.all.filter(({ isScored }) => isScored);
  }

  /** Whether a change to this run is only in memory as yet. */
  isUnwritten(id: string): boolean {
    return this.unwritten.has(id);
  }

  find(id: string): SavedRun | undefined {
    return this.unwritten.has(id) ? this.unwritten.get(id) : this.stored.get(id);
  }

  /** Resolves to whether it has been written. If not, it is tried again. */
  save(run: SavedRun): Promise<boolean> {
    return this.change(run.id, this.logs.shortened(run));
  }

  remove(id: string): Promise<boolean> {
    return this.change(id, undefined);
  }

  async quarantineRun(id: string): Promise<void> {
    const run = this.find(id);
    if (run)
      await this.quarantine.keep(WHAT, JSON.stringify(run), {
        kind: 'damaged',
        cause: t('it couldn’t be displayed'),
      });
    await this.remove(id);
  }

  dispose(): void {
    this.writer.dispose();
  }

  private get all(): SavedRun[] {
    return latestFirst(
      [...new Map([...this.stored, ...this.unwritten]).values()].filter((run) => run !== undefined),
    );
  }

  private async change(id: string, run: SavedRun | undefined): Promise<boolean> {
    this.unwritten.set(id, run);
    this.changed.fire();
    const worked = await this.writer.request();
    return worked || !this.unwritten.has(id);
  }

  private async synchronize(): Promise<void> {
    const { copies, failure } = await this.files.read();
    this.isComplete = !failure;
    this.adopt(copies.flatMap(({ reading }) => reading.value ?? []));
    for (const [id, run] of [...this.unwritten]) {
      await this.write(
        id,
        run,
        copies.filter(({ reading }) => reading.value?.id === id),
      );
      // A file that could not be read may be of the run that is to go.
      if (this.unwritten.get(id) === run && (run ?? this.isComplete)) this.unwritten.delete(id);
    }
    for (const copy of copies) {
      if (copy.reading.kind !== 'read') await this.quarantine.keep(WHAT, copy.text, copy.reading);
      if (copy.reading.kind === 'damaged') await copy.remove();
    }
    if (failure) throw failure;
  }

  private async write(
    id: string,
    run: SavedRun | undefined,
    copies: readonly Copy<SavedRun>[],
  ): Promise<void> {
    await this.logs.write();
    if (!run) {
      await Promise.all(copies.map((copy) => copy.remove()));
      this.stored.delete(id);
      await this.logs.remove(id);
    } else if (run.savedAt >= (this.stored.get(id)?.savedAt ?? -Infinity)) {
      // If another window has played further, its save is the one that stays.
      await this.files.write(run, copies);
      this.stored.set(id, run);
    }
  }

  /** Of several copies of a run, the latest counts. */
  private adopt(found: readonly SavedRun[]): void {
    const saves = (): string => String(this.all.map(({ id, savedAt }) => [id, savedAt]));
    const before = saves();
    const runs = this.isComplete ? found : [...this.stored.values(), ...found];
    this.stored = new Map(
      latestFirst(runs)
        .reverse()
        .map((run) => [run.id, run]),
    );
    if (saves() !== before) this.changed.fire();
  }
}
