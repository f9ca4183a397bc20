import type { Memento } from 'vscode';
import { parseJson, readStored } from '../../contract/format';
import { canonical } from '../../records/merging';
import {
  mergeRecords,
  NO_RECORDS,
  Records,
  RECORDS_VERSION,
  salvageRecords,
  type Scores,
} from '../../records/records';
import { Listeners } from '../listeners';
import type { Reporter } from '../reporter';
import type { Folder } from './folder';
import { Persistence } from './persistence';
import type { Quarantine } from './quarantine';

export const RECORDS_KEY = 'records';
const MOST_LISTINGS = 20;

type Change = (records: Records) => Records;
/** Notes a step's failure, and goes on with another value. */
type Tried = <Value>(step: PromiseLike<Value>, otherwise: Value) => PromiseLike<Value>;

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
    private readonly quarantine: Quarantine,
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

  /** Every step is tried even if another fails: either copy is enough to keep a result. */
  private async synchronise(): Promise<void> {
    const failures: unknown[] = [];
    const tried: Tried = (step, otherwise) =>
      step.then(undefined, (error: unknown) => {
        failures.push(error);
        return otherwise;
      });

    const mirrored = this.memento.get(RECORDS_KEY);
    const mayMirror = mirrored === undefined || (await tried(this.absorb(mirrored), false));
    const merged = await this.absorbSnapshots(tried);
    this.applyChanges();

    const text = this.published;
    const isBlank = merged.size === 0 && mirrored === undefined && text === canonical(NO_RECORDS);
    const upToDate = merged.size === 1 && [...merged.values()].includes(text);
    const mirrors = mayMirror && canonical(mirrored) !== text;
    if (!isBlank) {
      await Promise.all([
        upToDate || tried(this.replaceSnapshots([...merged.keys()], text), undefined),
        mirrors && tried(this.memento.update(RECORDS_KEY, JSON.parse(text)), undefined),
      ]);
    }
    if (failures.length > 0) throw failures[0];
  }

  private applyChanges(): void {
    for (const change of this.changes.splice(0)) this.records = change(this.records);
    const text = canonical(this.records);
    if (text === this.published) return;
    this.published = text;
    this.changed.fire();
  }

  private async replaceSnapshots(names: readonly string[], text: string): Promise<void> {
    await this.snapshots.write(`${Date.now()}-${crypto.randomUUID()}.json`, text);
    await Promise.all(names.map((name) => this.snapshots.remove(name)));
  }

  /** Resolves to the text of each file that may now be replaced. */
  private async absorbSnapshots(tried: Tried): Promise<Map<string, string>> {
    const merged = new Map<string, string>();
    // A file that vanishes has gone into a new one, which only another listing shows.
    for (let listing = 0, vanished = true; vanished && listing < MOST_LISTINGS; listing++) {
      vanished = false;
      for (const name of await tried(this.snapshots.list(), [])) {
        const text =
          merged.get(name) ?? (await tried<string | undefined | null>(this.snapshots.read(name), null));
        vanished ||= text === undefined;
        if (typeof text !== 'string') continue;
        if (text === this.published || (await tried(this.absorb(parseJson(text)), false)))
          merged.set(name, text);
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
    if (reading.kind !== 'read')
      await this.quarantine.keep('a copy of your scores and packs', stored, reading);
    return reading.kind !== 'newer';
  }
}
