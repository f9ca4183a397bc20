import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { PackFile, PackFiles } from '../../arcade/platform/pack-files';
import { MAX_WORKSPACE_PACKS } from '../../contract/library';
import { BUILT_IN_PACKS } from '../../games/catalog-parts';
import { type Decoded, decodePack } from '../../packs/encoding';
import { PACK_EXTENSION } from '../../packs/pack';
import { MAX_FILE_BYTES, tooLarge } from '../../packs/xml/limits';
import { errorAt } from '../../packs/xml/problems';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import { bytesOf, isNotFound, statOf } from '../files';
import { type FileEvent, watchFiles } from '../watching';
import { readOwnFile } from './own-files';
import { packFileAt } from './pack-uris';
import type { EditorReporter } from './reporter';

/** A file past the limit is refused unread. */
export async function readPackFile(uri: vscode.Uri): Promise<Decoded> {
  const stat = await vscode.workspace.fs.stat(uri);
  if (stat.size > MAX_FILE_BYTES) return { problem: errorAt('', 0, tooLarge()) };
  return decodePack(await bytesOf(uri, stat));
}

/** Folders that builds and package managers fill are not searched. */
const SKIPPED = [
  'node_modules',
  'bower_components',
  '.git',
  'dist',
  'out',
  'build',
  'target',
  'vendor',
  '.venv',
  'venv',
  '__pycache__',
  '.next',
  '.gradle',
];
const MAX_FOUND = 5000;
const SETTLE_MS = 100;
const SLOW_SEARCH_MS = 500;
/** With more new paths than this, searching is quicker than checking whether each is a folder. */
const MAX_PATHS_CHECKED = 20;

const isPack = ({ path }: vscode.Uri): boolean => path.endsWith(PACK_EXTENSION);

/** The pack files of the extension and of the workspace. Only a file that has changed is read again. */
export class WorkspaceFiles implements PackFiles, vscode.Disposable {
  found: readonly PackFile[] = [];
  leftOut = 0;
  /** When each pack file was last written, by URI. */
  private modifiedAt = new Map<string, number>();
  private readonly queue = pLimit(1);
  private watching?: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly reporter: EditorReporter,
  ) {}

  async readBuiltIn(): Promise<PackFile[]> {
    const uris = BUILT_IN_PACKS.map((name) =>
      vscode.Uri.joinPath(this.extensionUri, 'media', 'packs', name + PACK_EXTENSION),
    );
    try {
      return await Promise.all(
        uris.map(async (uri) => ({ ...packFileAt(uri), content: decodePack(await readOwnFile(uri)) })),
      );
    } catch (error) {
      this.reporter.warn(
        t('Couldn’t read the built-in packs ({message}). Reinstall the extension.', {
          message: messageOf(error),
        }),
      );
      return [];
    }
  }

  async search(onChange: () => void): Promise<void> {
    const isRelevant = (uri: vscode.Uri, event: FileEvent): boolean => {
      const folders = vscode.workspace.asRelativePath(uri, false).split('/');
      if (folders.some((folder) => SKIPPED.includes(folder))) return false;
      // A folder that comes or goes whole is reported without the files in it.
      return event === 'created' || (event === 'deleted' ? this.containsPacks(uri) : isPack(uri));
    };
    this.watching = vscode.Disposable.from(
      watchFiles('**', SETTLE_MS, isRelevant, (touched) => void this.update(false, touched).then(onChange)),
      vscode.workspace.onDidChangeWorkspaceFolders(() => void this.update(true).then(onChange)),
    );

    const searching = this.update(true);
    const progress = {
      location: vscode.ProgressLocation.Window,
      title: t('Searching for Break Arcade packs'),
    };
    const slow = setTimeout(() => void vscode.window.withProgress(progress, () => searching), SLOW_SEARCH_MS);
    await searching;
    clearTimeout(slow);
  }

  async isMissing(uri: string): Promise<boolean> {
    return vscode.workspace.fs.stat(vscode.Uri.parse(uri)).then(() => false, isNotFound);
  }

  dispose(): void {
    this.watching?.dispose();
  }

  private containsPacks(uri: vscode.Uri): boolean {
    return isPack(uri) || [...this.modifiedAt.keys()].some((file) => file.startsWith(`${uri.toString()}/`));
  }

  private update(mustSearch: boolean, touched: readonly vscode.Uri[] = []): Promise<void> {
    return this.queue(async () => {
      await this.list(touched, mustSearch);
      await this.readNewest(new Set(touched.map(String)));
    }).catch((error: unknown) =>
      this.reporter.log(`The workspace could not be searched for packs: ${messageOf(error)}`),
    );
  }

  private async list(touched: readonly vscode.Uri[], mustSearch: boolean): Promise<void> {
    const changed = touched.filter(isPack);
    if (mustSearch || (await this.mayBeFolders(touched.filter((uri) => !isPack(uri))))) {
      const all = await vscode.workspace.findFiles(
        `**/*${PACK_EXTENSION}`,
        `**/{${SKIPPED.join()}}/**`,
        MAX_FOUND,
      );
      const present = new Set(all.map(String));
      this.modifiedAt = new Map([...this.modifiedAt].filter(([uri]) => present.has(uri)));
      changed.push(...all.filter((uri) => !this.modifiedAt.has(uri.toString())));
    }
    await Promise.all(
      changed.map(async (uri) => {
        const stat = await statOf(uri);
        if (stat) this.modifiedAt.set(uri.toString(), stat.mtime);
        else this.modifiedAt.delete(uri.toString());
      }),
    );
  }

  private async mayBeFolders(uris: readonly vscode.Uri[]): Promise<boolean> {
    if (uris.length > MAX_PATHS_CHECKED || uris.some((uri) => this.containsPacks(uri))) return true;
    return (await Promise.all(uris.map(statOf))).some(
      (stat) => stat && stat.type & vscode.FileType.Directory,
    );
  }

  /** Beyond the limit the oldest are left out, so a pack that is being worked on is always there. */
  private async readNewest(touched: ReadonlySet<string>): Promise<void> {
    const newest = [...this.modifiedAt]
      .sort(([, first], [, second]) => second - first)
      .slice(0, MAX_WORKSPACE_PACKS);
    const unchanged = new Map(
      this.found.filter(({ uri }) => !touched.has(uri)).map((file) => [file.uri, file]),
    );
    const files = await Promise.all(
      newest.map(async ([uri]) => unchanged.get(uri) ?? this.read(vscode.Uri.parse(uri))),
    );
    this.found = files
      .filter((file) => file !== undefined)
      .sort((first, second) => first.path.localeCompare(second.path));
    this.leftOut = this.modifiedAt.size - newest.length;
  }

  private async read(uri: vscode.Uri): Promise<PackFile | undefined> {
    try {
      return { ...packFileAt(uri), content: await readPackFile(uri) };
    } catch (error) {
      this.reporter.log(`${uri.fsPath} could not be read: ${messageOf(error)}`);
      return undefined;
    }
  }
}
