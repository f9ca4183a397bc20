import * as vscode from 'vscode';
import { type FileKind, type FileReading, readJsonFile, refusalOfSize } from '../sharing/json-file';

export function isNotFound(error: unknown): boolean {
  return error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
}

export function fileNameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Nothing, for a file that is missing or out of reach. */
export async function statOf(uri: vscode.Uri): Promise<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
}

export async function writeText(file: vscode.Uri, text: string): Promise<vscode.Uri> {
  await vscode.workspace.fs.writeFile(file, new TextEncoder().encode(text));
  return file;
}

/** A file past its kind's limit is refused unread. */
export async function readJson<Value>(kind: FileKind<Value>, file: vscode.Uri): Promise<FileReading<Value>> {
  const refusal = refusalOfSize(kind, (await vscode.workspace.fs.stat(file)).size);
  return refusal === undefined ? readJsonFile(kind, await vscode.workspace.fs.readFile(file)) : { refusal };
}
