import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { namesIn, statOf } from './files';
import { Poller } from './poller';

export type FileEvent = 'created' | 'changed' | 'deleted';

/** Tells of the files that have been touched, several at a time: one save or checkout raises many events. */
export function watchFiles(
  pattern: vscode.GlobPattern,
  settleMs: number,
  matters: (file: vscode.Uri, event: FileEvent) => boolean,
  onTouched: (files: vscode.Uri[]) => void,
): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(pattern);
  const touched = new Map<string, vscode.Uri>();
  let settling: ReturnType<typeof setTimeout> | undefined;
  const noting = (event: FileEvent) => (file: vscode.Uri) => {
    if (!matters(file, event)) return;
    touched.set(file.toString(), file);
    settling ??= setTimeout(() => {
      const files = [...touched.values()];
      touched.clear();
      settling = undefined;
      onTouched(files);
    }, settleMs);
  };
  watcher.onDidCreate(noting('created'));
  watcher.onDidChange(noting('changed'));
  watcher.onDidDelete(noting('deleted'));
  return vscode.Disposable.from(watcher, { dispose: () => clearTimeout(settling) });
}

export interface WatchedFile {
  readonly uri: vscode.Uri;
  readonly stat: vscode.FileStat;
  /** It was not there at the last look, or has been written since. */
  readonly isChanged: boolean;
}

export interface Sighting {
  readonly files: readonly WatchedFile[];
  readonly gone: readonly vscode.Uri[];
  /** How many more there are, beyond the limit. */
  readonly leftOut: number;
  readonly isFirst: boolean;
}

interface FolderOptions {
  /** A path within each of the workspace's folders, or one folder anywhere. */
  readonly path: string | vscode.Uri;
  readonly wants: (name: string) => boolean;
  readonly mostFiles: number;
  readonly pollMs: number;
}

const SETTLE_MS = 30;

const roots = (): vscode.Uri[] => (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri);

function watchWithin(
  root: vscode.Uri,
  within: string,
  onTouched: (files: vscode.Uri[]) => void,
): vscode.Disposable {
  const [top = ''] = within.split('/');
  const folder = `${vscode.Uri.joinPath(root, within).path}/`;
  // A folder that is made together with its first file may be reported without it.
  const matters = ({ path }: vscode.Uri): boolean => path.startsWith(folder) || folder.startsWith(`${path}/`);
  return watchFiles(new vscode.RelativePattern(root, `{${top},${top}/**}`), SETTLE_MS, matters, onTouched);
}

/** Follows the files of one flat folder, by the editor's events and, while that is switched on, by polling. */
export class FolderWatcher implements vscode.Disposable {
  private seen?: Map<string, WatchedFile>;
  private watching?: vscode.Disposable;
  private readonly poller: Poller;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly options: FolderOptions,
    /** The next look waits for it. */
    private readonly onChange: (sighting: Sighting) => Promise<unknown>,
  ) {
    this.poller = new Poller(options.pollMs, () => this.look());
  }

  set isPolling(isOn: boolean) {
    this.poller.isOn = isOn;
  }

  /** Reports what is there now, and from then on every change. */
  start(): Promise<void> {
    this.watching?.dispose();
    const { path } = this.options;
    const look = (touched: vscode.Uri[]): void => void this.look(touched);
    this.watching =
      typeof path === 'string'
        ? vscode.Disposable.from(
            ...roots().map((root) => watchWithin(root, path, look)),
            vscode.workspace.onDidChangeWorkspaceFolders(() => void this.start()),
          )
        : watchFiles(new vscode.RelativePattern(path, '*'), SETTLE_MS, () => true, look);
    return this.look([], true);
  }

  stop(): void {
    this.isPolling = false;
    this.watching?.dispose();
  }

  dispose(): void {
    this.stop();
  }

  /** Some drives keep times only to the second, so a file that an event names counts as changed whatever its time says. */
  private look(touched: readonly vscode.Uri[] = [], isFirst = false): Promise<void> {
    return this.inTurn(async () => {
      const [named, before] = [new Set(touched.map(String)), this.seen];
      const all = await this.list();
      const found = await Promise.all(
        all.slice(0, this.options.mostFiles).map(async (uri) => ({ uri, stat: await statOf(uri) })),
      );
      const files = found.flatMap(({ uri, stat }) => {
        const last = named.has(String(uri)) ? undefined : before?.get(String(uri))?.stat;
        return stat ? { uri, stat, isChanged: stat.mtime !== last?.mtime || stat.size !== last.size } : [];
      });
      const seen = (this.seen = new Map(files.map((file) => [String(file.uri), file])));
      const gone = [...(before ?? [])].flatMap(([key, { uri }]) => (seen.has(key) ? [] : uri));
      if (isFirst || gone.length > 0 || files.some(({ isChanged }) => isChanged))
        await this.onChange({ files, gone, leftOut: all.length - found.length, isFirst });
    });
  }

  private async list(): Promise<vscode.Uri[]> {
    const { path, wants } = this.options;
    const folders =
      typeof path === 'string' ? roots().map((root) => vscode.Uri.joinPath(root, path)) : [path];
    const listings = folders.map(async (folder) =>
      (await namesIn(folder)).filter(wants).map((name) => vscode.Uri.joinPath(folder, name)),
    );
    return (await Promise.all(listings)).flat();
  }
}
