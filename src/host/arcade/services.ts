import * as vscode from 'vscode';
import type { Listing } from '../../records/listing';
import { PackLibrary } from '../packs/library';
import { StoredPacks } from '../packs/stored-packs';
import { Reporter } from '../reporter';
import { ArcadeSettings } from '../settings';
import { Quarantine } from '../storage/quarantine';
import { folderAt } from '../storage/folder';
import { RECORDS_KEY, RecordStore } from '../storage/record-store';
import { RunStore } from '../storage/run-store';

/** What the host owns. None of it reads anything until it is asked. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  readonly reporter: Reporter;
  readonly settings: ArcadeSettings;
  readonly records: RecordStore;
  readonly runs: RunStore;
  readonly storedPacks: StoredPacks;
  readonly library: PackLibrary;
}

export function createServices(context: vscode.ExtensionContext): Services {
  const { extensionUri, globalState, globalStorageUri, workspaceState } = context;
  globalState.setKeysForSync([RECORDS_KEY]);

  const reporter = new Reporter();
  const settings = new ArcadeSettings(reporter);
  const quarantine = new Quarantine(folderAt(vscode.Uri.joinPath(globalStorageUri, 'set-aside')), reporter);
  const snapshots = folderAt(vscode.Uri.joinPath(globalStorageUri, 'records'));
  const records = new RecordStore(globalState, snapshots, quarantine, reporter);
  const runs = new RunStore(workspaceState, quarantine, reporter);
  const storedPacks = new StoredPacks(records, workspaceState, quarantine, reporter);
  const library = new PackLibrary(extensionUri, storedPacks, reporter);

  context.subscriptions.push(reporter, settings, records, runs, storedPacks, library);
  return { extensionUri, reporter, settings, records, runs, storedPacks, library };
}

/** Resolves once the scores and the packs that need no search have been read. */
export async function loadListing({ records, library, settings }: Services): Promise<Listing> {
  await Promise.all([records.load(), library.load()]);
  return { scores: records.current.scores, packs: library.packs, settings: settings.all };
}
