import * as vscode from 'vscode';
import { CATALOGUE } from '../../games/catalogue';
import { Emitter, type Subscription } from '../../primitives/emitter';
import { grouped } from '../../primitives/text';
import { modeOfReplay } from '../../sharing/checking';
import { modeSetups } from '../../sharing/codes';
import { REPLAY_EXTENSION } from '../../sharing/replay-file';
import { MOST_TEAM_FILES, type Team, TEAM_FOLDER, type TeamEntry, teamEntryOf } from '../../sharing/team';
import { fileNameOf } from '../files';
import type { PackLibrary } from '../packs/library';
import { FolderWatcher, type Sighting } from '../watching';
import { type Proven, readReplay } from './proving';

const FOLDER = {
  path: TEAM_FOLDER,
  wants: (name: string) => name.endsWith(REPLAY_EXTENSION),
  mostFiles: MOST_TEAM_FILES,
  pollMs: 1500,
};
const REPORT_EVERY_MS = 400;

/** The replays under `.break-arcade/team`. Each file is replayed once, and again only when it changes. */
export class TeamFolder implements vscode.Disposable {
  /** Unknown until the folder has first been read. */
  team?: Team;
  private isInSight = false;
  private readonly watcher = new FolderWatcher(FOLDER, (sighting) => this.read(sighting));
  /** By the file's URI. */
  private checked = new Map<string, Proven>();
  private readonly subscription: Subscription;
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;

  constructor(private readonly library: PackLibrary) {
    this.subscription = library.onDidChange(() => this.isInSight && void this.refresh());
  }

  refresh(): Promise<void> {
    return this.watcher.start();
  }

  /** The folder is followed only while a page shows the team's scores. */
  setInSight(isInSight: boolean): void {
    if (this.isInSight && !isInSight) this.watcher.stop();
    this.isInSight = this.watcher.isPolling = isInSight;
  }

  dispose(): void {
    this.watcher.dispose();
    this.subscription.dispose();
  }

  private async read({ files, leftOut }: Sighting): Promise<void> {
    await this.library.loadAll();
    const before = this.checked;
    const { packs } = this.library;
    const setups = new Map(CATALOGUE.map((descriptor) => [descriptor.id, modeSetups(descriptor, packs)]));
    const team = {
      entries: [] as TeamEntry[],
      refusals: [] as string[],
      hasFolder: Boolean(vscode.workspace.workspaceFolders?.length),
    };
    if (leftOut > 0)
      team.refusals.push(
        `The folder has ${grouped(files.length + leftOut)} replays, and only ${grouped(MOST_TEAM_FILES)} are read.`,
      );

    function entryOf(id: string, reading: Proven): ReturnType<typeof teamEntryOf> {
      if ('refusal' in reading) return reading;
      const played = modeOfReplay(reading.replay, setups.get(reading.replay.game) ?? [], packs);
      return 'refusal' in played ? played : teamEntryOf(id, reading.replay, played);
    }

    const checked = new Map<string, Proven>();
    let reportedAt = Date.now();
    for (const [index, { uri, isChanged }] of files.entries()) {
      const id = uri.toString();
      const reading = (isChanged ? undefined : before.get(id)) ?? (await readReplay(uri));
      checked.set(id, reading);
      const entry = entryOf(id, reading);
      if ('refusal' in entry) team.refusals.push(`${fileNameOf(uri)} ${entry.refusal}`);
      else team.entries.push(entry);
      if (before.size > 0 || Date.now() - reportedAt < REPORT_EVERY_MS) continue;
      reportedAt = Date.now();
      this.publish(checked, { ...team, unchecked: files.length - index - 1 });
    }
    this.publish(checked, { ...team, unchecked: 0 });
  }

  private publish(checked: Map<string, Proven>, team: Team): void {
    [this.checked, this.team] = [checked, team];
    this.changed.fire();
  }
}
