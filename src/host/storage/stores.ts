import type { Memento } from 'vscode';
import { readStored, type Format, type Reading } from '../../contract/format';
import { RECORDS, type Records } from '../../records/records';
import type { Scores } from '../../records/scores';
import { WORKSPACE_PACKS, type WorkspacePacks } from '../../records/workspace-packs';
import type { Reporter } from '../reporter';
import { Snapshots, StateKey, type Place } from './copies';
import type { Folder } from './folder';
import { MergedStore, type Places } from './merged-store';
import { Quarantine } from './quarantine';
import { RunStore } from './run-store';

/** Version 1 wrote to the first, and may still be running on a synced machine. */
export const SYNCED_KEYS = ['records', 'records.2'];

/** The editor's storage for all windows, or for one workspace. */
export interface Storage {
  readonly state: Memento;
  folder(name: string): Folder;
}

export interface Stores {
  readonly records: RecordStore;
  readonly workspacePacks: MergedStore<WorkspacePacks>;
  readonly runs: RunStore;
}

export class RecordStore extends MergedStore<Records> {
  changeScores(change: (scores: Scores) => Scores): Promise<boolean> {
    return this.change((records) => ({ ...records, scores: change(records.scores) }));
  }
}

/**
 * Says where everything is kept. The editor's state drops writes when two windows are open, so each value is
 * in a snapshot file too. Each version has its own key and folder, as an older one would refuse a newer value.
 */
export function openStores(global: Storage, workspace: Storage, reporter: Pick<Reporter, 'warn'>): Stores {
  const quarantine = new Quarantine(global.folder('set-aside'), reporter);
  return {
    records: new RecordStore(
      'your scores and packs',
      RECORDS,
      placesIn(global, 'records', RECORDS),
      quarantine,
      reporter,
    ),
    workspacePacks: new MergedStore(
      "this workspace's packs",
      WORKSPACE_PACKS,
      placesIn(workspace, 'packs', WORKSPACE_PACKS),
      quarantine,
      reporter,
    ),
    runs: new RunStore(workspace.folder('runs'), workspace.state, quarantine, reporter),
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
