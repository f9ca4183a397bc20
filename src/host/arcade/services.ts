import * as vscode from 'vscode';
import { once } from '../../primitives/once';
import { fingerprint } from '../../primitives/text';
import type { PacksWanted } from '../../protocol/to-host';
import type { Listing } from '../../menus/listing';
import type { PackLibrary } from '../packs/library';
import { StoredPacks } from '../packs/stored-packs';
import type { Replays } from '../replays/replays';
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
  /** Loads the code that reads packs. */
  loadLibrary(this: void): Promise<PackLibrary>;
  loadReplays(this: void): Promise<Replays>;
}

export interface PackServices extends Services {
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
  const loadLibrary = once(async () =>
    (await import('../packs/open-library')).openLibrary(context, services),
  );
  const loadReplays = once(async () => {
    const replays = new (await import('../replays/replays')).Replays(services);
    context.subscriptions.push(replays);
    return replays;
  });
  const services: Services = {
    ...stores,
    extensionUri,
    workspace: fingerprint(storageUri.path),
    reporter,
    settings,
    storedPacks,
    loadLibrary,
    loadReplays,
  };
  context.subscriptions.push(
    reporter,
    settings,
    stores.records,
    stores.workspacePacks,
    stores.runs,
    stores.history.runs,
  );
  return services;
}

function storageAt(state: vscode.Memento, uri: vscode.Uri): Storage {
  return { state, folder: (name) => folderAt(vscode.Uri.joinPath(uri, name)) };
}

/** The scores, and as many packs as are asked for. The paused runs have been read too. */
export async function loadListing(
  { records, runs, loadLibrary, settings }: Services,
  wanted?: PacksWanted,
): Promise<Listing & { readonly packsLeftOut: number }> {
  const library = wanted && (await loadLibrary());
  await Promise.all([records.load(), runs.load(), wanted === 'all' ? library?.loadAll() : library?.load()]);
  return {
    scores: records.current.scores,
    packs: library?.packs ?? [],
    packsLeftOut: library?.files.leftOut ?? 0,
    settings: settings.all,
  };
}
