import { setImmediate as yieldTurn } from 'node:timers/promises';
import { Dice, seeded } from '../../../src/contract/random';
import { StoredPacks } from '../../../src/host/packs/stored-packs';
import { Quarantine } from '../../../src/host/storage/quarantine';
import type { Folder } from '../../../src/host/storage/folder';
import { RecordStore } from '../../../src/host/storage/record-store';
import { RunStore } from '../../../src/host/storage/run-store';

export class FakeFolder implements Folder {
  readonly path = 'the folder';
  readonly files = new Map<string, string>();
  broken = false;

  constructor(private readonly delay: () => Promise<void>) {}

  list = () => this.delay().then(() => [...this.files.keys()]);
  read = (name: string) => this.delay().then(() => this.files.get(name));
  remove = (name: string) => this.delay().then(() => void this.files.delete(name));
  async write(name: string, text: string) {
    await this.delay();
    if (this.broken) throw new Error('disk full');
    this.files.set(name, text);
  }
}

export class FakeMemento {
  readonly values = new Map<string, unknown>();
  broken = false;

  keys = () => [...this.values.keys()];
  get = (key: string, fallback?: unknown) => (this.values.has(key) ? this.values.get(key) : fallback);
  async update(key: string, value: unknown) {
    if (this.broken) throw new Error('database locked');
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, JSON.parse(JSON.stringify(value)));
  }
}

/** One machine's storage. Each file operation takes a seeded number of turns, so that windows interleave. */
export class Machine {
  readonly warnings: string[] = [];
  readonly globalState = new FakeMemento();
  readonly workspaceState = new FakeMemento();
  readonly snapshots: FakeFolder;
  readonly setAside: FakeFolder;

  constructor(seed = 0) {
    const dice = new Dice(seeded(seed));
    const delay = async () => {
      for (let turns = dice.between(0, 3); turns > 0; turns--) await yieldTurn();
    };
    this.snapshots = new FakeFolder(delay);
    this.setAside = new FakeFolder(delay);
  }

  openWindow(globalState = this.globalState) {
    const reporter = { warn: (message: string) => void this.warnings.push(message) };
    const quarantine = new Quarantine(this.setAside, reporter);
    const records = new RecordStore(globalState, this.snapshots, quarantine, reporter);
    const runs = new RunStore(this.workspaceState, quarantine, reporter);
    return { records, runs, packs: new StoredPacks(records, this.workspaceState, quarantine, reporter) };
  }
}
