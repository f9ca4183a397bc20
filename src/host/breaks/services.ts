import * as vscode from 'vscode';
import { type Arcade, createArcade } from '../../arcade/arcade';
import { SYNCED_KEY } from '../../arcade/storage/stores';
import { messageOf } from '../../primitives/text';
import type { Gives } from '../../protocol/to-host';
import { WorkspaceFiles } from '../adapters/pack-files';
import { EDITOR_COMMANDS } from '../../protocol/to-host';
import { SHARE_URL } from '../../settings/general';
import { editorPrefix, pagePrefix } from '../../sharing/links';
import { editorReplayFiles } from '../adapters/replay-files';
import { EditorReporter } from '../adapters/reporter';
import { ArcadeSettings, keepChosenSound, SOUND_UPGRADED_KEY } from '../adapters/settings';
import { globalStorage, workspaceStorage } from '../adapters/storage';
import { askName, chooseTeamFolder, editorTeamFolders } from '../adapters/team';
import { Connector } from '../connecting/connector';
import type { BreakTracker } from '../surfaces/break-tracker';
import { OtherWindows } from '../waiting/other-windows';
import { WINDOWS_FOLDER } from '../waiting/publisher';
import { WorkBoard } from '../waiting/work-board';
import type { WorkWatcher } from '../waiting/work-watcher';

/** The arcade, and the editor's own parts around it. */
export interface Services extends Arcade {
  readonly extensionUri: vscode.Uri;
  readonly globalState: vscode.Memento;
  readonly reporter: EditorReporter;
  readonly settings: ArcadeSettings;
  readonly work: WorkBoard;
  readonly otherWindows: OtherWindows;
  readonly connector: Connector;
  readonly trials: Trials;
}

/** Remembers what a pack editor last tried, so that a restart can take the edits that have been made since. */
export class Trials {
  private trialOf?: () => Gives<'latestTrial'>;

  note(trialOf: () => Gives<'latestTrial'>): void {
    this.trialOf = trialOf;
  }

  latest(): Gives<'latestTrial'> {
    return this.trialOf?.();
  }
}

function linkPrefix({ id, packageJSON }: vscode.Extension<unknown>, settings: ArcadeSettings): string {
  const { homepage = '' } = packageJSON as { homepage?: string };
  return (
    pagePrefix(settings.get(SHARE_URL)) ?? pagePrefix(homepage) ?? editorPrefix(vscode.env.uriScheme, id)
  );
}

/** Builds the arcade on VS Code, and resolves when what is stored is up to date. */
export async function createServices(
  context: vscode.ExtensionContext,
  ownWork: WorkWatcher,
  tracker: BreakTracker,
): Promise<Services> {
  const { extensionUri, globalState, subscriptions } = context;
  globalState.setKeysForSync([SYNCED_KEY, SOUND_UPGRADED_KEY]);

  const reporter = new EditorReporter();
  const settings = new ArcadeSettings(reporter);
  const storage = { global: globalStorage(context), workspace: workspaceStorage(context) };
  const packFiles = new WorkspaceFiles(extensionUri, reporter);
  const windows = vscode.Uri.joinPath(context.globalStorageUri, WINDOWS_FOLDER);
  const otherWindows = new OtherWindows(ownWork, windows, storage.global.folder(WINDOWS_FOLDER));
  const work = new WorkBoard(ownWork, otherWindows, tracker);
  const connector = new Connector(context, ownWork);
  const trials = new Trials();
  const arcade = createArcade({
    storage,
    settings,
    reporter,
    packFiles,
    replayFiles: editorReplayFiles(reporter),
    commands: {
      ...Object.fromEntries(
        EDITOR_COMMANDS.map((name) => [name, () => vscode.commands.executeCommand(`breakArcade.${name}`)]),
      ),
      chooseTeamFolder: () => chooseTeamFolder(settings),
    },
    clipboard: vscode.env.clipboard,
    links: () => ({ prefix: linkPrefix(context.extension, settings) }),
    trials,
    waiting: { work, connector, agents: ownWork },
    team: { folders: editorTeamFolders(settings), askName: () => askName(settings) },
  });
  subscriptions.push(arcade, work, reporter, settings, packFiles);

  await Promise.all([
    arcade.start(),
    keepChosenSound(globalState).catch((error: unknown) => reporter.log(messageOf(error))),
  ]);
  return { ...arcade, extensionUri, globalState, reporter, settings, work, otherWindows, connector, trials };
}
