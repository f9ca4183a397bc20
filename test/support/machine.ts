import { setImmediate as yieldTurn } from 'node:timers/promises';
import { Dice, seeded } from '../../src/contract/random';
import { PackLibrary } from '../../src/host/packs/library';
import { StoredPacks } from '../../src/host/packs/stored-packs';
import type { Folder } from '../../src/host/storage/folder';
import { openStores } from '../../src/host/storage/stores';

class FakeFolder implements Folder {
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

/** The editor's storage for all windows, or for one workspace. */
class FakeStorage {
  readonly state = new FakeMemento();
  private readonly folders = new Map<string, FakeFolder>();

  constructor(private readonly delay: () => Promise<void>) {}

  readonly folder = (name: string) => {
    if (!this.folders.has(name)) this.folders.set(name, new FakeFolder(this.delay));
    return this.folders.get(name)!;
  };
}

class FakeFiles {
  found = [];
  readonly leftOut = 0;
  private onChange = () => {};

  constructor(
    private readonly disk: Map<string, string>,
    private readonly folder: string,
  ) {}

  readBuiltIn = async () => [
    {
      uri: 'media/Arcade',
      path: 'Arcade.arcade.xml',
      content: { text: '<arcade><tetris name="Three Steps"><level/></tetris></arcade>' },
    },
  ];
  isMissing = async (uri: string) => !this.disk.has(uri);

  async search(onChange) {
    this.notice();
    this.onChange = onChange;
  }

  /** What the editor's watcher does. */
  notice() {
    this.found = [...this.disk]
      .filter(([uri]) => uri.startsWith(`${this.folder}/`))
      .map(([uri, text]) => ({ uri, path: uri.slice(this.folder.length + 1), content: { text } }));
    this.onChange();
  }
}

/** One machine's storage. Each file operation takes a seeded number of turns, so that windows interleave. */
export class Machine {
  readonly warnings: string[] = [];
  private readonly dice: Dice;
  private readonly delay = async () => {
    for (let turns = this.dice.between(0, 3); turns > 0; turns--) await yieldTurn();
  };
  readonly global = new FakeStorage(this.delay);
  readonly workspace = new FakeStorage(this.delay);
  readonly globalState = this.global.state;
  /** The pack files on its disk, by path. Each workspace is a folder. */
  readonly disk = new Map<string, string>();
  readonly workspaceState = this.workspace.state;
  readonly snapshots = this.global.folder('records.2');
  readonly setAside = this.global.folder('set-aside');
  readonly runFiles = this.workspace.folder('runs');

  private readonly others = new Map([['here', this.workspace]]);

  constructor(seed = 0) {
    this.dice = new Dice(seeded(seed));
  }

  /** A window that is given states of its own is one whose writes to them are lost. */
  openWindow(globalState = this.globalState, workspaceState = this.workspaceState, name = 'here') {
    const reporter = { warn: (message: string) => void this.warnings.push(message) };
    const stores = openStores(
      { state: globalState, folder: this.global.folder },
      { state: workspaceState, folder: this.others.get(name).folder },
      reporter,
    );
    const [packs, files] = [new StoredPacks(stores), new FakeFiles(this.disk, name)];
    return {
      ...stores,
      packs,
      storedPacks: packs,
      files,
      library: new PackLibrary(files, packs, stores, name),
    };
  }

  /** A window on the folder of this name, with every pack read. */
  async openFolder(name = 'here') {
    if (!this.others.has(name)) this.others.set(name, new FakeStorage(this.delay));
    const window = this.openWindow(this.globalState, this.others.get(name).state, name);
    await window.library.loadAll();
    return window;
  }
}
