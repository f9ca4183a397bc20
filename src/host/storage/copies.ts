import type { Memento } from 'vscode';
import { parseJson, type Reading } from '../../contract/format';
import { itemAt } from '../../primitives/lists';
import { canonical } from '../../primitives/text';
import type { Folder } from './folder';

const MOST_LISTINGS = 20;

/** One stored value, as it was found and as it reads. */
export interface Copy<Value> {
  readonly stored: unknown;
  readonly reading: Reading<Value>;
  remove(): PromiseLike<void>;
}

/** Somewhere that values are kept, and that other windows change too. */
export interface Place<Value> {
  read(): Promise<Copy<Value>[]>;
  /** Stores a value that holds all that the `merged` copies did, in their place. */
  write(value: Value, merged: readonly Copy<Value>[]): Promise<void>;
}

type Read<Value> = (stored: unknown) => Reading<Value>;

/** A key of the editor's state. */
export class StateKey<Value> implements Place<Value> {
  private last?: Copy<Value>;

  constructor(
    private readonly memento: Memento,
    private readonly key: string,
    private readonly parse: Read<Value>,
    /** For a key that holds only a part of the value. */
    private readonly partOf = (value: Value) => value,
  ) {}

  read(): Promise<Copy<Value>[]> {
    const stored = this.memento.get(this.key);
    if (stored === undefined) return Promise.resolve([]);
    if (this.last?.stored !== stored) {
      this.last = {
        stored,
        reading: this.parse(stored),
        remove: () => this.memento.update(this.key, undefined),
      };
    }
    return Promise.resolve([this.last]);
  }

  async write(value: Value, merged: readonly Copy<Value>[]): Promise<void> {
    const stored = this.memento.get(this.key);
    const [present, text] = [canonical(stored), canonical(this.partOf(value))];
    // What was not merged, such as a newer version's value, must stay.
    const isMerged =
      stored === undefined ||
      merged.some((copy) => copy.stored === stored || canonical(copy.stored) === present);
    if (isMerged && present !== text) await this.memento.update(this.key, JSON.parse(text));
  }
}

/** A folder in which each write is a new file, so that no window can overwrite another's. */
export class Snapshots<Value> implements Place<Value> {
  /** By name. A file never changes, so it is read once. */
  private known = new Map<string, Copy<Value>>();

  constructor(
    private readonly folder: Folder,
    private readonly parse: Read<Value>,
  ) {}

  async read(): Promise<Copy<Value>[]> {
    const found = new Map<string, Copy<Value>>();
    // A file that vanishes has gone into a new one, which only another listing shows.
    for (let listing = 0, vanished = true; vanished && listing < MOST_LISTINGS; listing++) {
      vanished = false;
      for (const name of await this.folder.list()) {
        const copy = found.get(name) ?? this.known.get(name) ?? (await this.open(name));
        if (copy) found.set(name, copy);
        else vanished = true;
      }
    }
    this.known = found;
    return [...found.values()];
  }

  async write(value: Value, merged: readonly Copy<Value>[]): Promise<void> {
    const text = canonical(value);
    if (merged.length === 1 && canonical(itemAt(merged, 0).stored) === text) return;
    const name = `${Date.now()}-${crypto.randomUUID()}.json`;
    await this.folder.write(name, text);
    this.known.set(name, {
      stored: value,
      reading: { kind: 'read', value },
      remove: () => this.folder.remove(name),
    });
    // A file that a virus scanner is holding cannot go yet. The next merge takes it in again, and removes it.
    await Promise.allSettled(merged.map((copy) => copy.remove()));
  }

  private async open(name: string): Promise<Copy<Value> | undefined> {
    const text = await this.folder.read(name);
    if (text === undefined) return undefined;
    const stored = parseJson(text);
    return { stored, reading: this.parse(stored), remove: () => this.folder.remove(name) };
  }
}
