import type { Memento } from 'vscode';
import { type Format, type Reading, readStored } from '../../contract/format';
import { type Records, RECORDS } from '../../records/records';
import { MOST_SYNCED_BYTES, syncedBytes, syncedPart } from '../../records/synced';
import { WORKSPACE_PACKS, type WorkspacePacks } from '../../library/workspace-packs';
import type { Reporter } from '../reporter';
import { type Place, Snapshots, StateKey } from './copies';
import type { Folder } from './folder';
import { HistoryStore } from './history-store';
import { MergedStore, type Places } from './merged-store';
import { PartStore } from './part-store';
import { Quarantine } from './quarantine';
import { RecordStore } from './record-store';
import { RunStore } from './run-store';

const SYNCED_KEY = 'synced.2';
const EARLIER_SYNCED_KEY = 'records';

/** Version 1 may still be running on another machine, so its key is synced too, while it leaves enough room. */
export function syncing(state: Memento): { keys: string[]; bytes: number } {
  const earlier = syncedBytes(state.get(EARLIER_SYNCED_KEY, ''));
  return earlier > MOST_SYNCED_BYTES / 2
    ? { keys: [SYNCED_KEY], bytes: MOST_SYNCED_BYTES }
    : { keys: [SYNCED_KEY, EARLIER_SYNCED_KEY], bytes: MOST_SYNCED_BYTES - earlier };
}

/** The editor's storage for all windows, or for one workspace. */
export interface Storage {
  readonly state: Memento;
  folder(name: string): Folder;
}

export interface Stores {
  readonly records: RecordStore;
  readonly workspacePacks: MergedStore<WorkspacePacks>;
  readonly runs: RunStore;
  readonly parts: PartStore;
  readonly history: HistoryStore;
  /** What of the records reaches other machines. */
  synced(): Records;
}

/**
 * Says where everything is kept. The editor's state drops writes when two windows are open, so each value is
 * in a snapshot file too. Each version has its own key and folder, as an older one would refuse a newer value.
 */
export function openStores(global: Storage, workspace: Storage, reporter: Pick<Reporter, 'warn'>): Stores {
  const quarantine = new Quarantine(global.folder('set-aside'), reporter);
  const forSync = (all: Records): Records => syncedPart(all, syncing(global.state).bytes);
  const { own, earlier } = placesIn(global, 'records', RECORDS);
  const synced = new StateKey(global.state, SYNCED_KEY, (stored) => readStored(RECORDS, stored), forSync);
  const records = new RecordStore(
    'your scores and packs',
    RECORDS,
    { own: [...own, synced], earlier },
    quarantine,
    reporter,
  );
  const runs = new RunStore(workspace.folder('runs'), workspace.state, quarantine, reporter);
  return {
    records,
    runs,
    parts: new PartStore(records, runs),
    history: new HistoryStore(global, records, quarantine, reporter),
    synced: () => forSync(records.current),
    workspacePacks: new MergedStore(
      "this workspace's packs",
      WORKSPACE_PACKS,
      placesIn(workspace, 'packs', WORKSPACE_PACKS),
      quarantine,
      reporter,
    ),
  };
}

function placesIn<Value>(storage: Storage, name: string, format: Format<Value>): Places<Value> {
  const read = (stored: unknown): Reading<Value> => readStored(format, stored);
  const called = (key: string): Place<Value>[] => [
    new StateKey(storage.state, key, read),
    new Snapshots(storage.folder(key), read),
  ];
  return { own: called(`${name}.2`), earlier: called(name) };
}
