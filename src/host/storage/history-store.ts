import { parseJson, readStored } from '../../contract/format';
import { type History, HISTORY, type PastRun, withRuns, worthReplaying } from '../../records/history';
import { type Replay, REPLAY_FILE, replayText } from '../../sharing/replay-file';
import { Emitter } from '../../primitives/emitter';
import type { Reporter } from '../reporter';
import { Snapshots } from './copies';
import type { Folder } from './folder';
import { MergedStore } from './merged-store';
import type { Quarantine } from './quarantine';
import type { RecordStore } from './record-store';

/** Every finished run, and the replays of those that are recent or ranked. All of it is in files, and none is synced. */
export class HistoryStore {
  readonly runs: MergedStore<History>;
  private readonly replays: Folder;
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.add;

  constructor(
    storage: { folder(name: string): Folder },
    private readonly records: RecordStore,
    quarantine: Quarantine,
    reporter: Pick<Reporter, 'warn'>,
  ) {
    const snapshots = new Snapshots(storage.folder('history'), (stored) => readStored(HISTORY, stored));
    this.runs = new MergedStore(
      'your history',
      HISTORY,
      { own: [snapshots], earlier: [] },
      quarantine,
      reporter,
    );
    this.replays = storage.folder('replays');
  }

  /** The ids of the runs that can be watched. */
  async watchable(): Promise<string[]> {
    return (await this.replays.list()).map((name) => decodeURIComponent(name.replace(/\.json$/, '')));
  }

  async replay(id: string): Promise<Replay | undefined> {
    const reading = readStored(REPLAY_FILE.format, parseJson((await this.replays.read(fileOf(id))) ?? ''));
    return reading.kind === 'read' ? reading.value : undefined;
  }

  /** Resolves to how many runs and replays were new. The scores must hold these runs already, or their replays may not be kept. */
  async add(
    runs: readonly PastRun[],
    replays: Readonly<Record<string, Replay>>,
  ): Promise<{ runs: number; replays: number }> {
    const present = await this.watchable();
    const before = await this.runs.refresh();
    const wanted = worthReplaying(withRuns(before, runs), this.records.current.scores);
    const added = Object.entries(replays).filter(
      ([id]) => wanted.has(id) && !present.includes(id) && id.length <= LONGEST_ID,
    );
    // The run is listed first, so that another window's pruning never takes its replay for an orphan.
    await this.runs.change((history) => withRuns(history, runs));
    for (const [id, replay] of added) await this.replays.write(fileOf(id), replayText(replay));
    await Promise.allSettled(
      present.filter((id) => !wanted.has(id)).map((id) => this.replays.remove(fileOf(id))),
    );
    this.changed.fire();
    const known = new Set(before.runs.map(({ id }) => id));
    return { runs: this.runs.current.runs.filter(({ id }) => !known.has(id)).length, replays: added.length };
  }

  async clear(): Promise<void> {
    await Promise.all((await this.watchable()).map((id) => this.replays.remove(fileOf(id))));
    await this.runs.change(({ generation }) => ({ ...HISTORY.empty, generation: generation + 1 }));
    this.changed.fire();
  }
}

const LONGEST_ID = 40;

function fileOf(id: string): string {
  return `${encodeURIComponent(id)}.json`;
}
