import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Arcade } from '../arcade/arcade';
import type { Services } from '../arcade/services';
import { PACK_SCHEME } from '../packs/address';
import { PACK_EDITOR } from '../packs/opening';
import { registerCommands } from '../register-commands';
import { loadPage } from '../surfaces/page';
import { reportProblems } from './diagnostics';
import { EditorLink } from './editor-link';
import { PackFileSystem } from './file-system';
import { offerHelp } from './language-help';

export function registerPackEditor(
  arcade: Arcade,
  { extensionUri, library, storedPacks, reporter }: Services,
): vscode.Disposable {
  const files = new PackFileSystem(storedPacks);
  const editor: vscode.CustomTextEditorProvider = {
    resolveCustomTextEditor(document, panel) {
      const link = new EditorLink(document, panel, arcade, reporter);
      panel.onDidDispose(() => link.dispose());
      loadPage(panel.webview, extensionUri, 'pack-editor', 'Pack editor');
    },
  };
  return vscode.Disposable.from(
    files,
    vscode.workspace.registerFileSystemProvider(PACK_SCHEME, files, { isCaseSensitive: true }),
    vscode.window.registerCustomEditorProvider(PACK_EDITOR, editor),
    reportProblems(library),
    offerHelp(),
    registerCommands({
      showPackAsText: (given) => (v.is(Place, given) ? showPlace(given) : reopenWith('default', given)),
      showPackVisually: (uri) => reopenWith(PACK_EDITOR, uri),
    }),
  );
}

const Place = v.object({ uri: v.string(), line: v.number(), column: v.number() });

async function showPlace({ uri, line, column }: v.InferOutput<typeof Place>): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
  await vscode.window.showTextDocument(document, {
    selection: new vscode.Range(line - 1, column - 1, line - 1, column - 1),
  });
}

/** A title-bar button gives its tab's file; the Command Palette gives nothing. */
async function reopenWith(editor: string, given: unknown): Promise<void> {
  const { tabGroups } = vscode.window;
  const { activeTab } = tabGroups.activeTabGroup;
  const uri = given instanceof vscode.Uri ? given : activeTab && fileOf(activeTab);
  if (!uri) return;
  await vscode.commands.executeCommand('vscode.openWith', uri, editor);
  // Closing a tab with unsaved changes would ask about them, so then both stay.
  const former = tabGroups.activeTabGroup.tabs.filter(
    (tab) => !tab.isActive && !tab.isDirty && fileOf(tab)?.toString() === uri.toString(),
  );
  await tabGroups.close(former, true);
}

function fileOf({ input }: vscode.Tab): vscode.Uri | undefined {
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom
    ? input.uri
    : undefined;
}
