import type * as vscode from 'vscode';
import type { Commands } from '../commands';
import { backupCommands } from '../packs/commands/backup';
import { packCommands } from '../packs/commands/commands';
import { EditorLink } from '../packs/editor/editor-link';
import { PackFileSystem } from '../packs/editor/file-system';
import { offerHelp } from '../packs/editor/language-help';
import { VIEW_COMMANDS } from '../packs/editor/views';
import { loadPackEditor } from '../surfaces/page';
import type { Started } from './arcade';

interface StartedPacks {
  readonly commands: Commands;
  readonly files: PackFileSystem;
  edit(document: vscode.TextDocument, panel: vscode.WebviewPanel): void;
}

/** All that it takes to edit, move and back up packs. */
export async function startPacks(
  context: vscode.ExtensionContext,
  { services: others, arcade }: Started,
  fileChanges: vscode.EventEmitter<vscode.FileChangeEvent[]>,
): Promise<StartedPacks> {
  const services = { ...others, library: await others.loadLibrary() };
  const files = new PackFileSystem(services.storedPacks, fileChanges);
  context.subscriptions.push(files, offerHelp());
  return {
    files,
    commands: { ...packCommands(arcade, services), ...backupCommands(services), ...VIEW_COMMANDS },
    edit(document, panel) {
      const link = new EditorLink(document, panel, arcade, services.reporter);
      panel.onDidDispose(() => link.dispose());
      loadPackEditor(panel.webview, context.extensionUri);
    },
  };
}
