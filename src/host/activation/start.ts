import * as vscode from 'vscode';
import { yieldToEventLoop } from '../../arcade/platform/scheduling';
import { isActive, isAgentSignal } from '../../waiting/jobs';
import { openWhileWaiting } from '../breaks/appear';
import { Breaks } from '../breaks/breaks';
import { offerBreaks } from '../breaks/offer';
import { createServices } from '../breaks/services';
import { showPausedRun } from '../breaks/status-bar';
import { backupCommands } from '../commands/backup';
import { publishContextKeys } from '../commands/context-keys';
import { breakCommands, openLink, playCommands } from '../commands/play';
import { scoreCommands } from '../commands/scores';
import { waitingCommands } from '../commands/waiting';
import { homeFolder } from '../home';
import type { Commands } from '../ids';
import { packCommands } from '../packs/commands/commands';
import { reportProblems } from '../packs/diagnostics';
import { EditorLink } from '../packs/editor/editor-link';
import { PackFileSystem } from '../packs/editor/file-system';
import { registerLanguageFeatures } from '../packs/editor/language-help';
import { VIEW_COMMANDS } from '../packs/editor/views';
import type { BreakTracker } from '../surfaces/break-tracker';
import { loadPackEditor } from '../surfaces/page';
import type { Surfaces } from '../surfaces/surfaces';
import { SignalFiles } from '../waiting/signal-files';
import { listWork, showWorkStatus } from '../waiting/status-bar';
import type { WorkWatcher } from '../waiting/work-watcher';
import { keepHooksCurrent } from './hook-upkeep';

/** What has been running since the extension woke. */
interface Awake {
  readonly tracker: BreakTracker;
  readonly work: WorkWatcher;
  readonly signals: SignalFiles;
  readonly packChanges: vscode.EventEmitter<vscode.FileChangeEvent[]>;
}

export interface Started {
  readonly commands: Commands;
  readonly surfaces: Surfaces;
  readonly packFiles: PackFileSystem;
  editPack(document: vscode.TextDocument, tab: vscode.WebviewPanel): void;
  showReplay(file: vscode.Uri, tab: vscode.WebviewPanel): void;
  openLink(link: vscode.Uri): Promise<void>;
}

/** Puts the arcade together, the first time that anything of it is asked for. */
export async function start(
  context: vscode.ExtensionContext,
  { tracker, work, signals, packChanges }: Awake,
): Promise<Started> {
  // Loading this bundle has blocked the host, so other extensions get a turn first.
  await yieldToEventLoop();
  const services = await createServices(context, work, tracker);
  const breaks = new Breaks(services, tracker, context.workspaceState);
  const homeSignals = new Map<string, SignalFiles>();

  /** The editor's file watcher can miss a change, which must not happen to a player or to an agent's question. */
  function updatePolling(): void {
    const isAgentActive = services.work.rows.some(({ lead }) => isAgentSignal(lead) && isActive(lead));
    for (const { watcher } of [signals, services.otherWindows]) watcher.isPolling = breaks.isPlaying;
    for (const { watcher } of homeSignals.values()) watcher.isPolling = breaks.isPlaying || isAgentActive;
  }

  function monitorHome(home: vscode.Uri): void {
    // The editor is slow to notice a folder that was missing when its watcher started.
    const monitored = homeSignals.get(home.toString());
    if (monitored) return void monitored.watcher.start();
    const files = new SignalFiles(work, home);
    homeSignals.set(home.toString(), files);
    context.subscriptions.push(files);
    updatePolling();
  }

  const home = homeFolder();
  if (home) monitorHome(home);
  const packFiles = new PackFileSystem(services.storedPacks, packChanges);
  context.subscriptions.push(
    breaks,
    services.otherWindows,
    services.connector.onDidFindHome(monitorHome),
    keepHooksCurrent(breaks, services),
    packFiles,
    services.router.onDidChangeSurface(() => {
      if (breaks.surfaces.visible.length > 0) work.noteOpened();
      updatePolling();
    }),
    services.work.onDidChange(updatePolling),
    publishContextKeys(breaks, services),
    showWorkStatus(services.work),
    offerBreaks(services),
    openWhileWaiting(breaks, services),
    showPausedRun(breaks, services),
    reportProblems(services.library),
    registerLanguageFeatures(),
  );
  return {
    surfaces: breaks.surfaces,
    packFiles,
    commands: {
      ...playCommands(breaks, services),
      ...breakCommands(breaks),
      ...waitingCommands(breaks, services),
      listWork: () => listWork(services.work),
      showNextWaiting: () => services.work.showNextNeedingYou(),
      ...scoreCommands(breaks, services),
      ...packCommands(breaks, services),
      ...backupCommands(services),
      ...VIEW_COMMANDS,
      openManual: () =>
        vscode.commands.executeCommand(
          'markdown.showPreview',
          vscode.Uri.joinPath(context.extensionUri, 'docs', 'README.md'),
        ),
    },
    editPack(document, tab) {
      const link = new EditorLink(document, tab, breaks, services);
      tab.onDidDispose(() => link.dispose());
      loadPackEditor(tab.webview, context.extensionUri);
    },
    showReplay: (file, tab) => breaks.surfaces.showInFileTab(tab, { place: 'replay', id: file.toString() }),
    openLink: (link) => openLink(breaks, services, link),
  };
}
