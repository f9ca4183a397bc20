import { type Format, parseJson, readStored } from '../../contract/format';
import { WORKSPACE_PACKS } from '../../library/saved-packs';
import { ANY_HISTORY, ANY_RECORDS, ANY_SAVED_RUN, ANY_WORKSPACE_PACKS } from '../../migrations/formats';
import {
  claimsOf,
  type FormerName,
  formerNamesIn,
  hasOldNames,
  inherited,
  withClaims,
  withPartId,
} from '../../migrations/old-names';
import { fingerprint } from '../../primitives/text';
import { t } from '../../primitives/words';
import { mergeRecords } from '../../records/records';
import { hasFinished } from '../../records/scoring';
import { latestFirst, readSavedRun } from '../../runs/saved-run';
import type { Platform } from '../platform/platform';
import { emptyFolder, type KeyValueState, type Storage } from '../platform/storage';
import { SnapshotFolder, StateKey, type StorageBackend } from './backends';
import { finishAll, NotYetSaved, RetryingWriter } from './retrying-writer';
import { FOLDERS, type Stores } from './stores';

/**
 * Moves whatever earlier releases stored into today's stores. It runs when a window starts, and finds nothing once
 * it has been done. Each copy is removed only after it has been merged and written, and merging it again changes
 * nothing, so two windows may upgrade at once, and one may be killed at any point.
 */
export function createUpgrade(
  stores: Stores,
  { storage: { global, workspace }, reporter }: Pick<Platform, 'storage' | 'reporter'>,
): RetryingWriter {
  const { records, workspacePacks, runs, quarantine } = stores;

  const archive = global.folder('before-upgrade');

  /** Today's records have no former names, but the old copies do: these, and those that were upgraded before. */
  async function formerNamesWith(copies: readonly { readonly text: string }[]): Promise<FormerName[]> {
    const archived = await Promise.all((await archive.list()).map((name) => archive.read(name)));
    return [...copies.map(({ text }) => text), ...archived].flatMap((text) =>
      formerNamesIn(parseJson(text ?? '')),
    );
  }

  async function move<Value>(
    what: string,
    backends: readonly StorageBackend<Value>[],
    store: (values: Value[], formerNames: FormerName[]) => Promise<boolean>,
  ): Promise<void> {
    const found = await Promise.all(backends.map((backend) => backend.read()));
    const copies = found.flatMap((inBackend) => inBackend.copies);
    const values = copies.flatMap(({ reading }) => reading.value ?? []);
    if (values.length > 0 && !(await store(values, await formerNamesWith(copies)))) throw new NotYetSaved();
    // What one copy holds may depend on another, such as a reset, so none goes until all have been read.
    for (const { failure } of found) if (failure) throw failure;
    for (const copy of copies) {
      if (copy.reading.kind !== 'read') await quarantine.keep(what, copy.text, copy.reading);
      if (copy.reading.kind === 'newer') continue;
      await archive.write(`${fingerprint(copy.text)}.json`, copy.text);
      await copy.remove();
    }
  }

  const moveRecords = (): Promise<void> =>
    move(
      t('a copy of your scores and packs'),
      [
        ...inState(global.state, ['records.3', 'synced.3', 'records.2', 'synced.2', 'records'], ANY_RECORDS),
        ...inFolders([global], ['records.3', 'records.2', 'records'], ANY_RECORDS),
        ...inFolders([global], ['history'], ANY_HISTORY),
      ],
      (copies, formerNames) =>
        records.change((present) =>
          copies.reduce((all, copy) => mergeRecords(all, inherited(copy, formerNames)), present),
        ),
    );

  const movePacks = (stranded: readonly Pick<Storage, 'folder'>[]): Promise<void> =>
    move(
      t('a copy of this workspace’s packs'),
      [
        ...inState(workspace.state, ['packs'], ANY_WORKSPACE_PACKS),
        ...inFolders([workspace], ['packs'], ANY_WORKSPACE_PACKS),
        ...inFolders(stranded, ['packs.2'], ANY_WORKSPACE_PACKS),
      ],
      (copies) => workspacePacks.change((present) => copies.reduce(WORKSPACE_PACKS.merge, present)),
    );

  function moveRuns(stranded: readonly Pick<Storage, 'folder'>[]): Promise<void> {
    const read = (stored: unknown): ReturnType<typeof readSavedRun> => readSavedRun(stored, ANY_SAVED_RUN);
    const keys = workspace.state.keys().filter((key) => key.startsWith('run.'));
    const backends = [
      ...keys.map((key) => new StateKey(workspace.state, key, read)),
      new SnapshotFolder(workspace.folder('runs.3'), read),
      ...[workspace, ...stranded].map((storage) => new SnapshotFolder(storage.folder('runs'), read)),
    ];
    return move(t('a paused game'), backends, async (copies, formerNames) => {
      const [all] = await Promise.all([records.refresh(), runs.refresh()]);
      const saves = latestFirst(copies)
        // One that has ended may have its result, and still lack its replay.
        .filter(({ id, isOver }) => isOver ?? !hasFinished(all, id))
        .filter(({ id, savedAt }) => savedAt >= (runs.find(id)?.savedAt ?? -Infinity))
        .map((run) => runs.save(withPartId(run, formerNames, all.parts, workspace.sees ?? (() => true))));
      return (await Promise.all(saves)).every(Boolean);
    });
  }

  async function upgrade(): Promise<void> {
    const stranded = workspace.stranded?.() ?? Promise.resolve([]);
    // An earlier release deletes the replays that it has no record of, so they must leave before its records do.
    const movedRecords = moveFiles(global, 'replays', FOLDERS.replays).then(moveRecords);
    const movedLogs = moveFiles(workspace, 'logs', FOLDERS.logs);
    // A paused run is known by its part's id, which the records hold.
    await finishAll([
      movedRecords,
      movedLogs,
      Promise.all([stranded, movedRecords, movedLogs]).then(([found]) => moveRuns(found)),
      moveFiles(global, 'outbox', FOLDERS.outbox),
      emptyFolder(global.folder('team-proofs')),
      stranded.then(movePacks),
    ]);
  }

  return new RetryingWriter(t('Couldn’t migrate data from an earlier version'), upgrade, reporter);
}

/**
 * The one step of an upgrade that has to wait. The first release kept results under the names of packs, and a pack
 * file may not be read until its workspace is opened, long after.
 */
export function claimOldNames({ records, runs, parts }: Stores, packs: Parameters<typeof claimsOf>[1]): void {
  const present = { ...records.current, parts: parts.known };
  const paused = runs.paused.filter(({ plan }) => !plan.challenge).map(({ plan }) => plan.mode);
  if (!hasOldNames(present, paused)) return;
  const claims = claimsOf(present, packs, paused);
  void parts.remember(claims.parts);
  if (claims.tables.size > 0) void records.add((all, stamp) => withClaims(all, claims, stamp));
}

/** Thousands of replays move in one rename. What an earlier release writes after that is moved a file at a time. */
async function moveFiles(storage: Storage, from: string, to: string): Promise<void> {
  const source = storage.folder(from);
  const target = storage.folder(to);
  if ((await source.list()).length === 0) return;
  await storage.rename?.(from, to).catch(() => undefined);
  const present = new Set(await target.list());
  for (const name of await source.list()) {
    const text = present.has(name) ? undefined : await source.read(name);
    if (text !== undefined) await target.write(name, text);
    await source.remove(name);
  }
}

function inState<Value>(
  state: KeyValueState,
  keys: readonly string[],
  format: Format<Value>,
): StorageBackend<Value>[] {
  return keys.map((key) => new StateKey(state, key, (stored) => readStored(format, stored)));
}

function inFolders<Value>(
  storages: readonly Pick<Storage, 'folder'>[],
  names: readonly string[],
  format: Format<Value>,
): StorageBackend<Value>[] {
  return storages.flatMap((storage) =>
    names.map((name) => new SnapshotFolder(storage.folder(name), (stored) => readStored(format, stored))),
  );
}
