import * as vscode from 'vscode';
import { PACK_EDITOR, PACK_LANGUAGE, PACK_SCHEME, PANEL_TYPE, REPLAY_VIEWER, VIEW_ID } from './host/ids';
import type { PackFileSystem } from './host/packs/editor/file-system';
import { Origin } from './host/surfaces/origin';
import { once } from './primitives/once';

/** Registers what the editor may ask for. The code behind each is loaded when it is first asked. */
export function activate(context: vscode.ExtensionContext): void {
  const origin = new Origin();
  const fileChanges = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  const steps = once(() => import('./host/start/steps'));
  const work = once(async () => (await (await steps()).loadWaiting()).startWaiting(context));
  const arcade = once(async () =>
    (await (await steps()).loadArcade()).startArcade(context, origin, await work()),
  );
  const packs = once(async () =>
    (await (await steps()).loadPacks()).startPacks(context, await arcade(), fileChanges),
  );

  async function run(name: string, argument: unknown): Promise<unknown> {
    const command = (await arcade()).commands[name] ?? (await packs()).commands[name];
    return command?.(argument);
  }

  function wakeFor({ languageId }: vscode.TextDocument): void {
    if (languageId === PACK_LANGUAGE) void packs();
  }

  function wakeForStatusBar(): void {
    if (vscode.workspace.getConfiguration('breakArcade').get('statusBar')) void arcade();
  }

  const { commands } = (context.extension.packageJSON as { contributes: { commands: { command: string }[] } })
    .contributes;
  context.subscriptions.push(
    origin,
    fileChanges,
    ...commands.map(({ command }) =>
      vscode.commands.registerCommand(command, (argument) =>
        run(command.replace('breakArcade.', ''), argument),
      ),
    ),
    vscode.window.registerWebviewViewProvider(
      VIEW_ID,
      { resolveWebviewView: async (view) => (await arcade()).arcade.surfaces.view.adopt(view) },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: async (panel) => (await arcade()).arcade.surfaces.restorePanel(panel),
    }),
    vscode.window.registerCustomEditorProvider(PACK_EDITOR, {
      resolveCustomTextEditor: async (document, panel) => (await packs()).edit(document, panel),
    }),
    vscode.window.registerCustomEditorProvider(REPLAY_VIEWER, {
      openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
      resolveCustomEditor: async ({ uri }, panel) => (await arcade()).showReplay(uri, panel),
    }),
    vscode.workspace.registerFileSystemProvider(
      PACK_SCHEME,
      lazyFileSystem(async () => (await packs()).files, fileChanges.event),
      { isCaseSensitive: true },
    ),
    vscode.workspace.onDidOpenTextDocument(wakeFor),

    vscode.workspace.onDidChangeConfiguration(wakeForStatusBar),
  );
  vscode.workspace.textDocuments.forEach(wakeFor);
  wakeForStatusBar();
  // A terminal or a task may be what woke the extension, and is about to start.
  setTimeout(() => void work());
}

function lazyFileSystem(
  files: () => Promise<PackFileSystem>,
  onDidChangeFile: vscode.Event<vscode.FileChangeEvent[]>,
): vscode.FileSystemProvider {
  return {
    onDidChangeFile,
    // Every change is reported, watched or not.
    watch: () => vscode.Disposable.from(),
    stat: async (uri) => (await files()).stat(uri),
    readDirectory: async (uri) => (await files()).readDirectory(uri),
    createDirectory: async (uri) => (await files()).createDirectory(uri),
    readFile: async (uri) => (await files()).readFile(uri),
    writeFile: async (uri, content) => (await files()).writeFile(uri, content),
    delete: async (uri) => (await files()).delete(uri),
    rename: async (from, to, options) => (await files()).rename(from, to, options),
  };
}
