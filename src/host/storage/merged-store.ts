import { canonical } from '../../primitives/text';
import type { Mergeable } from '../../contract/merging';
import { Emitter } from '../../primitives/emitter';
import type { Reporter } from '../reporter';
import type { Copy, Place } from './copies';
import { Persistence } from './persistence';
import type { Quarantine } from './quarantine';

export interface Places<Value> {
  /** Read and written. Any one of them is enough to keep a change. */
  readonly own: readonly Place<Value>[];
  /** Where an earlier version wrote, and may still be writing. These are only read. */
  readonly earlier: readonly Place<Value>[];
}

/** A value that several windows change. To change it is to read every copy, merge them, and write the result. */
export class MergedStore<Value> {
  private value: Value;
  private published: string;
  private readonly changes: ((value: Value) => Value)[] = [];
  private readonly changed = new Emitter();
  private readonly persistence: Persistence;
  private firstRead?: Promise<boolean>;

  readonly onDidChange = this.changed.add;

  constructor(
    /** For messages: "your scores and packs". */
    private readonly what: string,
    private readonly format: Mergeable<Value>,
    private readonly places: Places<Value>,
    private readonly quarantine: Quarantine,
    reporter: Pick<Reporter, 'warn'>,
  ) {
    this.value = format.empty;
    this.published = canonical(format.empty);
    this.persistence = new Persistence(what, () => this.synchronise(), reporter);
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
  change(change: (value: Value) => Value): Promise<boolean> {
    this.changes.push(change);
    return this.persistence.request();
  }

  dispose(): void {
    this.persistence.dispose();
  }

  /** Every place is tried, even if another fails. */
  private async synchronise(): Promise<void> {
    const { own, earlier } = this.places;
    const readings = new Map([...own, ...earlier].map((place) => [place, place.read()]));
    const copiesIn = async (places: readonly Place<Value>[]): Promise<Copy<Value>[]> =>
      (await Promise.allSettled(places.flatMap((place) => readings.get(place) ?? []))).flatMap((reading) =>
        reading.status === 'fulfilled' ? reading.value : [],
      );
    const [ours, theirs] = await Promise.all([copiesIn(own), copiesIn(earlier)]);

    const { merge, mergeEarlier = merge, empty } = this.format;
    const merged = mergeEarlier(this.mergedInto(this.value, ours), this.mergedInto(empty, theirs));
    this.publish(this.changes.splice(0).reduce((value, change) => change(value), merged));

    const writes = await Promise.allSettled(
      [...readings].map(async ([place, copies]) => this.update(place, await copies)),
    );
    const failure = writes.find((write) => write.status === 'rejected');
    if (failure) throw failure.reason;
  }

  private mergedInto(value: Value, copies: readonly Copy<Value>[]): Value {
    const { merge, salvage } = this.format;
    return copies.reduce((merged, { reading }) => {
      if (reading.kind === 'read') return merge(merged, reading.value);
      return reading.kind === 'unreadable' && salvage ? merge(merged, salvage(reading.migrated)) : merged;
    }, value);
  }

  private publish(value: Value): void {
    const text = canonical(value);
    if (text === this.published) return;
    [this.value, this.published] = [value, text];
    this.changed.fire();
  }

  private async update(place: Place<Value>, copies: readonly Copy<Value>[]): Promise<void> {
    for (const { stored, reading } of copies) {
      if (reading.kind !== 'read') await this.quarantine.keep(`a copy of ${this.what}`, stored, reading);
    }
    const isBlank = copies.length === 0 && this.published === canonical(this.format.empty);
    if (isBlank || !this.places.own.includes(place)) return;
    await place.write(
      this.value,
      copies.filter(({ reading }) => reading.kind !== 'newer'),
    );
  }
}
