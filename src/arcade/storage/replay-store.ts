import { parseJson, readStored } from '../../contract/format';
import { Emitter } from '../../primitives/emitter';
import { dayResultsIn, ranksForItsDay } from '../../records/daily';
import { worthReplaying } from '../../records/history';
import { findRun } from '../../records/records';
import { isFinished } from '../../records/run-record';
import { type Replay, REPLAY_FILE, replayText } from '../../sharing/replay-file';
import { fileNameFor, type Folder, idOfFile } from '../platform/storage';
import type { RecordStore } from './record-store';

/** The replays of the player's own runs, a file for each. None is synced. */
export class ReplayStore {
  /** The finished runs that this window has seen a record of. A replay of any other is never deleted unasked. */
  private readonly known = new Set<string>();
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly folder: Folder,
    private readonly records: RecordStore,
  ) {
    records.onDidChange(() => {
      for (const run of records.current.runs) if (isFinished(run)) this.known.add(run.id);
    });
  }

  /** The ids of the runs that can be watched. */
  async list(): Promise<string[]> {
    return (await this.folder.list()).map(idOfFile);
  }

  /** Whose it is and whether it earns points for its day are as its run's record has them now. */
  async read(id: string): Promise<Replay | undefined> {
    const { value: replay } = readStored(
      REPLAY_FILE.format,
      parseJson((await this.folder.read(fileNameFor(id))) ?? ''),
    );
    const records = this.records.current;
    const run = findRun(records, id);
    if (!replay || !run) return replay;
    const ofItsDay = records.runs.filter(
      ({ game, daily }) => daily && game === run.game && daily.day === run.daily?.day,
    );
    const [attempt] = dayResultsIn(ofItsDay);
    return {
      ...replay,
      player: run.name || replay.player,
      playerId: records.player.id,
      aliases: records.player.aliases,
      namedAt: run.namedAt ?? run.order,
      day: attempt?.id === id && ranksForItsDay(attempt) ? attempt.day : undefined,
    };
  }

  /** Resolves to how many were new. One that is there stays as it is. */
  async add(replays: Readonly<Record<string, Replay>>): Promise<number> {
    const present = new Set(await this.list());
    const added = Object.entries(replays).filter(([id]) => !present.has(id));
    for (const [id, replay] of added) await this.folder.write(fileNameFor(id), replayText(replay));
    if (added.length > 0) this.changed.fire();
    return added.length;
  }

  /** Deletes those of runs that are no longer recent or ranked. */
  async prune(): Promise<void> {
    const present = await this.list();
    const wanted = worthReplaying((await this.records.refresh()).runs);
    if (this.records.isComplete)
      await this.remove(present.filter((id) => this.known.has(id) && !wanted.has(id)));
  }

  async remove(ids: readonly string[]): Promise<void> {
    await Promise.all(ids.map((id) => this.folder.remove(fileNameFor(id))));
    if (ids.length > 0) this.changed.fire();
  }
}
