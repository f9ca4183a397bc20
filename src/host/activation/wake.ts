import * as vscode from 'vscode';
import { once } from '../../primitives/once';
import { globalStorage } from '../adapters/storage';
import {
  LIST_WORK,
  PACK_EDITOR,
  PACK_LANGUAGE,
  PACK_SCHEME,
  PANEL_TYPE,
  REPLAY_VIEWER,
  VIEW_ID,
} from '../ids';
import type { PackFileSystem } from '../packs/editor/file-system';
import { BreakTracker } from '../surfaces/break-tracker';
import { CommandsAndTasks } from '../waiting/commands-and-tasks';
import { watchDebugger, watchNotebooks } from '../waiting/editors';
import { Publisher, sweepWindows, WINDOWS_FOLDER } from '../waiting/publisher';
import { SignalFiles } from '../waiting/signal-files';
import { WorkWatcher } from '../waiting/work-watcher';

/** The editor and its other extensions start first. */
const PRELOAD_AFTER_MS = 1000;

/**
 * Monitors work at once, so that a command that starts before the first game is not missed. The rest loads when it
 * is asked for, or ahead of that for someone who has played lately: it would double the time of their first game.
 */
export function wake(context: vscode.ExtensionContext): void {
  const tracker = new BreakTracker();
  const work = new WorkWatcher(context);
  const signals = once(() => {
    const files = new SignalFiles(work);
    context.subscriptions.push(files);
    return files;
  });
  const packChanges = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  const started = once(async () =>
    (await import('./start')).start(context, { tracker, work, signals: signals(), packChanges }),
  );

  const preload = setTimeout(() => {
    if (!work.isDormant) void started();
  }, PRELOAD_AFTER_MS);

  function listen(): void {
    if (!work.isDormant) signals();
  }

  function wakeFor({ languageId }: vscode.TextDocument): void {
    if (languageId === PACK_LANGUAGE) void started();
  }

  function wakeForSettings(): void {
    const settings = vscode.workspace.getConfiguration('breakArcade');
    const isOn = ['statusBar', 'offerBreak', 'openWhileWaiting'].some((key) => settings.get(key));
    if (isOn || settings.get('workStatus') === 'all') void started();
  }

  const { commands } = (context.extension.packageJSON as { contributes: { commands: { command: string }[] } })
    .contributes;
  context.subscriptions.push(
    new vscode.Disposable(() => clearTimeout(preload)),
    tracker,
    work.terminals,
    packChanges,
    work.onDidChange(listen),
    new Publisher(work, globalStorage(context).folder(WINDOWS_FOLDER)),
    sweepWindows(vscode.Uri.joinPath(context.globalStorageUri, WINDOWS_FOLDER)),
    new CommandsAndTasks(work),
    watchDebugger(work),
    watchNotebooks(work),
    ...[...commands.map(({ command }) => command), LIST_WORK].map((command) =>
      vscode.commands.registerCommand(command, async (argument) =>
        (await started()).commands[command.replace('breakArcade.', '')]?.(argument),
      ),
    ),
    vscode.window.registerUriHandler({ handleUri: async (link) => (await started()).openLink(link) }),
    vscode.window.registerWebviewViewProvider(
      VIEW_ID,
      { resolveWebviewView: async (view) => (await started()).surfaces.view.adopt(view) },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: async (panel) => (await started()).surfaces.restorePanel(panel),
    }),
    vscode.window.registerCustomEditorProvider(PACK_EDITOR, {
      resolveCustomTextEditor: async (document, panel) => (await started()).editPack(document, panel),
    }),
    vscode.window.registerCustomEditorProvider(REPLAY_VIEWER, {
      openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
      resolveCustomEditor: async ({ uri }, panel) => (await started()).showReplay(uri, panel),
    }),
    vscode.workspace.registerFileSystemProvider(
      PACK_SCHEME,
      lazyFileSystem(async () => (await started()).packFiles, packChanges.event),
      { isCaseSensitive: true },
    ),
    vscode.workspace.onDidOpenTextDocument(wakeFor),
    vscode.workspace.onDidChangeConfiguration(wakeForSettings),
  );
  vscode.workspace.textDocuments.forEach(wakeFor);
  wakeForSettings();
  listen();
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
