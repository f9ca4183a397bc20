// Folders are in IndexedDB. Small values, and saves that have yet to be written, are in localStorage.
import { createStore, del, get, promisifyRequest, set, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import type { Platform, Reporter, SettingsStore } from '../../src/arcade/platform/platform';
import { type Folder, memoryStorage, type Storage } from '../../src/arcade/platform/storage';
import type { Settings } from '../../src/contract/setting';
import { parseJson } from '../../src/contract/format';
import { Emitter } from '../../src/primitives/emitter';
import { t } from '../../src/primitives/words';
import type { PageStorage } from '../bridge/watchdog';

/** Other pages may share this origin. */
const PREFIX = 'break-arcade/';
const SETTINGS_KEY = 'settings';

interface BrowserStorage {
  readonly storage: Platform['storage'];
  readonly settings: SettingsStore;
  readonly pageStorage: PageStorage;
  /** It lasts through a reload of this tab. */
  readonly session: PageStorage;
}

/** Where the browser blocks storage, the arcade runs in memory, and says so. */
export async function openBrowserStorage(reporter: Reporter): Promise<BrowserStorage> {
  // Stored files are named by `crypto.randomUUID`, which plain http lacks. The page would be blank without a word.
  if (!isSecureContext) reporter.warn(t('This page requires HTTPS or localhost.'));
  try {
    const pageStorage = new WebStorage(localStorage, reporter);
    const database = createStore('break-arcade', 'files');
    await get('', database);
    return {
      storage: {
        global: storageIn('global', database, pageStorage),
        workspace: { ...storageIn('workspace', database, pageStorage), id: 'browser' },
      },
      settings: settingsIn(pageStorage),
      pageStorage,
      session: new WebStorage(sessionStorage, reporter),
    };
  } catch {
    reporter.warn(
      t(
        'Your browser is blocking storage for this page. You can play, but your scores will be lost when you leave.',
      ),
    );
    const pageStorage = new WebStorage(undefined, reporter);
    return {
      storage: { global: memoryStorage(), workspace: { ...memoryStorage(), id: 'browser' } },
      settings: settingsIn(pageStorage),
      pageStorage,
      session: pageStorage,
    };
  }
}

/** This page's part of a Web Storage. What does not fit there stays in memory, so a full disk never stops a game. */
class WebStorage implements PageStorage {
  private readonly unwritten = new Map<string, string>();

  constructor(
    private readonly storage: globalThis.Storage | undefined,
    private readonly reporter: Reporter,
  ) {}

  get keys(): string[] {
    const stored = Object.keys(this.storage ?? {}).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.unwritten.keys()])];
  }

  get length(): number {
    return this.keys.length;
  }

  key(index: number): string | null {
    return this.keys[index] ?? null;
  }

  getItem(key: string): string | null {
    return this.unwritten.get(key) ?? this.storage?.getItem(PREFIX + key) ?? null;
  }

  setItem(key: string, value: string): void {
    this.unwritten.set(key, value);
    if (!this.storage) return;
    try {
      this.storage.setItem(PREFIX + key, value);
      this.unwritten.delete(key);
    } catch {
      this.reporter.warn(storageIsFull());
    }
  }

  removeItem(key: string): void {
    this.unwritten.delete(key);
    this.storage?.removeItem(PREFIX + key);
  }
}

/** The cause that every warning about a write with no room contains. */
export function storageIsFull(): string {
  return t('browser storage is full');
}

function storageIn(scope: string, database: UseStore, values: WebStorage): Storage {
  const start = `${scope}/`;
  /** The stores take a new object for a changed value, so each text is parsed once. */
  const parsed = new Map<string, { text: string; value: unknown }>();
  return {
    state: {
      keys: () => values.keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length)),
      get(key) {
        const text = values.getItem(start + key);
        if (text === null) return undefined;
        if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: parseJson(text) });
        return parsed.get(key)?.value;
      },
      update(key, value) {
        if (value === undefined) values.removeItem(start + key);
        else values.setItem(start + key, JSON.stringify(value));
        return Promise.resolve();
      },
    },
    folder: (name) => folderIn(database, `${start}${name}/`),
  };
}

function folderIn(database: UseStore, path: string): Folder {
  const range = IDBKeyRange.bound(path, `${path}\uffff`);
  return {
    path: `IndexedDB, ${path}`,
    async list() {
      const keys = await database('readonly', (store) => promisifyRequest(store.getAllKeys(range)));
      return (keys as string[]).map((key) => key.slice(path.length));
    },
    read: (name) => get<string>(path + name, database),
    write: (name, text) =>
      set(path + name, text, database).catch((error: unknown) => {
        throw error instanceof DOMException && error.name === 'QuotaExceededError'
          ? new Error(storageIsFull())
          : error;
      }),
    remove: (name) => del(path + name, database),
  };
}

function settingsIn(values: WebStorage): SettingsStore {
  const read = (): Settings =>
    v.parse(v.fallback(v.record(v.string(), v.unknown()), {}), parseJson(values.getItem(SETTINGS_KEY) ?? ''));
  const changed = new Emitter();
  addEventListener('storage', ({ key }) => key === PREFIX + SETTINGS_KEY && changed.fire());
  return {
    get all() {
      return read();
    },
    onDidChange: changed.event,
    change(key, value) {
      values.setItem(SETTINGS_KEY, JSON.stringify({ ...read(), [key]: value }));
      changed.fire();
      return Promise.resolve();
    },
  };
}
