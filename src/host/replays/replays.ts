import * as vscode from 'vscode';
import { dayOf } from '../../primitives/dates';
import { t } from '../../primitives/words';
import type { Watching } from '../../protocol/to-host';
import { playerOf } from '../../menus/listing';
import { ofFile } from '../../sharing/json-file';
import { type Replay, REPLAY_EXTENSION, replayText } from '../../sharing/replay-file';
import { fileNameOf } from '../files';
import { writeChosen } from '../foreign-folder';
import type { Reporter } from '../reporter';
import type { ArcadeSettings } from '../settings';
import type { Stores } from '../storage/stores';
import { prove, type Proven, readReplay } from './proving';

type Holders = Pick<Stores, 'records' | 'replays'> & {
  readonly settings: ArcadeSettings;
  readonly reporter: Reporter;
};

/** Finds a replay by its id, which is that of a run or the URI of a file, and does what a page asks with it. */
export class Replays {
  constructor(private readonly holders: Holders) {}

  /** The replay with the curve of its progress, or a sentence that says why there is none. */
  async watch(id: string): Promise<Watching> {
    const uri = id.includes(':/') ? vscode.Uri.parse(id) : undefined;
    const proven = await (uri ? readReplay(uri) : this.proveOwn(id));
    if (!proven) return { refusal: t('There is no replay of this run on this machine.') };
    return 'refusal' in proven
      ? { refusal: ofFile(proven.refusal, uri ? fileNameOf(uri) : t('This run')) }
      : proven;
  }

  async saveAs(id: string): Promise<void> {
    const replay = await this.needed(id);
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
    const defaultUri =
      folder &&
      vscode.Uri.joinPath(folder, `${replay.game}-${dayOf(new Date(replay.at))}${REPLAY_EXTENSION}`);
    const file = await vscode.window.showSaveDialog({
      title: t('Save Replay'),
      defaultUri,
      filters: { [t('Break Arcade replay')]: [REPLAY_EXTENSION.slice(1)] },
    });
    if (file)
      this.holders.reporter.inform(
        t('Saved the replay as {path}.', { path: (await writeChosen(file, replayText(replay))).fsPath }),
      );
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

  private async needed(id: string): Promise<Replay> {
    const found = await this.watch(id);
    if ('refusal' in found) throw new Error(found.refusal);
    return found.replay;
  }
}
