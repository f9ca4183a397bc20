import { type ReadResult, readStored } from '../../contract/format';
import { WORKSPACE_PACKS, type WorkspacePacks } from '../../library/saved-packs';
import { t } from '../../primitives/words';
import { type Records, RECORDS } from '../../records/records';
import { syncedPart, withoutHistory } from '../../records/synced';
import { PASTED_RESULTS, type PastedResults } from '../../team/pasted';
import type { Platform } from '../platform/platform';
import type { KeyValueState } from '../platform/storage';
import { SnapshotFolder, StateKey } from './backends';
import { MergedStore } from './merged-store';
import { PartStore } from './part-store';
import { Quarantine } from './quarantine';
import { RecordStore } from './record-store';
import { ReplayStore } from './replay-store';
import { RunLogs } from './run-logs';
import { RunStore } from './run-store';

export const SYNCED_KEY = 'synced.4';

/**
 * A window of an earlier release may still be running, and deletes what it has no record of in the folders that it
 * knows. So a release with new records must give these folders new names too, although their files are unchanged.
 */
export const FOLDERS = {
  replays: 'replays.2',
  logs: 'logs.2',
  outbox: 'outbox.2',
  teamCache: 'team-cache.2',
};

export interface Stores {
  readonly records: RecordStore;
  readonly workspacePacks: MergedStore<WorkspacePacks>;
  readonly pasted: MergedStore<PastedResults>;
  readonly runs: RunStore;
  readonly parts: PartStore;
  readonly replays: ReplayStore;
  readonly quarantine: Quarantine;
  dispose(this: void): void;
}

/**
 * Says where everything is kept. The editor's state drops writes when two windows are open, so files come first,
 * and the state has a second copy of what matters most.
 */
export function openStores({
  storage: { global, workspace },
  reporter,
  pause,
}: Required<Pick<Platform, 'storage' | 'reporter' | 'pause'>>): Stores {
  const quarantine = new Quarantine(global.folder('set-aside.2'), reporter);
  const deps = { quarantine, reporter, pause };
  const readRecords = (stored: unknown): ReadResult<Records> => readStored(RECORDS, stored);
  const records = new RecordStore(
    machineId(global.state),
    [
      new SnapshotFolder(global.folder('records.4'), readRecords),
      new StateKey(global.state, 'records.4', readRecords, withoutHistory),
      new StateKey(global.state, SYNCED_KEY, readRecords, syncedPart),
    ],
    deps,
  );
  const readPacks = (stored: unknown): ReadResult<WorkspacePacks> => readStored(WORKSPACE_PACKS, stored);
  const workspacePacks = new MergedStore(
    t('this workspace’s packs'),
    WORKSPACE_PACKS,
    [
      new SnapshotFolder(workspace.folder('packs.2'), readPacks),
      new StateKey(workspace.state, 'packs.2', readPacks),
    ],
    deps,
  );
  const pasted = new MergedStore(
    t('the pasted results'),
    PASTED_RESULTS,
    [new SnapshotFolder(global.folder('pasted-results.1'), (stored) => readStored(PASTED_RESULTS, stored))],
    deps,
  );
  const runs = new RunStore(
    workspace.folder('runs.4'),
    new RunLogs(workspace.folder(FOLDERS.logs)),
    quarantine,
    reporter,
  );
  const parts = new PartStore(records);
  const replays = new ReplayStore(global.folder(FOLDERS.replays), records);
  const dispose = (): void => [records, workspacePacks, pasted, runs].forEach((store) => store.dispose());
  return { records, workspacePacks, pasted, runs, parts, replays, quarantine, dispose };
}

/**
 * For stamps. It is not synced, and if the editor loses it, a new one does as well. Each version of the records has
 * its own, or a reset in an earlier release's window would clear results that it never saw.
 */
function machineId(state: KeyValueState): string {
  const stored = state.get('machine.4');
  if (typeof stored === 'string') return stored;
  const id = crypto.randomUUID().slice(-6);
  state.update('machine.4', id).then(undefined, () => undefined);
  return id;
}
