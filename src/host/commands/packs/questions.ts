import * as vscode from 'vscode';
import { SOURCE_LABELS } from '../../../contract/library';
import { freeName, MAX_NAME_CHARACTERS, nameKey } from '../../../packs/names';
import { PACK_EXTENSION } from '../../../packs/pack';
import { uriOf } from '../../packs/address';
import { NoRoomForPack, SCOPES, type Scope, type StoredPacks } from '../../packs/stored-packs';

export type Home = Scope | 'file';

const NOT_IN_FILE_NAMES = /[/\\:*?"<>|\p{Cc}]/gu;

/** Between two questions the focus goes back to a webview, which may take it late and dismiss the second. */
export const FOLLOW_UP = { ignoreFocusOut: true };

const OFFERS: Readonly<Record<Home, vscode.QuickPickItem>> = {
  global: {
    label: `$(globe) ${SOURCE_LABELS.global}`,
    detail: 'Kept in the editor, and there in every window',
  },
  workspace: {
    label: `$(window) ${SOURCE_LABELS.workspace}`,
    detail: 'Kept in the editor, with no file in the project',
  },
  file: { label: '$(file) A file', detail: 'In the workspace, it is there for the whole team' },
};

export async function pickHome<Offered extends Home>(
  title: string,
  homes: readonly Offered[],
): Promise<Offered | undefined> {
  // The state of a window without a folder does not outlast the window.
  const lasting = homes.filter((home) => home !== 'workspace' || vscode.workspace.workspaceFolders?.length);
  const offers = lasting.map((home) => ({ ...OFFERS[home], home }));
  return (
    await vscode.window.showQuickPick(offers, {
      ...FOLLOW_UP,
      title,
      placeHolder: 'Where should the pack be kept?',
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
    if (!name) return 'Type a name.';
    if (Array.from(name).length > MAX_NAME_CHARACTERS)
      return `A name has at most ${MAX_NAME_CHARACTERS} characters.`;
    if (name.search(NOT_IN_FILE_NAMES) >= 0)
      return 'The name is a file name too, so it cannot hold / \\ : * ? " < > |.';
    return taken.map(nameKey).includes(nameKey(name))
      ? 'There is already a pack of that name here.'
      : undefined;
  };
  const typed = await vscode.window.showInputBox({
    ...FOLLOW_UP,
    title,
    value,
    prompt: 'Name the pack',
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
    filters: { 'Break Arcade pack': ['xml'] },
  });
  if (!file || file.path.endsWith(PACK_EXTENSION)) return file;
  // Only this ending makes a file a pack. The dialog has not asked about replacing the file that has it.
  const ended = file.with({ path: file.path.replace(/(\.arcade)?(\.xml)?$/i, PACK_EXTENSION) });
  const exists = await vscode.workspace.fs.stat(ended).then(Boolean, () => false);
  return !exists || (await confirm(`${ended.fsPath} exists already.`, 'Replace')) ? ended : undefined;
}

export function confirm<Answer extends string>(
  question: string,
  ...answers: Answer[]
): Thenable<Answer | undefined> {
  return vscode.window.showWarningMessage(question, { modal: true }, ...answers);
}

export async function writeText(file: vscode.Uri, text: string): Promise<vscode.Uri> {
  await vscode.workspace.fs.writeFile(file, new TextEncoder().encode(text));
  return file;
}

export function namesIn(storedPacks: StoredPacks, scope: Scope): string[] {
  return storedPacks.list(scope).map(({ name }) => name);
}

/** Resolves to where the pack went: a pack for which there is no room may go to a file instead. */
export async function store(
  storedPacks: StoredPacks,
  scope: Scope,
  name: string,
  text: string,
): Promise<vscode.Uri | undefined> {
  try {
    await storedPacks.save(scope, name, text);
    return uriOf({ scope, name });
  } catch (error) {
    if (!(error instanceof NoRoomForPack)) throw error;
    const file =
      (await confirm(error.message, 'Save as File…')) && (await askFile('Save Pack as File', name));
    return file && writeText(file, text);
  }
}

/** Asks where a new pack should go and what it is called, and puts it there. */
export async function createPack(
  storedPacks: StoredPacks,
  title: string,
  suggestion: string,
  text: string,
): Promise<vscode.Uri | undefined> {
  const [home] = await Promise.all([pickHome(title, [...SCOPES, 'file']), storedPacks.refresh()]);
  if (!home) return undefined;
  if (home === 'file') {
    const file = await askFile(title, suggestion);
    return file && writeText(file, text);
  }
  const taken = namesIn(storedPacks, home);
  const name = await askName(title, freeName(suggestion, taken), taken);
  return name === undefined ? undefined : store(storedPacks, home, name, text);
}
