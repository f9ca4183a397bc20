import * as vscode from 'vscode';
import { fingerprint } from '../../primitives/text';
import type { Listing } from '../../records/listing';
import { PackLibrary } from '../packs/library';
import { StoredPacks } from '../packs/stored-packs';
import { WorkspaceFiles } from '../packs/workspace-files';
import { Reporter } from '../reporter';
import { ArcadeSettings } from '../settings';
import { folderAt } from '../storage/folder';
import { openStores, type Storage, type Stores, syncing } from '../storage/stores';

/** What the host owns. None of it reads anything until it is asked. */
export interface Services extends Stores {
  readonly extensionUri: vscode.Uri;
  /** Tells this workspace from all others. */
  readonly workspace: string;

  readonly reporter: Reporter;
  readonly settings: ArcadeSettings;

  readonly storedPacks: StoredPacks;
  readonly library: PackLibrary;
}

export function createServices(context: vscode.ExtensionContext): Services {
  const { extensionUri, globalState, globalStorageUri, workspaceState } = context;
  const { storageUri = vscode.Uri.joinPath(globalStorageUri, 'no-folder') } = context;
  globalState.setKeysForSync(syncing(globalState).keys);
  const reporter = new Reporter();
  const settings = new ArcadeSettings(reporter);
  const stores = openStores(
    storageAt(globalState, globalStorageUri),
    storageAt(workspaceState, storageUri),
    reporter,
  );
  const storedPacks = new StoredPacks(stores);
  const files = new WorkspaceFiles(extensionUri, reporter);
  const workspace = fingerprint(storageUri.path);
  const library = new PackLibrary(files, storedPacks, stores, workspace);
  context.subscriptions.push(reporter, settings, stores.records, stores.workspacePacks, stores.runs, files);
  return { ...stores, extensionUri, workspace, reporter, settings, storedPacks, library };
}

function storageAt(state: vscode.Memento, uri: vscode.Uri): Storage {
  return { state, folder: (name) => folderAt(vscode.Uri.joinPath(uri, name)) };
}

/** Resolves once the scores, the paused runs and the packs that need no search have been read. */
export async function loadListing({ records, runs, library, settings }: Services): Promise<Listing> {
  await Promise.all([records.load(), runs.load(), library.load()]);
  return { scores: records.current.scores, packs: library.packs, settings: settings.all };
}
