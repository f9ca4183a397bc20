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

const POLL_MS = 1500;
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
  private polling?: ReturnType<typeof setTimeout>;
  private readonly subscription: vscode.Disposable;
  private readonly changed = new Listeners();
  readonly onDidChange = this.changed.add;

  constructor(private readonly library: PackLibrary) {
    this.subscription = vscode.Disposable.from(
      library.onDidChange(() => this.polling && void this.refresh()),
    );
  }

  replay(id: string): Proven | undefined {
    return this.checked.get(id)?.reading;
  }

  refresh(): Promise<void> {
    return (this.reading = this.reading.then(() => this.read()));
  }

  /** The editor's watcher can miss a new folder for good, as the first post makes, so the folder is looked at instead. */
  setPolling(isOn: boolean): void {
    if (!isOn) {
      clearTimeout(this.polling);
      this.polling = undefined;
    } else this.polling ??= setTimeout(() => void this.poll(), POLL_MS);
  }

  dispose(): void {
    this.setPolling(false);
    this.subscription.dispose();
  }

  private async poll(): Promise<void> {
    const timer = this.polling;
    await this.reading;
    const stamps = await Promise.all((await teamFiles()).slice(0, MOST_TEAM_FILES).map(stampOf));
    if (String(stamps) !== String([...this.checked.values()].map(({ stamp }) => stamp))) await this.refresh();
    if (this.polling === timer) this.polling = setTimeout(() => void this.poll(), POLL_MS);
  }

  private async read(): Promise<void> {
    await this.library.loadAll();
    const all = await teamFiles();
    const [before, files] = [this.checked, all.slice(0, MOST_TEAM_FILES)];
    const { packs } = this.library;
    const setups = new Map(CATALOGUE.map((descriptor) => [descriptor.id, realSetups(descriptor, packs)]));
    const team = {
      entries: [] as TeamEntry[],
      refusals: [] as string[],
      hasFolder: Boolean(vscode.workspace.workspaceFolders?.length),
    };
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

async function teamFiles(): Promise<vscode.Uri[]> {
  const roots = vscode.workspace.workspaceFolders ?? [];
  return (await Promise.all(roots.map(({ uri }) => replaysIn(vscode.Uri.joinPath(uri, TEAM_FOLDER))))).flat();
}

async function replaysIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const found = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  return found
    .map(([name]) => name)
    .filter((name) => name.endsWith(REPLAY_EXTENSION))
    .sort()
    .map((name) => vscode.Uri.joinPath(folder, name));
}

async function stampOf(uri: vscode.Uri): Promise<string> {
  const stat = await statOf(uri);
  return String([uri.path, stat?.mtime, stat?.size]);
}

async function check(uri: vscode.Uri, before: Checked | undefined): Promise<Checked> {
  const stamp = await stampOf(uri);
  return before?.stamp === stamp ? before : { stamp, reading: await readReplay(uri) };
}
