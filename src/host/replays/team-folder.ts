import * as vscode from 'vscode';
import { CATALOGUE } from '../../games/catalogue';
import { grouped } from '../../primitives/text';
import { MOST_TEAM_FILES, type Team, TEAM_FOLDER, type TeamEntry, teamEntryOf } from '../../sharing/team';
import { modeSetups } from '../../sharing/codes';
import { modeOfReplay } from '../../sharing/checking';
import { REPLAY_EXTENSION } from '../../sharing/replay-file';
import { statOf } from '../files';
import { Emitter, type Subscription } from '../../primitives/emitter';
import { fileNameOf } from '../packs/address';
import type { PackLibrary } from '../packs/library';
import { Poller } from '../poller';
import { type Proven, readReplay } from './proving';

const POLL_MS = 1500;
const REPORT_EVERY_MS = 400;

interface Stamped {
  readonly uri: vscode.Uri;
  /** Changes whenever the file does. */
  readonly stamp: string;
}

/** A file as it was last read. */
interface Checked extends Stamped {
  readonly reading: Proven;
}

/** The replays under `.break-arcade/team`. Each file is replayed once, and again only when it changes. */
export class TeamFolder implements vscode.Disposable {
  /** Unknown until the folder has first been read. */
  team?: Team;
  /** On while a page shows the team's scores. */
  readonly poller = new Poller(POLL_MS, () => this.refresh(false));
  private checked = new Map<string, Checked>();
  private reading = Promise.resolve();
  private readonly subscription: Subscription;
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.add;

  constructor(private readonly library: PackLibrary) {
    this.subscription = library.onDidChange(() => this.poller.isOn && void this.refresh());
  }

  replay(id: string): Proven | undefined {
    return this.checked.get(id)?.reading;
  }

  /** Unless it is forced, nothing is done while every file is as it was. */
  refresh(isForced = true): Promise<void> {
    return (this.reading = this.reading.then(async () => {
      const all = await teamFiles();
      const files = await Promise.all(all.slice(0, MOST_TEAM_FILES).map(stamped));
      if (isForced || stampsOf(files) !== stampsOf([...this.checked.values()]))
        await this.read(files, all.length);
    }));
  }

  dispose(): void {
    this.poller.isOn = false;
    this.subscription.dispose();
  }

  private async read(files: readonly Stamped[], found: number): Promise<void> {
    await this.library.loadAll();
    const before = this.checked;
    const { packs } = this.library;
    const setups = new Map(CATALOGUE.map((descriptor) => [descriptor.id, modeSetups(descriptor, packs)]));
    const team = {
      entries: [] as TeamEntry[],
      refusals: [] as string[],
      hasFolder: Boolean(vscode.workspace.workspaceFolders?.length),
    };
    if (found > files.length)
      team.refusals.push(
        `The folder has ${grouped(found)} replays, and only ${grouped(MOST_TEAM_FILES)} are read.`,
      );

    function entryOf(id: string, reading: Proven): ReturnType<typeof teamEntryOf> {
      if ('refusal' in reading) return reading;
      const played = modeOfReplay(reading.replay, setups.get(reading.replay.game) ?? [], packs);
      return 'refusal' in played ? played : teamEntryOf(id, reading.replay, played);
    }

    const checked = new Map<string, Checked>();
    let reportedAt = Date.now();
    for (const [index, { uri, stamp }] of files.entries()) {
      const id = uri.toString();
      const known = before.get(id);
      const file = known?.stamp === stamp ? known : { uri, stamp, reading: await readReplay(uri) };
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

async function stamped(uri: vscode.Uri): Promise<Stamped> {
  const stat = await statOf(uri);
  return { uri, stamp: String([uri.path, stat?.mtime, stat?.size]) };
}

const stampsOf = (files: readonly Stamped[]): string => String(files.map(({ stamp }) => stamp));
