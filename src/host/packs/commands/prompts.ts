import * as vscode from 'vscode';
import type { LibraryEntry } from '../../../arcade/packs/library';
import type { Scope } from '../../../arcade/packs/stored-packs';
import { pickerPrompt, SOURCE_LABELS } from '../../../contract/library';
import { MAX_NAME_CHARACTERS, nameKey } from '../../../packs/names';
import { PACK_EXTENSION } from '../../../packs/pack';
import { plural, t, translatePackText } from '../../../primitives/words';
import { uriOfEntry } from '../../adapters/pack-uris';
import { plainLabel } from '../../adapters/plain-text';
import type { Services } from '../../breaks/services';
import { statOf } from '../../files';

export interface PackItem extends vscode.QuickPickItem {
  readonly entry: LibraryEntry;
}

/** The user's own packs come first. */
export function packItems(entries: readonly LibraryEntry[], { storedPacks }: Services): PackItem[] {
  const isBuiltIn = ({ source }: LibraryEntry): number => Number(source === 'built-in');
  const unsynced = storedPacks.unsynced();
  return entries
    .toSorted((first, second) => isBuiltIn(first) - isBuiltIn(second))
    .map((entry) => {
      const { name, source, errors, contents } = entry;
      const remarks = [
        errors.length > 0 && `$(error) ${plural(errors.length, '{count} error', '{count} errors')}`,
        source === 'global' && unsynced.has(name) && t('this machine only (too large for Settings Sync)'),
      ];
      return {
        label: plainLabel(source === 'built-in' ? translatePackText(name) : name),
        description:
          source === 'file'
            ? plainLabel(vscode.workspace.asRelativePath(uriOfEntry(entry)))
            : SOURCE_LABELS[source],
        detail: [contents, ...remarks].filter(Boolean).join(' · '),
        entry,
      };
    });
}

export async function pickPack(
  title: string,
  entries: readonly LibraryEntry[],
  services: Services,
): Promise<LibraryEntry | undefined> {
  const options = {
    ...FOLLOW_UP,
    title,
    placeHolder: pickerPrompt(t('Select a pack'), services.library.files.leftOut),
    matchOnDescription: true,
  };
  return (await vscode.window.showQuickPick(packItems(entries, services), options))?.entry;
}

/** A pack's text as the user sees it, with any edits that are not saved yet. */
export function textOf(entry: LibraryEntry): { text: string; isUnsaved: boolean } {
  const uri = uriOfEntry(entry).toString();
  const edited = vscode.workspace.textDocuments.find(
    (document) => document.isDirty && document.uri.toString() === uri,
  );
  if (edited) return { text: edited.getText(), isUnsaved: true };
  if ('text' in entry.content) return { text: entry.content.text, isUnsaved: false };
  throw new Error(
    t('Couldn’t read “{name}”. {message}', { name: entry.name, message: entry.content.problem.message }),
  );
}

export type PackLocation = Scope | 'file';

const NOT_IN_FILE_NAMES = /[/\\:*?"<>|\p{Cc}]/gu;

/** Between two prompts the focus returns to a webview, which may take it late and so dismiss the second prompt. */
export const FOLLOW_UP = { ignoreFocusOut: true };

const LOCATION_ITEMS: Readonly<Record<PackLocation, vscode.QuickPickItem>> = {
  global: {
    label: `$(globe) ${SOURCE_LABELS.global}`,
    detail: t('Stored by the extension and available in every window'),
  },
  workspace: {
    label: `$(window) ${SOURCE_LABELS.workspace}`,
    detail: t('Stored by the extension, with no file in your project'),
  },
  file: { label: `$(file) ${t('File')}`, detail: t('Save it in the workspace to share it with your team') },
};

export async function pickLocation<Offered extends PackLocation>(
  title: string,
  homes: readonly Offered[],
): Promise<Offered | undefined> {
  // The state of a window without a folder does not outlast the window.
  const lasting = homes.filter((home) => home !== 'workspace' || vscode.workspace.workspaceFolders?.length);
  const offers = lasting.map((home) => ({ ...LOCATION_ITEMS[home], home }));
  return (
    await vscode.window.showQuickPick(offers, {
      ...FOLLOW_UP,
      title,
      placeHolder: t('Where do you want to save the pack?'),
    })
  )?.home;
}

export async function askName(
  title: string,
  value: string,
  taken: readonly string[],
): Promise<string | undefined> {
  const validateInput = (typed: string): string | undefined => {
    const name = typed.trim();
    if (!name) return t('Enter a name.');
    if (Array.from(name).length > MAX_NAME_CHARACTERS)
      return t('The name can’t be longer than {maxNameCharacters} characters.', {
        maxNameCharacters: MAX_NAME_CHARACTERS,
      });
    if (name.search(NOT_IN_FILE_NAMES) >= 0)
      return t('The name is also used as a file name, so it can’t contain / \\ : * ? " < > |.');
    return taken.map(nameKey).includes(nameKey(name))
      ? t('A pack with that name already exists here.')
      : undefined;
  };
  const typed = await vscode.window.showInputBox({
    ...FOLLOW_UP,
    title,
    value,
    prompt: t('Pack name'),
    validateInput,
  });
  return typed?.trim().normalize();
}

export async function askFile(title: string, name: string): Promise<vscode.Uri | undefined> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri =
    folder && vscode.Uri.joinPath(folder, name.replace(NOT_IN_FILE_NAMES, '-') + PACK_EXTENSION);
  const file = await vscode.window.showSaveDialog({
    title,
    defaultUri,
    filters: { [t('Break Arcade pack')]: ['xml'] },
  });
  if (!file || file.path.endsWith(PACK_EXTENSION)) return file;
  // Only a file with this extension is a pack. The dialog has not asked about overwriting the file of that name.
  const ended = file.with({ path: file.path.replace(/(\.arcade)?(\.xml)?$/i, PACK_EXTENSION) });
  const exists = await statOf(ended);
  return !exists || (await confirm(t('{path} already exists.', { path: ended.fsPath }), t('Replace')))
    ? ended
    : undefined;
}

export function confirm<Answer extends string>(
  question: string,
  ...answers: Answer[]
): Thenable<Answer | undefined> {
  return vscode.window.showWarningMessage(question, { modal: true }, ...answers);
}
