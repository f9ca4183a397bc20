import type { Mergeable } from '../../contract/merging';
import { Emitter } from '../../primitives/emitter';
import { t } from '../../primitives/words';
import type { Reporter } from '../platform/platform';
import type { Copy, StorageBackend } from './backends';
import type { Quarantine } from './quarantine';
import { RetryingWriter } from './retrying-writer';

/** What every store needs beside its files. */
export interface StoreDeps {
  readonly quarantine: Quarantine;
  readonly reporter: Reporter;
  /** Lets other extensions run. Each step with a year's records takes tens of milliseconds. */
  pause(this: void): Promise<void>;
}

interface Change<Value> {
  apply(value: Value): Value;
  failure?: Error;
}

/** A value that several windows change. To change it is to read every copy, merge them, and write the result. */
export class MergedStore<Value> {
  /** The last reading found every copy. Until then, that something is missing from the value proves nothing. */
  isComplete = false;
  private value: Value;
  private text: string;
  private readonly changes: Change<Value>[] = [];
  private readonly merged = new WeakSet<Copy<Value>>();
  /** How many changes have been asked for, and how many of those are in a file. */
  private readonly count = { asked: 0, written: 0 };
  private readonly changed = new Emitter();
  private readonly writer: RetryingWriter;
  private firstRead?: Promise<boolean>;

  readonly onDidChange = this.changed.event;

  constructor(
    /** For messages: "your scores and packs". */
    private readonly what: string,
    private readonly format: Mergeable<Value>,
    /** The first keeps all of the value, and the others may keep a part. */
    private readonly backends: readonly StorageBackend<Value>[],
    private readonly deps: StoreDeps,
  ) {
    this.value = format.empty;
    this.text = JSON.stringify(format.empty);
    this.writer = new RetryingWriter(
      t('Couldn’t read or save {what}', { what }),
      () => this.synchronize(),
      deps.reporter,
    );
  }

  get current(): Value {
    return this.value;
  }

  /** The value, read from storage only the first time. */
  async load(): Promise<Value> {
    await (this.firstRead ??= this.writer.request());
    return this.value;
  }

  /** The value, with whatever other windows and machines have written. */
  async refresh(): Promise<Value> {
    await this.writer.request();
    return this.value;
  }

  /** Applies a change to the latest value. If it resolves to false, the change is only in memory as yet. */
  async change(apply: (value: Value) => Value): Promise<boolean> {
    const change: Change<Value> = { apply };
    this.changes.push(change);
    const number = ++this.count.asked;
    await this.writer.request();
    if (change.failure) throw change.failure;
    return this.count.written >= number;
  }

  dispose(): void {
    this.writer.dispose();
  }

  private async synchronize(): Promise<void> {
    const found = await Promise.all(
      this.backends.map(async (backend) => ({ backend, ...(await backend.read()) })),
    );
    this.isComplete = found.every(
      ({ copies, failure }) => !failure && copies.every(({ reading }) => reading.kind !== 'newer'),
    );
    const unmerged = found.flatMap(({ copies }) => copies).filter((copy) => !this.merged.has(copy));
    let latest = this.value;
    for (const { reading } of unmerged) {
      if (reading.value === undefined || reading.value === latest) continue;
      await this.deps.pause();
      latest = this.format.merge(latest, reading.value);
    }
    const { asked } = this.count;
    for (const change of this.changes.splice(0)) {
      try {
        latest = change.apply(latest);
      } catch (error) {
        // It fails for its own caller, and takes no other change with it.
        change.failure = error as Error;
      }
    }
    this.publish(latest);
    // A copy that is marked as merged gets deleted, so it is marked only once the value contains it.
    for (const copy of unmerged) this.merged.add(copy);

    // Write to every backend, even if one fails.
    const failures = found.flatMap(({ failure }) => failure ?? []);
    for (const { backend, copies } of found) {
      await this.deps.pause();
      try {
        await this.update(backend, copies);
        if (backend === this.backends[0]) this.count.written = asked;
      } catch (error) {
        failures.push(error as Error);
      }
    }
    if (failures[0]) throw failures[0];
  }

  private publish(value: Value): void {
    const text = value === this.value ? this.text : JSON.stringify(value);
    if (text === this.text) return;
    this.value = value;
    this.text = text;
    this.changed.fire();
  }

  private async update(backend: StorageBackend<Value>, copies: readonly Copy<Value>[]): Promise<void> {
    for (const { text, reading } of copies) {
      if (reading.kind !== 'read')
        await this.deps.quarantine.keep(t('a copy of {what}', { what: this.what }), text, reading);
    }
    if (copies.length === 0 && this.value === this.format.empty) return;
    await backend.write(
      this.value,
      copies.filter(({ reading }) => reading.kind !== 'newer'),
    );
  }
}
