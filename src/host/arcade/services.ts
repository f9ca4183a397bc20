import * as vscode from 'vscode';
import type { Listing } from '../../records/listing';
import { PackLibrary } from '../packs/library';
import { StoredPacks } from '../packs/stored-packs';
import { Reporter } from '../reporter';
import { ArcadeSettings } from '../settings';
import { folderAt } from '../storage/folder';
import { openStores, SYNCED_KEYS, type Storage, type Stores } from '../storage/stores';

/** What the host owns. None of it reads anything until it is asked. */
export interface Services extends Stores {
  readonly extensionUri: vscode.Uri;
  readonly reporter: Reporter;
  readonly settings: ArcadeSettings;

  readonly storedPacks: StoredPacks;
  readonly library: PackLibrary;
}

export function createServices(context: vscode.ExtensionContext): Services {
  const { extensionUri, globalState, globalStorageUri, workspaceState } = context;
  const { storageUri = vscode.Uri.joinPath(globalStorageUri, 'no-folder') } = context;
  globalState.setKeysForSync(SYNCED_KEYS);
  const reporter = new Reporter();
  const settings = new ArcadeSettings(reporter);
  const stores = openStores(
    storageAt(globalState, globalStorageUri),
    storageAt(workspaceState, storageUri),
    reporter,
  );
  const storedPacks = new StoredPacks(stores);
  const library = new PackLibrary(extensionUri, storedPacks, reporter);
  context.subscriptions.push(reporter, settings, stores.records, stores.workspacePacks, stores.runs, library);
  return { ...stores, extensionUri, reporter, settings, storedPacks, library };
}

function storageAt(state: vscode.Memento, uri: vscode.Uri): Storage {
  return { state, folder: (name) => folderAt(vscode.Uri.joinPath(uri, name)) };
}

/** Resolves once the scores, the paused runs and the packs that need no search have been read. */
export async function loadListing({ records, runs, library, settings }: Services): Promise<Listing> {
  await Promise.all([records.load(), runs.load(), library.load()]);
  return { scores: records.current.scores, packs: library.packs, settings: settings.all };
}
