import * as vscode from 'vscode';
import type { Decoded } from '../../packs/encoding';
import { PACK_EXTENSION } from '../../packs/pack';
import { messageOf } from '../../primitives/text';
import type { Reporter } from '../reporter';
import { readPackFile } from './pack-file';

const PACK_FILES = `**/*${PACK_EXTENSION}`;
const MOST_FILES = 200;
/** A checkout or a save reports many changes at once. */
const SETTLE_MS = 100;

export interface WorkspaceFile {
  readonly uri: vscode.Uri;
  readonly content: Decoded;
}

/** Finds the workspace's pack files, and finds them again whenever they change. */
export class WorkspaceFiles implements vscode.Disposable {
  files: readonly WorkspaceFile[] = [];
  /** Resolves when the latest search has ended. */
  searched: Promise<void>;
  private settling?: ReturnType<typeof setTimeout>;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly onChange: () => void,
    private readonly reporter: Reporter,
  ) {
    const packs = vscode.workspace.createFileSystemWatcher(PACK_FILES, false, false, true);
    // A folder that is deleted or renamed is reported without the files in it.
    const deletions = vscode.workspace.createFileSystemWatcher('**', true, true, false);
    this.subscriptions = vscode.Disposable.from(
      packs,
      deletions,
      packs.onDidCreate(() => this.searchSoon()),
      packs.onDidChange(() => this.searchSoon()),
      deletions.onDidDelete(({ path }) => {
        if (this.files.some(({ uri }) => `${uri.path}/`.startsWith(`${path}/`))) this.searchSoon();
      }),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.searchSoon()),
    );
    this.searched = this.search();
  }

  dispose(): void {
    clearTimeout(this.settling);
    this.subscriptions.dispose();
  }

  private searchSoon(): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => (this.searched = this.searched.then(() => this.search())), SETTLE_MS);
  }

  private async search(): Promise<void> {
    try {
      const found = await vscode.workspace.findFiles(PACK_FILES, '**/node_modules/**', MOST_FILES);
      if (found.length === MOST_FILES)
        this.reporter.log(`Only ${MOST_FILES} of the workspace's packs are loaded.`);
      const files = await Promise.all(found.map((uri) => this.read(uri)));
      this.files = files.flat().sort((first, second) => first.uri.path.localeCompare(second.uri.path));
      this.onChange();
    } catch (error) {
      this.reporter.log(`The workspace could not be searched for packs: ${messageOf(error)}`);
    }
  }

  private async read(uri: vscode.Uri): Promise<WorkspaceFile[]> {
    try {
      return [{ uri, content: await readPackFile(uri) }];
    } catch (error) {
      this.reporter.log(`${uri.fsPath} could not be read: ${messageOf(error)}`);
      return [];
    }
  }
}
