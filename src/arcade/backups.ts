import { backUp, type Backup, BACKUP_FILE, backupText } from '../backups/backup';
import { planPacks, restoreRecords } from '../backups/restoring';
import { describeLeftOut, describeTally, tallyOf } from '../backups/tally';
import { withFileName } from '../contract/format';
import { dayOf } from '../primitives/dates';
import { filterKeys } from '../primitives/lists';
import { messageOf } from '../primitives/text';
import { andList, plural, sentences, t } from '../primitives/words';
import { worthReplaying } from '../records/history';
import type { FileReading } from '../sharing/json-file';
import type { Replay } from '../sharing/replay-file';
import { pastedId, withResults } from '../team/pasted';
import type { PackLibrary } from './packs/library';
import { type PackAddress, SCOPES, type StoredPacks } from './packs/stored-packs';
import type { RetryingWriter } from './storage/retrying-writer';
import type { Stores } from './storage/stores';

/** A replay's file is named after its run, and a backup may hold any id. */
const MAX_ID_LENGTH = 40;

type BackupDeps = Pick<Stores, 'records' | 'workspacePacks' | 'pasted' | 'replays'> & {
  readonly upgrade: RetryingWriter;
  readonly storedPacks: StoredPacks;
  readonly library: PackLibrary;
};

/** A backup that lacked something would pass for a whole one, and a restore could not tell what is there already. */
async function readEverything({
  records,
  workspacePacks,
  pasted,
  upgrade,
  storedPacks,
  library,
}: BackupDeps): Promise<(PackAddress & { text: string })[]> {
  const isUpgraded = await upgrade.request();
  await storedPacks.refresh();
  await library.load();
  await Promise.all([records.refresh(), pasted.refresh()]);
  if (!isUpgraded || !records.isComplete || !workspacePacks.isComplete || !pasted.isComplete)
    throw new Error(t('Some of your scores or packs can’t be read right now, so nothing was changed.'));
  return SCOPES.flatMap((scope) => storedPacks.list(scope).map(({ name, text }) => ({ scope, name, text })));
}

/** The backup's text, and in words what it contains and what did not fit. */
export async function makeBackup(
  deps: BackupDeps,
  { maxMegabytes } = BACKUP_FILE,
): Promise<{ text: string; contents: string; leftOut?: string }> {
  const packs = (await readEverything(deps)).map(({ text, ...pack }) => ({
    ...pack,
    address: deps.library.locationOf(pack).address,
    lines: text.split('\n'),
  }));
  const records = deps.records.current;
  const present = new Set(await deps.replays.list());
  const replays: [string, Replay][] = [];
  for (const id of worthReplaying(records.runs)) {
    const replay = present.has(id) && (await deps.replays.read(id));
    if (replay) replays.push([id, replay]);
  }
  const pasted = deps.pasted.current.results;
  const { text, leftOut } = backupText({ ...backUp(records, packs), pasted }, replays, maxMegabytes);
  return {
    text,
    contents: describeTally(tallyOf(records), {
      packs: packs.length,
      replays: replays.length - leftOut.length,
      pasted: pasted.length,
    }),
    leftOut: describeLeftOut(records, leftOut),
  };
}

export function backupFileName(now: Date): string {
  return `break-arcade-${dayOf(now)}.json`;
}

/** Resolves to sentences that say what was done, and what could not be. */
export async function restoreFile(
  deps: BackupDeps,
  name: string,
  reading: FileReading<Backup>,
  hasFolder: boolean,
): Promise<{ done?: string; failures: string[] }> {
  if ('value' in reading) return restoreBackup(deps, reading.value, hasFolder);
  return { failures: [sentences(withFileName(reading.refusal, name), t('Nothing was changed.'))] };
}

/** Resolves to how many were new. */
async function restorePasted({ pasted: store }: BackupDeps, { pasted = [] }: Backup): Promise<number> {
  const before = new Set(store.current.results.map(pastedId));
  if (pasted.length > 0) await store.change((present) => withResults(present, pasted));
  return store.current.results.filter((result) => !before.has(pastedId(result))).length;
}

export async function restoreBackup(
  deps: BackupDeps,
  backup: Backup,
  hasFolder: boolean,
): Promise<{ done: string; failures: string[] }> {
  const { records, storedPacks, library } = deps;
  const packs = planPacks(backup, await readEverything(deps), hasFolder);
  const addresses = new Map(packs.map((pack) => [pack.from.address, library.locationOf(pack).address]));
  const added = await records.addAndCount((present, stamp) =>
    restoreRecords(present, backup, stamp, addresses),
  );

  const saved = [] as typeof packs;
  const failures = [] as string[];
  for (const pack of packs.filter(({ alreadyExists }) => !alreadyExists)) {
    await storedPacks.save(pack.scope, pack.name, pack.text).then(
      () => saved.push(pack),
      (error: unknown) =>
        failures.push(
          t('Couldn’t restore the pack “{name}”. {message}', {
            name: pack.from.name,
            message: messageOf(error),
          }),
        ),
    );
  }

  const wanted = worthReplaying(records.current.runs);
  const replays = await deps.replays.add(
    filterKeys(backup.replays, (id) => wanted.has(id) && id.length <= MAX_ID_LENGTH),
  );
  const pasted = await restorePasted(deps, backup);
  const contents = describeTally(added, { packs: saved.length, replays, pasted });
  const moved = saved
    .filter(({ from, scope }) => scope !== from.scope)
    .map(({ name }) => t('“{name}”', { name }));
  const done = sentences(
    contents ? t('Merged {contents}. Nothing was deleted.', { contents }) : t('Nothing was added.'),
    ...saved
      .filter(({ from, name }) => name !== from.name)
      .map(({ from, name }) => t('“{former}” was restored as “{name}”.', { former: from.name, name })),
    moved.length > 0 &&
      plural(
        moved.length,
        'No folder is open, so {packs} was saved for all workspaces.',
        'No folder is open, so {packs} were saved for all workspaces.',
        { packs: andList(moved) },
      ),
  );
  return { done, failures };
}
