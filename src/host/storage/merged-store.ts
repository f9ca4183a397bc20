import type { Mergeable } from '../../contract/merging';
import { Emitter } from '../../primitives/emitter';
import type { Copy, Found, Keeper } from './copies';
import { finishAll, Persistence, type Warner } from './persistence';
import type { Quarantine } from './quarantine';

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
    private readonly quarantine: Quarantine,
    reporter: Warner,
  ) {
    [this.value, this.text] = [format.empty, JSON.stringify(format.empty)];
    this.persistence = new Persistence(`read or save ${what}`, () => this.synchronise(), reporter);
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
    const { asked } = this.count;
    const latest = found
      .flatMap(({ copies }) => copies)
      .reduce((value, copy) => this.mergedWith(value, copy), this.value);
    this.publish(this.changes.splice(0).reduce((value, change) => change(value), latest));

    await finishAll(
      found.map(async ({ keeper, ...inKeeper }, index) => {
        await this.update(keeper, inKeeper);
        if (index === 0) this.count.written = asked;
        if (inKeeper.failure) throw inKeeper.failure;
      }),
    );
  }

  private mergedWith(value: Value, copy: Copy<Value>): Value {
    const { value: other } = copy.reading;
    if (other === undefined || other === value || this.merged.has(copy)) return value;
    this.merged.add(copy);
    return this.format.merge(value, other);
  }

  private publish(value: Value): void {
    const text = value === this.value ? this.text : JSON.stringify(value);
    if (text === this.text) return;
    [this.value, this.text] = [value, text];
    this.changed.fire();
  }

  private async update(keeper: Keeper<Value>, { copies }: Found<Value>): Promise<void> {
    for (const { text, reading } of copies) {
      if (reading.kind !== 'read') await this.quarantine.keep(`a copy of ${this.what}`, text, reading);
    }
    if (copies.length === 0 && this.value === this.format.empty) return;
    await keeper.write(
      this.value,
      copies.filter(({ reading }) => reading.kind !== 'newer'),
    );
  }
}
