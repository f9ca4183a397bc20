import { PART_KINDS } from '../../games/catalogue-parts';
import { readPack } from '../../packs/read';
import { allOf, byteLength, counted, messageOf } from '../../primitives/text';
import { backUp, type Backup, BACKUP_FILE } from '../../backups/backup';
import { restoredName, restoreScores } from '../../backups/restoring';
import { partsIn } from '../../library/seen-parts';
import { describeTally, tallyOf } from '../../backups/tally';
import type { HistoryStore } from '../storage/history-store';
import type { Stores } from '../storage/stores';
import type { PackLibrary } from './library';
import { SCOPES, type StoredPacks } from './stored-packs';

type Holders = Pick<Stores, 'records' | 'history'> & {
  readonly storedPacks: StoredPacks;
  readonly library: PackLibrary;
};

/** The backup, and in words what it holds. */
export async function makeBackup({
  records,
  history,
  storedPacks,
  library,
}: Holders): Promise<{ backup: Backup; contents: string }> {
  await storedPacks.refresh();
  await library.load();
  const { scores } = await records.refresh();
  const packs = SCOPES.flatMap((scope) =>
    storedPacks.list(scope).map(({ name, text }) => ({
      scope,
      name,
      address: library.locationOf({ scope, name }).address,
      lines: text.split('\n'),
    })),
  );
  const [{ runs }, { replays, leftOut }] = [await history.runs.refresh(), await replaysThatFit(history)];
  const contents = describeTally(tallyOf(scores), {
    pack: packs.length,
    'past run': runs.length,
    replay: Object.keys(replays).length,
  });
  return {
    backup: backUp(scores, packs, { history: runs, replays }),
    contents: contents + (leftOut > 0 ? ` (${counted(leftOut, 'more replay')} did not fit)` : ''),
  };
}

/** A backup must stay small enough to be restored. */
async function replaysThatFit(
  history: HistoryStore,
): Promise<{ replays: Backup['replays']; leftOut: number }> {
  const [replays, ids] = [{} as Backup['replays'], await history.watchable()];
  let room = (BACKUP_FILE.mostMegabytes * 1024 * 1024) / 2;
  for (const id of ids) {
    const replay = await history.replay(id);
    if (replay && (room -= byteLength(JSON.stringify(replay, null, 4))) > 0) replays[id] = replay;
  }
  return { replays, leftOut: ids.length - Object.keys(replays).length };
}

/** Resolves to sentences that say what was done. In a window with no folder, nothing lasts for "this workspace". */
export async function restoreBackup(
  { records, history, storedPacks, library }: Holders,
  backup: Backup,
  hasFolder: boolean,
): Promise<{ done: string; failures: string[] }> {
  await storedPacks.refresh();
  await library.load();
  const present = { global: storedPacks.list('global'), workspace: storedPacks.list('workspace') };
  const packs = backup.packs.map((from) => {
    const [scope, text] = [hasFolder ? from.scope : 'global', from.lines.join('\n')] as const;
    // A pack's name is also a file name.
    const { name, isThere } = restoredName(
      from.name.normalize().replace(/[/\\]/g, '-'),
      text,
      present[scope],
    );
    present[scope].push({ name, text, savedAt: 0, revisions: [] });
    const { address } = library.locationOf({ scope, name });
    const parts = partsIn(readPack(text, PART_KINDS).pack, { ...library.locationOf(from), address });
    return { from, scope, name, text, isThere, address, parts };
  });

  const added = await records.addScores((scores) => restoreScores(scores, backup, packs));
  const [saved, failures] = [[] as typeof packs, [] as string[]];
  for (const pack of packs.filter(({ isThere }) => !isThere)) {
    await storedPacks.save(pack.scope, pack.name, pack.text).then(
      () => saved.push(pack),
      (error: unknown) => failures.push(`The pack "${pack.from.name}" was not restored. ${messageOf(error)}`),
    );
  }

  const past = await history.add(backup.history, backup.replays);
  const contents = describeTally(added, { pack: saved.length, 'past run': past.runs, replay: past.replays });
  const moved = saved.filter(({ from, scope }) => scope !== from.scope).map(({ name }) => `"${name}"`);
  const done = [
    contents ? `Merged in ${contents}. Nothing was deleted.` : 'Nothing was added.',
    ...saved
      .filter(({ from, name }) => name !== from.name)
      .map(({ from, name }) => `"${from.name}" came back as "${name}".`),
    ...(moved.length > 0
      ? [
          `This window has no folder, so ${allOf(moved)} ${moved.length > 1 ? 'are' : 'is'} kept for all workspaces.`,
        ]
      : []),
  ];
  return { done: done.join(' '), failures };
}
