import * as vscode from 'vscode';
import type { LibraryEntry } from '../../../arcade/packs/library';
import { pickerPrompt } from '../../../contract/library';
import { PART_KINDS } from '../../../games/catalog-parts';
import { PACK_EXTENSION } from '../../../packs/pack';
import { examplePack } from '../../../packs/part-kind';
import { withResults } from '../../../packs/write';
import { messageOf } from '../../../primitives/text';
import { t } from '../../../primitives/words';
import { uriOfEntry } from '../../adapters/pack-uris';
import type { Breaks } from '../../breaks/breaks';
import type { Services } from '../../breaks/services';
import type { Commands } from '../../ids';
import { openPack } from '../editor/views';
import { createPack } from './creating';
import { exportPack, importPack } from './import-export';
import { askName, confirm, packItems, pickPack, textOf } from './prompts';

interface Choice extends vscode.QuickPickItem {
  readonly run?: () => Thenable<unknown>;
}

async function newPack(services: Services): Promise<void> {
  await openPack(await createPack(services, t('New Pack'), t('My Pack'), examplePack(PART_KINDS)));
}

async function editPack(services: Services): Promise<void> {
  await services.storedPacks.refresh();
  const entries = await services.library.loadAll();
  const own = entries.filter(({ source }) => source !== 'built-in');
  const packs = packItems(entries, services).map(({ entry, ...offer }): Choice =>
    own.includes(entry)
      ? { ...offer, run: () => openPack(uriOfEntry(entry)) }
      : { ...offer, description: t('Built-in: edit a copy'), run: () => copyPack(entry, services) },
  );
  const ownPackAction = (icon: string, title: string, act: typeof copyPack): Choice => ({
    label: `$(${icon}) ${title}…`,
    async run() {
      const entry = await pickPack(title, own, services);
      if (entry) await act(entry, services);
    },
  });
  const manageItems = [
    ownPackAction('edit', t('Rename Pack'), renamePack),
    ownPackAction('copy', t('Duplicate Pack'), copyPack),
    ownPackAction('trash', t('Delete Pack'), deletePack),
  ];
  const separator = { label: '', kind: vscode.QuickPickItemKind.Separator };
  const choices: Choice[] = [
    { label: `$(add) ${t('New Pack…')}`, run: () => newPack(services) },
    {
      label: `$(cloud-download) ${t('Import Pack…')}`,
      run: () => vscode.commands.executeCommand('breakArcade.importPack'),
    },
    {
      label: `$(cloud-upload) ${t('Export Pack')}…`,
      run: () => exportPack(services),
    },
    separator,
    ...packs,
    ...(own.length > 0 ? [separator, ...manageItems] : []),
  ];
  const options = {
    title: t('Edit Pack'),
    placeHolder: pickerPrompt(t('Select a pack to edit'), services.library.files.leftOut),
    matchOnDescription: true,
  };
  await (await vscode.window.showQuickPick(choices, options))?.run?.();
}

async function copyPack(entry: LibraryEntry, services: Services): Promise<void> {
  const { name, source } = entry;
  const suggestion = source === 'built-in' ? t('My {name}', { name }) : name;
  await openPack(
    await createPack(
      services,
      t('Duplicate “{name}”', { name }),
      suggestion,
      withResults(textOf(entry).text, [], PART_KINDS),
    ),
  );
}

/** Renames through a workspace edit, so that the pack's results and open editors follow it. */
async function renamePack(entry: LibraryEntry, { library }: Services): Promise<void> {
  const uri = uriOfEntry(entry);
  const folderOf = (file: vscode.Uri): string => vscode.Uri.joinPath(file, '..').toString();
  const taken = library.entries
    .filter((other) => other.address !== entry.address && folderOf(uriOfEntry(other)) === folderOf(uri))
    .map((other) => other.name);
  const name = await askName(t('Rename Pack'), entry.name, taken);
  if (name === undefined || name === entry.name) return;

  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(uri, vscode.Uri.joinPath(uri, '..', name + PACK_EXTENSION));
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new Error(t('Couldn’t rename “{name}”.', { name: entry.name }));
}

async function deletePack(entry: LibraryEntry): Promise<void> {
  const uri = uriOfEntry(entry);
  const question =
    entry.source === 'file'
      ? t('Delete the file {file}? Its results and paused games will be kept.', {
          file: vscode.workspace.asRelativePath(uri),
        })
      : t('Delete the pack “{name}”? Its results and paused games will be kept.', { name: entry.name });
  if (!(await confirm(question, t('Delete')))) return;
  const edit = new vscode.WorkspaceEdit();
  edit.deleteFile(uri);
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new Error(t('Couldn’t delete “{name}”.', { name: entry.name }));
}

/** Import and export take the file as an optional argument. */
export function packCommands(breaks: Breaks, services: Services): Commands {
  // An error may quote a name, which the editor's own notification would not keep as plain text.
  const reporting =
    (run: (file?: vscode.Uri) => Promise<void>) =>
    (given: unknown): Promise<void> =>
      run(given instanceof vscode.Uri ? given : undefined).catch((error: unknown) =>
        services.reporter.warn(messageOf(error)),
      );
  return {
    newPack: reporting(() => newPack(services)),
    editPack: reporting(() => editPack(services)),
    importPack: reporting((file) => importPack(breaks, services, file)),
    exportPack: reporting((file) => exportPack(services, file)),
  };
}
