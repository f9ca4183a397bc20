import sniff from 'html-encoding-sniffer';
import * as vscode from 'vscode';
import { MOST_SIGNAL_BYTES, readSignalFile, SIGNALS_FOLDER } from '../../waiting/signals';
import { fileNameOf } from '../files';
import { FolderWatcher, type Sighting, type WatchedFile } from '../watching';
import type { WorkWatcher } from './work-watcher';

const FOLDER = {
  path: SIGNALS_FOLDER,
  wants: (name: string) => !name.startsWith('.'),
  mostFiles: 50,
  pollMs: 700,
};

/** Reads the signal files of this window's folders, and so of no other window's. */
export class SignalFiles implements vscode.Disposable {
  /** It polls while a game is in play. */
  readonly watcher = new FolderWatcher(FOLDER, (sighting) => this.report(sighting));

  constructor(private readonly work: WorkWatcher) {
    void this.watcher.start();
  }

  dispose(): void {
    this.watcher.dispose();
  }

  private async report({ files, gone, isFirst }: Sighting): Promise<void> {
    for (const uri of gone)
      this.work.report({
        id: uri.toString(),
        kind: 'signal',
        name: fileNameOf(uri),
        state: 'idle',
        isOld: true,
        isLast: true,
      });
    await Promise.all(files.filter(({ isChanged }) => isChanged).map((file) => this.read(file, isFirst)));
  }

  private async read({ uri, stat }: WatchedFile, isOld: boolean): Promise<void> {
    if (stat.type !== vscode.FileType.File || stat.size > MOST_SIGNAL_BYTES) return;
    const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => new Uint8Array());
    const signal = readSignalFile(
      fileNameOf(uri),
      new TextDecoder(sniff(bytes, { xml: true })).decode(bytes),
    );
    const at = isOld ? Math.min(stat.mtime, Date.now()) : Date.now();
    if (signal) this.work.report({ ...signal, id: uri.toString(), kind: 'signal', isOld, at });
  }
}
