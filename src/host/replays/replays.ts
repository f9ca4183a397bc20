import * as vscode from 'vscode';
import { gameCalled } from '../../games/catalogue';
import { dayOf } from '../../primitives/dates';
import { messageOf, oneLine } from '../../primitives/text';
import type { Watching } from '../../protocol/to-host';
import { renameRun } from '../../records/scoring';
import { playerOf } from '../../menus/listing';
import { TEAM_FOLDER } from '../../sharing/team';
import { modeSetups } from '../../sharing/codes';
import { modeOfReplay } from '../../sharing/checking';
import { type Replay, REPLAY_EXTENSION, replayText } from '../../sharing/replay-file';
import { PLAYER_NAME } from '../../settings/general';
import { fileNameOf } from '../files';
import { ForeignFolder, writeChosen } from '../foreign-folder';
import type { PackLibrary } from '../packs/library';
import type { Reporter } from '../reporter';
import type { ArcadeSettings } from '../settings';
import type { Stores } from '../storage/stores';
import { post } from './posting';
import { prove, type Proven, readReplay } from './proving';

type Holders = Pick<Stores, 'records' | 'replays'> & {
  readonly settings: ArcadeSettings;
  readonly reporter: Reporter;
  readonly library: PackLibrary;
};

/** Finds a replay by its id, which is that of a run or the URI of a file, and does what a page asks with it. */
export class Replays {
  constructor(private readonly holders: Holders) {}

  /** The replay with the curve of its progress, or a sentence that says why there is none. */
  async watch(id: string): Promise<Watching> {
    const uri = id.includes(':/') ? vscode.Uri.parse(id) : undefined;
    const proven = await (uri ? readReplay(uri) : this.proveOwn(id));
    if (!proven) return { refusal: 'There is no replay of this run on this machine.' };
    return 'refusal' in proven
      ? { refusal: `${uri ? fileNameOf(uri) : 'This run'} ${proven.refusal}` }
      : proven;
  }

  async saveAs(id: string): Promise<void> {
    const replay = await this.needed(id);
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
    const defaultUri =
      folder &&
      vscode.Uri.joinPath(folder, `${replay.game}-${dayOf(new Date(replay.at))}${REPLAY_EXTENSION}`);
    const file = await vscode.window.showSaveDialog({
      title: 'Save Replay',
      defaultUri,
      filters: { 'Break Arcade replay': [REPLAY_EXTENSION.slice(1)] },
    });
    if (file)
      this.holders.reporter.inform(
        `Saved the replay as ${(await writeChosen(file, replayText(replay))).fsPath}.`,
      );
  }

  /** Resolves to a sentence that says what was done. */
  async post(id: string): Promise<string> {
    const folders = vscode.workspace.workspaceFolders ?? [];
    const root =
      folders.length > 1
        ? await vscode.window.showWorkspaceFolderPick({ placeHolder: 'Which folder does the team share?' })
        : folders[0];
    if (!root)
      return folders.length > 1 ? 'Nothing was posted.' : 'Open the folder that your team shares first.';
    const own = await this.needed(id);
    const replay = { ...own, player: own.player || (await this.askName()) };
    if (!replay.player) return 'Nothing was posted, as it needs a name.';

    const { descriptor } = gameCalled(replay.game);
    const { library, records } = this.holders;
    await library.loadAll();
    const played = modeOfReplay(replay, modeSetups(descriptor, library.packs), library.packs);
    if ('refusal' in played) return `This run ${played.refusal}`;
    const refusal = await post(new ForeignFolder(root.uri), replay, played, records.current).catch(messageOf);
    if (refusal !== undefined) return refusal;
    // A run that had no name now has the one that it was posted under.
    await records.change((all) => renameRun(all, id, replay.player));
    const isShared = !played.pack || played.pack.source === 'built-in' || played.pack.source === 'file';
    return `Written to ${TEAM_FOLDER}. Commit it for your team to see${isShared ? '' : `; they need the pack “${played.pack.name}” too`}.`;
  }

  /** A run that ended before the player had a name takes the one that they have now. */
  private async proveOwn(id: string): Promise<Proven | undefined> {
    const { records, replays, settings } = this.holders;
    const scores = await records.refresh();
    const replay = await replays.read(id);
    return (
      replay &&
      prove({ ...replay, player: replay.player || playerOf({ scores, settings: settings.all }).name })
    );
  }

  private async askName(): Promise<string> {
    const typed = await vscode.window.showInputBox({
      title: 'Post to Team',
      prompt: 'Your name, as the team knows it',
      ignoreFocusOut: true,
    });
    const name = oneLine(typed ?? '', PLAYER_NAME.longest);
    if (name) await this.holders.settings.change(PLAYER_NAME.key, name);
    return name;
  }

  private async needed(id: string): Promise<Replay> {
    const found = await this.watch(id);
    if ('refusal' in found) throw new Error(found.refusal);
    return found.replay;
  }
}
