import * as vscode from 'vscode';
import { settingsTextOf } from '../../connecting/settings-file';
import { t } from '../../primitives/words';
import { bytesOf, fileNameOf, statOf } from '../files';
import { ForeignFolder } from '../foreign-folder';
import { type Home, pathOf } from '../home';

const COPY = '.before-break-arcade';

const parentOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(uri, '..');

/** Follows every link in a path, whose last steps may not be there yet. */
async function resolved(uri: vscode.Uri, home: Home): Promise<vscode.Uri> {
  const real = await home.realPathOf(uri);
  if (real) return real;
  if (((await statOf(uri))?.type ?? 0) & vscode.FileType.SymbolicLink)
    throw new Error(t('{path} is a broken symbolic link.', { path: pathOf(uri) }));
  const parent = parentOf(uri);
  return parent.path === uri.path ? uri : vscode.Uri.joinPath(await resolved(parent, home), fileNameOf(uri));
}

async function textAt(uri: vscode.Uri): Promise<string | undefined> {
  const bytes = await new ForeignFolder(parentOf(uri)).read(fileNameOf(uri));
  return bytes && settingsTextOf(bytes);
}

/** Reads a file through any links. Nothing, if it is missing or cannot be read. */
export async function peekAt(uri: vscode.Uri): Promise<string | undefined> {
  const stat = await statOf(uri);
  return (
    stat &&
    bytesOf(uri, stat)
      .then(settingsTextOf)
      .catch(() => undefined)
  );
}

/** A file in the user's home folder. Unlike a workspace's links, the links there are their own, and are followed. */
export class HomeFile {
  private constructor(
    /** Where the text is. */
    readonly target: vscode.Uri,
    /** Beside the link and not its target, where it could be committed to a dotfiles repository. */
    readonly copy: vscode.Uri,
    readonly isLink: boolean,
    /** The file or one of its folders is a link. The home folder itself does not count. */
    readonly isElsewhere: boolean,
  ) {}

  static async at(uri: vscode.Uri, home: Home): Promise<HomeFile> {
    const target = await resolved(uri, home);
    const entry = vscode.Uri.joinPath(await resolved(parentOf(uri), home), fileNameOf(uri));
    const realHome = await resolved(home.uri, home);
    const unlinked = uri.fsPath.replace(home.uri.fsPath, () => realHome.fsPath);
    const copy = entry.with({ path: entry.path + COPY });
    return new HomeFile(target, copy, target.fsPath !== entry.fsPath, target.fsPath !== unlinked);
  }

  /** Nothing, if it is not there. */
  read(): Promise<string | undefined> {
    return textAt(this.target);
  }

  /** No text deletes the file. It throws unless the file then reads back as it should. */
  async write(text: string | undefined): Promise<void> {
    const folder = new ForeignFolder(parentOf(this.target));
    const name = fileNameOf(this.target);
    await (text === undefined ? folder.remove(name) : folder.replace(name, text));
    if ((await this.read()) !== text) throw new Error(t('something else changed it immediately afterward'));
  }

  /** Puts a new file in this one's place. A shell reads a script as it runs it, so the old file must stay whole. */
  async swap(text: string): Promise<void> {
    const folder = new ForeignFolder(parentOf(this.target));
    const draft = `.break-arcade-${crypto.randomUUID()}`;
    try {
      // The copy has the old file's permissions, so one that is read-only is not replaced.
      if (await folder.has(fileNameOf(this.target))) await folder.copy(this.target, draft);
      await folder.replace(draft, text);
      await vscode.workspace.fs.rename(folder.uriOf(draft), this.target, { overwrite: true });
    } catch (error) {
      await folder.remove(draft);
      // Another window may have just done the same.
      if ((await this.read()) !== text) throw error;
    }
  }

  /** Nothing, if it is missing or cannot be read: hooks can be removed without it. */
  readCopy(): Promise<string | undefined> {
    return textAt(this.copy).catch(() => undefined);
  }

  keepCopy(): Promise<void> {
    return new ForeignFolder(parentOf(this.copy)).copy(this.target, fileNameOf(this.copy));
  }

  removeCopy(): Promise<void> {
    return new ForeignFolder(parentOf(this.copy)).remove(fileNameOf(this.copy));
  }
}
