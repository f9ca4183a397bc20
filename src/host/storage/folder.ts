import * as vscode from 'vscode';
import { isNotFound, writeText } from '../files';

/** A flat folder of text files, which other windows change too. */
export interface Folder {
  readonly path: string;
  list(): Promise<string[]>;
  /** Nothing, if the file has gone. */
  read(name: string): Promise<string | undefined>;
  /** The file appears whole or not at all. */
  write(name: string, text: string): Promise<void>;
  remove(name: string): Promise<void>;
}

const UNFINISHED = '.part';
/** A file left unfinished for this long belongs to a window that died. */
const ABANDONED_AFTER_MS = 60_000;

async function unlessMissing<Value>(work: Thenable<Value>): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (isNotFound(error)) return undefined;
    throw error;
  }
}

export function folderAt(uri: vscode.Uri): Folder {
  const { fs } = vscode.workspace;
  const file = (name: string): vscode.Uri => vscode.Uri.joinPath(uri, name);
  const remove = (name: string): Promise<void> => unlessMissing(fs.delete(file(name)));

  async function sweep(name: string): Promise<void> {
    const stat = await unlessMissing(fs.stat(file(name)));
    if (stat && Date.now() - stat.mtime > ABANDONED_AFTER_MS) await Promise.allSettled([remove(name)]);
  }

  return {
    path: uri.fsPath,
    remove,
    async list() {
      const found = (await unlessMissing(fs.readDirectory(uri))) ?? [];
      const names = found.filter(([, type]) => type === vscode.FileType.File).map(([name]) => name);
      await Promise.all(names.filter((name) => name.endsWith(UNFINISHED)).map(sweep));
      return names.filter((name) => name.endsWith('.json'));
    },
    async read(name) {
      const bytes = await unlessMissing(fs.readFile(file(name)));
      return bytes && new TextDecoder().decode(bytes);
    },
    async write(name, text) {
      await writeText(file(name + UNFINISHED), text);
      await fs.rename(file(name + UNFINISHED), file(name));
    },
  };
}
