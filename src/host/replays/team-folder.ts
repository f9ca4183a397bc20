import * as vscode from 'vscode';
import { CATALOGUE } from '../../games/catalogue';
import { grouped } from '../../primitives/text';
import { MOST_TEAM_FILES, type Team, TEAM_FOLDER, type TeamEntry, teamEntryOf } from '../../records/team';
import { realSetups } from '../../runs/challenge';
import { realModeOf } from '../../runs/checking';
import { REPLAY_EXTENSION } from '../../runs/replay-file';
import { statOf } from '../files';
import { Listeners } from '../listeners';
import { fileNameOf } from '../packs/address';
import type { PackLibrary } from '../packs/library';
import { type Proven, readReplay } from './proving';

const SETTLE_MS = 150;
const REPORT_EVERY_MS = 400;

/** A file as it was last read. */
interface Checked {
  readonly stamp: string;
  readonly reading: Proven;
}

/** The replays under `.break-arcade/team`. Each file is replayed once, and again only when it changes. */
export class TeamFolder implements vscode.Disposable {
  /** Unknown until the folder has first been read. */
  team?: Team;
  private checked = new Map<string, Checked>();
  private reading = Promise.resolve();
  private settling?: ReturnType<typeof setTimeout>;
  private readonly subscriptions: vscode.Disposable;
  private readonly changed = new Listeners();
  readonly onDidChange = this.changed.add;

  constructor(private readonly library: PackLibrary) {
    const watcher = vscode.workspace.createFileSystemWatcher(
      `**/{.break-arcade,${TEAM_FOLDER},${TEAM_FOLDER}/*}`,
    );
    const soon = (): void => {
      clearTimeout(this.settling);
      this.settling = setTimeout(() => void this.refresh(), SETTLE_MS);
    };
    this.subscriptions = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(soon),
      watcher.onDidChange(soon),
      watcher.onDidDelete(soon),
      library.onDidChange(soon),
      vscode.workspace.onDidChangeWorkspaceFolders(soon),
    );
  }

  replay(id: string): Proven | undefined {
    return this.checked.get(id)?.reading;
  }

  refresh(): Promise<void> {
    return (this.reading = this.reading.then(() => this.read()));
  }

  dispose(): void {
    clearTimeout(this.settling);
    this.subscriptions.dispose();
  }

  private async read(): Promise<void> {
    await this.library.loadAll();
    const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) =>
      vscode.Uri.joinPath(uri, TEAM_FOLDER),
    );
    const all = (await Promise.all(folders.map(replaysIn))).flat();
    const [before, files] = [this.checked, all.slice(0, MOST_TEAM_FILES)];
    const { packs } = this.library;
    const setups = new Map(CATALOGUE.map((descriptor) => [descriptor.id, realSetups(descriptor, packs)]));
    const team = { entries: [] as TeamEntry[], refusals: [] as string[], hasFolder: folders.length > 0 };
    if (all.length > files.length)
      team.refusals.push(
        `The folder has ${grouped(all.length)} replays, and only ${grouped(MOST_TEAM_FILES)} are read.`,
      );

    function entryOf(id: string, reading: Proven): ReturnType<typeof teamEntryOf> {
      if ('refusal' in reading) return reading;
      const real = realModeOf(reading.replay, setups.get(reading.replay.game) ?? [], packs);
      return 'refusal' in real ? real : teamEntryOf(id, reading.replay, real);
    }

    const checked = new Map<string, Checked>();
    let reportedAt = Date.now();
    for (const [index, uri] of files.entries()) {
      const id = uri.toString();
      const file = await check(uri, before.get(id));
      checked.set(id, file);
      const entry = entryOf(id, file.reading);
      if ('refusal' in entry) team.refusals.push(`${fileNameOf(uri)} ${entry.refusal}`);
      else team.entries.push(entry);
      if (before.size > 0 || Date.now() - reportedAt < REPORT_EVERY_MS) continue;
      reportedAt = Date.now();
      this.publish(checked, { ...team, unchecked: files.length - index - 1 });
    }
    this.publish(checked, { ...team, unchecked: 0 });
  }

  private publish(checked: Map<string, Checked>, team: Team): void {
    [this.checked, this.team] = [checked, team];
    this.changed.fire();
  }
}

async function replaysIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const found = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return found
    .map(([name]) => name)
    .filter((name) => name.endsWith(REPLAY_EXTENSION))
    .sort()
    .map((name) => vscode.Uri.joinPath(folder, name));
}

async function check(uri: vscode.Uri, before: Checked | undefined): Promise<Checked> {
  const stat = await statOf(uri);
  const stamp = String([stat?.mtime, stat?.size]);
  return before?.stamp === stamp ? before : { stamp, reading: await readReplay(uri) };
}
