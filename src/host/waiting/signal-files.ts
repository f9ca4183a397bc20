import sniff from 'html-encoding-sniffer';
import * as vscode from 'vscode';
import { MOST_SIGNAL_BYTES, readSignalFile, SIGNALS_FOLDER } from '../../waiting/signals';
import { statOf } from '../files';
import { Poller } from '../poller';
import type { WorkWatcher } from './work-watcher';

const MOST_FILES = 50;
/** One write raises several events. */
const SETTLE_MS = 30;
const POLL_MS = 700;

type Reason = 'found' | 'changed' | 'polled';

/** Reads the signal files of this window's folders, and so of no other window's. */
export class SignalFiles implements vscode.Disposable {
  /** On while a game is in play. */
  readonly poller = new Poller(POLL_MS, () =>
    Promise.all(
      (vscode.workspace.workspaceFolders ?? []).map(({ uri }) =>
        this.readAll(vscode.Uri.joinPath(uri, SIGNALS_FOLDER), 'polled'),
      ),
    ),
  );
  private readonly touched = new Map<string, vscode.Uri>();
  private settling?: ReturnType<typeof setTimeout>;
  /** The time and size of each file when it was last read. */
  private readonly stamps = new Map<string, string>();
  private watchers: vscode.Disposable[] = [];
  private readonly subscription = vscode.workspace.onDidChangeWorkspaceFolders(() => this.watch());

  constructor(private readonly work: WorkWatcher) {
    this.watch();
  }

  dispose(): void {
    this.poller.isOn = false;
    clearTimeout(this.settling);
    for (const watcher of [...this.watchers, this.subscription]) watcher.dispose();
  }

  private watch(): void {
    for (const watcher of this.watchers) watcher.dispose();
    this.watchers = (vscode.workspace.workspaceFolders ?? []).map(({ uri: root }) => {
      const folder = vscode.Uri.joinPath(root, SIGNALS_FOLDER);
      const watcher = vscode.workspace.createFileSystemWatcher(
        new vscode.RelativePattern(root, '{.break-arcade,.break-arcade/**}'),
      );
      const notice = (uri: vscode.Uri): void => {
        if (vscode.Uri.joinPath(uri, '..').path === folder.path) this.readSoon(uri);
      };
      watcher.onDidChange(notice);
      watcher.onDidDelete(notice);
      // A folder that is made together with its first file may be reported without it.
      watcher.onDidCreate((uri) =>
        `${folder.path}/`.startsWith(`${uri.path}/`) ? void this.readAll(folder, 'changed') : notice(uri),
      );
      void this.readAll(folder, 'found');
      return watcher;
    });
  }

  private readSoon(uri: vscode.Uri): void {
    if (this.touched.size < MOST_FILES) this.touched.set(uri.toString(), uri);
    this.settling ??= setTimeout(() => {
      this.settling = undefined;
      for (const touched of this.touched.values()) void this.read(touched, 'changed');
      this.touched.clear();
    }, SETTLE_MS);
  }

  private async readAll(folder: vscode.Uri, reason: Reason): Promise<void> {
    const files = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
    await Promise.all(
      files.slice(0, MOST_FILES).map(([name]) => this.read(vscode.Uri.joinPath(folder, name), reason)),
    );
  }

  private async read(uri: vscode.Uri, reason: Reason): Promise<void> {
    const [id, name, stat] = [uri.toString(), uri.path.split('/').at(-1) ?? '', await statOf(uri)];
    if (!stat)
      return this.work.report({ id, kind: 'signal', name, state: 'idle', isOld: true, isLast: true });
    if (name.startsWith('.') || stat.type !== vscode.FileType.File || stat.size > MOST_SIGNAL_BYTES) return;
    const [stamp, isOld] = [`${stat.mtime} ${stat.size}`, reason === 'found'];
    if (reason === 'polled' && this.stamps.get(id) === stamp) return;
    this.stamps.set(id, stamp);
    const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => new Uint8Array());
    const signal = readSignalFile(name, new TextDecoder(sniff(bytes, { xml: true })).decode(bytes));
    if (signal)
      this.work.report({
        ...signal,
        id,
        kind: 'signal',
        isOld,
        at: isOld ? Math.min(stat.mtime, Date.now()) : Date.now(),
      });
  }
}
