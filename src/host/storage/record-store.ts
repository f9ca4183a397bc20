import type { Memento } from 'vscode';
import { canonical } from '../../records/merging';
import {
  mergeRecords,
  NO_RECORDS,
  Records,
  RECORDS_VERSION,
  salvageRecords,
  type Scores,
} from '../../records/records';
import { parseJson, readStored } from '../../records/stored';
import { uniqueId } from '../ids';
import { Listeners } from '../listeners';
import type { Reporter } from '../reporter';
import type { Attic } from './attic';
import type { Folder } from './folder';
import { Persistence } from './persistence';

export const RECORDS_KEY = 'records';
const MOST_LISTINGS = 20;

type Change = (records: Records) => Records;

/**
 * The records that all windows share. `globalState` drops writes when two windows are open, so each write is
 * also a new snapshot file, and only the files that went into it are deleted.
 */
export class RecordStore {
  private records = NO_RECORDS;
  private published = canonical(NO_RECORDS);
  private readonly changes: Change[] = [];
  private readonly changed = new Listeners();
  private readonly persistence: Persistence;
  private firstRead?: Promise<boolean>;

  readonly onDidChange = this.changed.add;

  constructor(
    private readonly memento: Memento,
    private readonly snapshots: Folder,
    private readonly attic: Attic,
    reporter: Pick<Reporter, 'warn'>,
  ) {
    this.persistence = new Persistence('scores and packs', () => this.synchronise(), reporter);
  }

  get current(): Records {
    return this.records;
  }

  /** The records, read from storage only the first time. */
  async load(): Promise<Records> {
    await (this.firstRead ??= this.persistence.request());
    return this.records;
  }

  /** The records, with whatever other windows and machines have written. */
  async refresh(): Promise<Records> {
    await this.persistence.request();
    return this.records;
  }

  /** Applies a change to the latest records. If it resolves to false, the change is only in memory as yet. */
  change(change: Change): Promise<boolean> {
    this.changes.push(change);
    return this.persistence.request();
  }

  changeScores(change: (scores: Scores) => Scores): Promise<boolean> {
    return this.change((records) => ({ ...records, scores: change(records.scores) }));
  }

  dispose(): void {
    this.persistence.dispose();
  }

  private async synchronise(): Promise<void> {
    const mirrored = this.memento.get(RECORDS_KEY);
    let mayMirror: boolean;
    let merged: Map<string, string>;
    try {
      mayMirror = mirrored === undefined || (await this.absorb(mirrored));
      merged = await this.absorbSnapshots();
    } finally {
      this.applyChanges();
    }

    const text = this.published;
    if (merged.size === 0 && mirrored === undefined && text === canonical(NO_RECORDS)) return;
    const upToDate = merged.size === 1 && [...merged.values()].includes(text);
    const mirrors = mayMirror && canonical(mirrored) !== text;
    // Both are tried even if one fails: either copy is enough to keep a result.
    await Promise.all([
      upToDate || this.replaceSnapshots([...merged.keys()], text),
      mirrors && this.memento.update(RECORDS_KEY, JSON.parse(text)),
    ]);
  }

  private applyChanges(): void {
    for (const change of this.changes.splice(0)) this.records = change(this.records);
    const text = canonical(this.records);
    if (text === this.published) return;
    this.published = text;
    this.changed.fire();
  }

  private async replaceSnapshots(names: readonly string[], text: string): Promise<void> {
    await this.snapshots.write(`${Date.now()}-${uniqueId()}.json`, text);
    await Promise.all(names.map((name) => this.snapshots.remove(name)));
  }

  /** Resolves to the text of each file that may now be replaced. */
  private async absorbSnapshots(): Promise<Map<string, string>> {
    const merged = new Map<string, string>();
    // A file that vanishes has gone into a new one, which only another listing shows.
    for (let listing = 0, vanished = true; vanished && listing < MOST_LISTINGS; listing++) {
      vanished = false;
      for (const name of await this.snapshots.list()) {
        const text = merged.get(name) ?? (await this.snapshots.read(name));
        if (text === undefined) vanished = true;
        else if (text === this.published || (await this.absorb(parseJson(text)))) merged.set(name, text);
      }
    }
    return merged;
  }

  /** Resolves to whether the stored value may now be replaced. */
  private async absorb(stored: unknown): Promise<boolean> {
    const reading = readStored(Records, RECORDS_VERSION, stored);
    if (reading.kind !== 'newer') {
      this.records = mergeRecords(
        this.records,
        reading.kind === 'read' ? reading.value : salvageRecords(stored),
      );
    }
    if (reading.kind !== 'read') await this.attic.keep('a copy of your scores and packs', stored, reading);
    return reading.kind !== 'newer';
  }
}
