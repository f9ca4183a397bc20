import * as vscode from 'vscode';
import { t } from '../primitives/words';
import { bytesOf, fileNameOf, isNotFound } from './files';

/**
 * A folder that is not ours, such as a cloned repository. Everything that the arcade writes outside its own storage
 * goes through here, since the editor's own writes follow links.
 */
export class ForeignFolder {
  constructor(private readonly root: vscode.Uri) {}

  uriOf(path: string): vscode.Uri {
    return vscode.Uri.joinPath(this.root, path);
  }

  /** Whether something is there. It throws if any step of the way is a link, or cannot be looked at. */
  async has(path: string): Promise<boolean> {
    const steps = path.split('/');
    for (const way of steps.map((_, last) => steps.slice(0, last + 1).join('/'))) {
      try {
        const { type } = await vscode.workspace.fs.stat(this.uriOf(way));
        if (type & vscode.FileType.SymbolicLink)
          throw new Error(
            t('Nothing was written because {way} is a symbolic link, which could point anywhere.', { way }),
          );
      } catch (error) {
        if (isNotFound(error)) return false;
        throw error;
      }
    }
    return true;
  }

  /** A file that is there stays as it is. */
  async create(path: string, text: string): Promise<void> {
    if (!(await this.has(path))) await this.write(path, text);
  }

  /** For a file that the caller has read and knows to be ours, or that the user has agreed to replace. */
  async replace(path: string, text: string): Promise<void> {
    await this.has(path);
    await this.write(path, text);
  }

  /** It keeps the file's permissions, which a write would not. */
  async copy(from: vscode.Uri, to: string): Promise<void> {
    await this.has(to);
    await vscode.workspace.fs.copy(from, this.uriOf(to), { overwrite: true });
  }

  async remove(path: string): Promise<void> {
    if (await this.has(path)) await vscode.workspace.fs.delete(this.uriOf(path));
  }

  /** Nothing, if it is not there. */
  async read(path: string): Promise<Uint8Array | undefined> {
    if (!(await this.has(path))) return undefined;
    const file = this.uriOf(path);
    return bytesOf(file, await vscode.workspace.fs.stat(file));
  }

  private async write(path: string, text: string): Promise<void> {
    await vscode.workspace.fs.writeFile(this.uriOf(path), new TextEncoder().encode(text));
  }
}

/** For a file that the user has named in a dialog. They chose its folder, but a link may have the suggested name. */
export async function writeChosen(file: vscode.Uri, text: string): Promise<vscode.Uri> {
  await new ForeignFolder(vscode.Uri.joinPath(file, '..')).replace(fileNameOf(file), text);
  return file;
}
