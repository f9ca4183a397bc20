import * as vscode from 'vscode';
import { t } from '../primitives/words';

export function isNotFound(error: unknown): boolean {
  return error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
}

/** Nothing, if the file is missing. Any other failure is thrown. */
export async function unlessMissing<Value>(work: Thenable<Value>): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (isNotFound(error)) return undefined;
    throw error;
  }
}

export function fileNameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Nothing, for a file that is missing or out of reach. */
export async function statOf(uri: vscode.Uri): Promise<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
}

/** Nothing, for a folder that is missing or out of reach. */
export async function namesIn(folder: vscode.Uri): Promise<string[]> {
  const found = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return found.map(([name]) => name).sort();
}

/** A link may lead to a device or a pipe that never ends. Those of the kernel pass for files, but have no size. */
export async function bytesOf(file: vscode.Uri, { type, size }: vscode.FileStat): Promise<Uint8Array> {
  if (!(type & vscode.FileType.File))
    throw new Error(t('{file} isn’t a regular file', { file: fileNameOf(file) }));
  return size === 0 ? new Uint8Array() : vscode.workspace.fs.readFile(file);
}
