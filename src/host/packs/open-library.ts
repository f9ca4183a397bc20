import type * as vscode from 'vscode';
import type { Reporter } from '../reporter';
import type { Stores } from '../storage/stores';
import { reportProblems } from './diagnostics';
import { PackLibrary } from './library';
import type { StoredPacks } from './stored-packs';
import { WorkspaceFiles } from './workspace-files';

/** The library of the editor's own packs, with their problems in the Problems panel. */
export function openLibrary(
  context: vscode.ExtensionContext,
  services: Pick<Stores, 'parts' | 'runs'> & {
    storedPacks: StoredPacks;
    reporter: Reporter;
    workspace: string;
  },
): PackLibrary {
  const files = new WorkspaceFiles(context.extensionUri, services.reporter);
  const library = new PackLibrary(files, services.storedPacks, services, services.workspace);
  context.subscriptions.push(files, reportProblems(library));
  return library;
}
