import type { Mergeable } from '../../contract/merging';
import { Emitter } from '../../primitives/emitter';
import { t } from '../../primitives/words';
import type { Copy, Keeper } from './copies';
import { Persistence, type Warner } from './persistence';
import type { Quarantine } from './quarantine';

/** What every store needs beside its files. */
export interface Upkeep {
  readonly quarantine: Quarantine;
  readonly reporter: Warner;
  /** Lets other extensions run. Each step with a year's records takes tens of milliseconds. */
  rest(this: void): Promise<void>;
}

/** A value that several windows change. To change it is to read every copy, merge them, and write the result. */
export class MergedStore<Value> {
  /** The last reading found every copy. Until then, that something is missing from the value proves nothing. */
  isWhole = false;
  private value: Value;
  private text: string;
  private readonly changes: ((value: Value) => Value)[] = [];
  private readonly merged = new WeakSet<Copy<Value>>();
  /** How many changes have been asked for, and how many of those are in a file. */
  private readonly count = { asked: 0, written: 0 };
  private readonly changed = new Emitter();
  private readonly persistence: Persistence;
  private firstRead?: Promise<boolean>;

  readonly onDidChange = this.changed.event;

  constructor(
    /** For messages: "your scores and packs". */
    private readonly what: string,
    private readonly format: Mergeable<Value>,
    /** The first keeps all of the value, and the others may keep a part. */
    private readonly keepers: readonly Keeper<Value>[],
    private readonly upkeep: Upkeep,
  ) {
    [this.value, this.text] = [format.empty, JSON.stringify(format.empty)];
    this.persistence = new Persistence(
      t('Could not read or save {what}', { what }),
      () => this.synchronise(),
      upkeep.reporter,
    );
  }

  get current(): Value {
    return this.value;
  }

  /** The value, read from storage only the first time. */
  async load(): Promise<Value> {
    await (this.firstRead ??= this.persistence.request());
    return this.value;
  }

  /** The value, with whatever other windows and machines have written. */
  async refresh(): Promise<Value> {
    await this.persistence.request();
    return this.value;
  }

  /** Applies a change to the latest value. If it resolves to false, the change is only in memory as yet. */
  async change(change: (value: Value) => Value): Promise<boolean> {
    this.changes.push(change);
    const number = ++this.count.asked;
    await this.persistence.request();
    return this.count.written >= number;
  }

  dispose(): void {
    this.persistence.dispose();
  }

  private async synchronise(): Promise<void> {
    const found = await Promise.all(
      this.keepers.map(async (keeper) => ({ keeper, ...(await keeper.read()) })),
    );
    this.isWhole = found.every(
      ({ copies, failure }) => !failure && copies.every(({ reading }) => reading.kind !== 'newer'),
    );
    let latest = this.value;
    for (const copy of found.flatMap(({ copies }) => copies)) {
      const { value } = copy.reading;
      if (value === undefined || value === latest || this.merged.has(copy)) continue;
      await this.upkeep.rest();
      latest = this.format.merge(latest, value);
      this.merged.add(copy);
    }
    const { asked } = this.count;
    this.publish(this.changes.splice(0).reduce((value, change) => change(value), latest));

    // Every keeper is written to, even if another fails.
    const failures = found.flatMap(({ failure }) => failure ?? []);
    for (const { keeper, copies } of found) {
      await this.upkeep.rest();
      try {
        await this.update(keeper, copies);
        if (keeper === this.keepers[0]) this.count.written = asked;
      } catch (error) {
        failures.push(error as Error);
      }
    }
    if (failures[0]) throw failures[0];
  }

  private publish(value: Value): void {
    const text = value === this.value ? this.text : JSON.stringify(value);
    if (text === this.text) return;
    [this.value, this.text] = [value, text];
    this.changed.fire();
  }

  private async update(keeper: Keeper<Value>, copies: readonly Copy<Value>[]): Promise<void> {
    for (const { text, reading } of copies) {
      if (reading.kind !== 'read')
        await this.upkeep.quarantine.keep(t('a copy of {what}', { what: this.what }), text, reading);
    }
    if (copies.length === 0 && this.value === this.format.empty) return;
    await keeper.write(
      this.value,
      copies.filter(({ reading }) => reading.kind !== 'newer'),
    );
  }
}
