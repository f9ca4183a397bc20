import { PART_KINDS } from '../../games/catalogue-parts';
import { readPack } from '../../packs/read';
import { allOf, messageOf } from '../../primitives/text';
import { backUp, type Backup } from '../../records/backup';
import { restoredName, restoreScores } from '../../records/restoring';
import { partsIn } from '../../records/seen-parts';
import { describeTally, tallyOf } from '../../records/tally';
import type { Stores } from '../storage/stores';
import type { PackLibrary } from './library';
import { SCOPES, type StoredPacks } from './stored-packs';

type Holders = Pick<Stores, 'records'> & { readonly storedPacks: StoredPacks; readonly library: PackLibrary };

/** The backup, and in words what it holds. */
export async function makeBackup({
  records,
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
      address: library.placeOf({ scope, name }).address,
      lines: text.split('\n'),
    })),
  );
  return { backup: backUp(scores, packs), contents: describeTally(tallyOf(scores), packs.length) };
}

/** Resolves to sentences that say what was done. In a window with no folder, nothing lasts for "this workspace". */
export async function restoreBackup(
  { records, storedPacks, library }: Holders,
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
    const { address } = library.placeOf({ scope, name });
    const parts = partsIn(readPack(text, PART_KINDS).pack, { ...library.placeOf(from), address });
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

  const contents = describeTally(added, saved.length);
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
