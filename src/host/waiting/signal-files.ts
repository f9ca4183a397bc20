import { legacyHookDecode as decode } from '@exodus/bytes/encoding-browser.js';
import * as vscode from 'vscode';
import { fingerprint } from '../../primitives/text';
import { isActive, isAgentSignal } from '../../waiting/jobs';
import { MAX_SIGNAL_BYTES, readSignalFile, SIGNALS_FOLDER } from '../../waiting/signals';
import { fileNameOf } from '../files';
import { ForeignFolder } from '../foreign-folder';
import { FolderWatcher, type Sighting, type WatchedFile } from '../watching';
import { Conversations } from './conversations';
import { processesAt } from './processes';
import type { WorkWatcher } from './work-watcher';

const FOLDER = { wants: (name: string) => !name.startsWith('.'), maxFiles: 200, pollMs: 500 };

/** Reads the signal files of this window's folders or, given a home folder, those of its whole machine. */
export class SignalFiles implements vscode.Disposable {
  /** It polls while a game is in play, or an agent is at work. */
  readonly watcher: FolderWatcher;
  private readonly conversations?: Conversations;
  /** By job, the event in its hook's log that was last reported. */
  private readonly causes = new Map<string, string>();

  constructor(
    private readonly work: WorkWatcher,
    private readonly home?: vscode.Uri,
  ) {
    this.conversations = home && new Conversations(work, processesAt(home, work.isApartFromTerminals));
    const path = home ? vscode.Uri.joinPath(home, SIGNALS_FOLDER) : SIGNALS_FOLDER;
    this.watcher = new FolderWatcher({ ...FOLDER, path }, (sighting) => this.report(sighting));
    void this.watcher.start();
  }

  dispose(): void {
    this.watcher.dispose();
    this.conversations?.dispose();
  }

  private async report({ changed, gone, isFirst }: Sighting): Promise<void> {
    for (const uri of gone) this.forget(uri);
    await Promise.all(changed.map((file) => this.read(file, isFirst)));
  }

  private async read({ uri, stat }: WatchedFile, isOld: boolean): Promise<void> {
    if (stat.type !== vscode.FileType.File || stat.size > MAX_SIGNAL_BYTES) return;
    const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => new Uint8Array());
    const read = readSignalFile(fileNameOf(uri), decode(bytes));
    const id = idOf(uri);
    // A hook that was late may have brought back the log of a conversation that has ended.
    if (!read) return this.causes.has(id) ? this.forget(uri) : undefined;
    const { origin, cause, ...signal } = read;
    // A log also grows when nothing changes, as when a subagent works on behind a question.
    if (cause !== undefined && cause === this.causes.get(id)) return;
    if (cause !== undefined) this.causes.set(id, cause);
    // An agent that has exited can have left a result, but no question.
    if (origin && (isOld || isActive(signal)) && (await this.conversations?.hasEnded(origin)))
      return this.remove(uri);
    if (isAgentSignal(signal) && (origin || !isOld)) this.work.hasAgents = true;
    const sinceWritten = Date.now() - stat.mtime;
    // A conversation is weighed against its terminal, so it matters which spoke first. A remote has its own clock.
    const delay = signal.kind === 'conversation' && uri.scheme === 'file' ? Math.max(0, sinceWritten) : 0;
    // A left-over file with a date far ahead is from before the clock was set back, and is not new.
    const at = this.work.clock.now() - (isOld ? Math.abs(sinceWritten) : delay);
    // Other windows may not be connected to a remote machine, so they are told of its jobs.
    const place = this.home
      ? { isMachineWide: this.home.scheme === 'file' }
      : { folder: fileNameOf(vscode.Uri.joinPath(uri, '../../..')) };
    const pane = origin && (await this.conversations?.add(id, { ...signal, origin }));
    this.work.attach(id, { discard: () => this.remove(uri) });
    this.work.report({ ...signal, ...place, ...pane, id, isOld, at });
  }

  /** Deleting the file also removes its job from the other windows, and keeps it from returning after a reload. */
  private async remove(uri: vscode.Uri): Promise<void> {
    this.forget(uri);
    const name = fileNameOf(uri);
    // The links in a home folder are the user's own, but a repository's could lead anywhere.
    const removal = this.home
      ? new ForeignFolder(vscode.Uri.joinPath(uri, '..')).remove(name)
      : new ForeignFolder(vscode.Uri.joinPath(uri, '../../..')).remove(`${SIGNALS_FOLDER}/${name}`);
    // Another window may have been first.
    await removal.catch(() => undefined);
  }

  private forget(uri: vscode.Uri): void {
    this.causes.delete(idOf(uri));
    this.conversations?.delete(idOf(uri));
    this.work.forget(idOf(uri));
  }
}

function idOf(file: vscode.Uri): string {
  return fingerprint(file.toString());
}
