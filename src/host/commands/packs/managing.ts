import * as vscode from 'vscode';
import { PART_KINDS } from '../../../games/catalogue';
import { PACK_EXTENSION } from '../../../packs/pack';
import { examplePack } from '../../../packs/part-kind';
import { withResults } from '../../../packs/write';
import { clearResults, copyResults } from '../../../records/pack-results';
import type { Services } from '../../arcade/services';
import type { LibraryEntry } from '../../packs/library';
import { openPack } from '../../packs/opening';
import { offersOf, pickPack, textOf } from './picker';
import { askName, confirm, createPack } from './questions';

interface Choice extends vscode.QuickPickItem {
  readonly run?: () => Promise<void>;
}

export async function newPack({ storedPacks }: Services): Promise<void> {
  await openPack(await createPack(storedPacks, 'New Pack', 'My Pack', examplePack(PART_KINDS)));
}

export async function editPack(services: Services): Promise<void> {
  await services.storedPacks.refresh();
  const entries = await services.library.loadAll();
  const own = entries.filter(({ source }) => source !== 'built-in');
  const packs = offersOf(entries).map(({ entry, ...offer }): Choice =>
    own.includes(entry)
      ? { ...offer, run: () => openPack(entry.uri) }
      : { ...offer, description: 'Built in: make my own copy', run: () => copyPack(entry, services) },
  );
  const onOwn = (icon: string, title: string, act: typeof copyPack): Choice => ({
    label: `$(${icon}) ${title}…`,
    async run() {
      const entry = await pickPack(title, own);
      if (entry) await act(entry, services);
    },
  });
  const upkeep = [
    onOwn('edit', 'Rename Pack', renamePack),
    onOwn('copy', 'Copy Pack', copyPack),
    onOwn('trash', 'Delete Pack', deletePack),
  ];
  const choices: Choice[] = [
    ...packs,
    { label: '', kind: vscode.QuickPickItemKind.Separator },
    { label: '$(add) New Pack…', run: () => newPack(services) },
    ...(own.length > 0 ? upkeep : []),
  ];
  const options = { title: 'Edit Pack', placeHolder: 'Pick a pack to edit', matchOnDescription: true };
  await (await vscode.window.showQuickPick(choices, options))?.run?.();
}

async function copyPack(entry: LibraryEntry, { storedPacks }: Services): Promise<void> {
  const { name, source } = entry.pack;
  const suggestion = source === 'built-in' ? `My ${name}` : name;
  await openPack(
    await createPack(storedPacks, `Copy "${name}"`, suggestion, withResults(textOf(entry), [], PART_KINDS)),
  );
}

/** Its results and its open editors follow it. */
async function renamePack(entry: LibraryEntry, { library, records }: Services): Promise<void> {
  const { uri, pack } = entry;
  const folderOf = (file: vscode.Uri): string => vscode.Uri.joinPath(file, '..').toString();
  const others = library.entries.filter(({ id }) => id !== entry.id);
  const taken = others
    .filter((other) => folderOf(other.uri) === folderOf(uri))
    .map((other) => other.pack.name);
  const name = await askName('Rename Pack', pack.name, taken);
  if (name === undefined || name === pack.name) return;

  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(uri, vscode.Uri.joinPath(uri, '..', name + PACK_EXTENSION));
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`"${pack.name}" could not be renamed.`);
  // Packs of one name share their tables.
  const isShared = others.some((other) => other.pack.name === pack.name);
  await records.changeScores((scores) => {
    const copied = copyResults(scores, pack.name, name);
    return isShared ? copied : clearResults(copied, pack.name, Date.now());
  });
}

async function deletePack({ uri, pack, source }: LibraryEntry): Promise<void> {
  const what =
    source === 'file' ? `the file ${vscode.workspace.asRelativePath(uri)}` : `the pack "${pack.name}"`;
  if (!(await confirm(`Delete ${what}? Its results and paused games stay.`, 'Delete'))) return;
  const edit = new vscode.WorkspaceEdit();
  edit.deleteFile(uri);
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`"${pack.name}" could not be deleted.`);
}
