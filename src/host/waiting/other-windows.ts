import * as vscode from 'vscode';
import type { Folder } from '../../arcade/platform/storage';
import { Emitter } from '../../primitives/emitter';
import { t } from '../../primitives/words';
import { SILENCE_MS } from '../../waiting/presence';
import { onOwnClock, type OtherWindow, readWindow } from '../../waiting/windows';
import { plainMessage } from '../adapters/plain-text';
import { fileNameOf } from '../files';
import { IS_NODE } from '../home';
import { FolderWatcher, type WatchedFile } from '../watching';
import { isAlive } from './processes';
import { requestFor } from './publisher';
import type { WorkWatcher } from './work-watcher';

/** Reads what the machine's other windows publish. */
export class OtherWindows implements vscode.Disposable {
  /** It polls while a game is in play. */
  readonly watcher: FolderWatcher;
  private readonly known = new Map<string, OtherWindow>();
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;
  private readonly requested = new Emitter<[job: string]>();
  /** The player, in another window, wants to see one of this window's jobs. */
  readonly onDidRequest = this.requested.event;
  /** The editor's file watcher can miss a request, which the player then comes to see. */
  private readonly focusing = vscode.window.onDidChangeWindowState(({ focused }) => {
    if (focused) this.takeRequest().catch(() => undefined);
  });

  constructor(
    private readonly own: Pick<WorkWatcher, 'id' | 'clock'>,
    path: vscode.Uri,
    private readonly folder: Folder,
  ) {
    const wants = (name: string): boolean =>
      name.startsWith(own.id) ? name === requestFor(own.id) : name.endsWith('.json');
    this.watcher = new FolderWatcher(
      { path, wants, maxFiles: 500, pollMs: 400 },
      async ({ changed, isFirst }) => {
        await Promise.allSettled(changed.map((file) => this.read(file, isFirst)));
        this.changed.fire();
      },
    );
    const start = (): Promise<void> => this.watcher.start();
    void vscode.workspace.fs.createDirectory(path).then(start, start);
  }

  /** A file is gone for a moment as it is replaced, so only silence counts as a window's end. */
  get all(): OtherWindow[] {
    return [...this.known.values()];
  }

  isOpen(window: string): boolean {
    const { at = -Infinity, pid } = this.known.get(window) ?? {};
    return pid && IS_NODE ? isAlive(pid) : this.own.clock.now() - at < SILENCE_MS;
  }

  nameOf(window: string | undefined): string | undefined {
    return this.known.get(window ?? '')?.name;
  }

  /** The window shows the job at once. On the desktop, opening its folder again also raises it. */
  async show(window: string, job: string): Promise<void> {
    const { name = '', address } = this.known.get(window) ?? {};
    await this.folder.write(requestFor(window), job);
    if (address)
      await vscode.commands.executeCommand('vscode.openFolder', vscode.Uri.parse(address), {
        forceNewWindow: true,
      });
    else
      void vscode.window.showInformationMessage(
        plainMessage(t('Switch to the “{name}” window to see it.', { name })),
      );
  }

  dispose(): void {
    this.watcher.dispose();
    this.focusing.dispose();
  }

  private async takeRequest(): Promise<void> {
    const request = requestFor(this.own.id);
    const job = await this.folder.read(request);
    if (job === undefined) return;
    await this.folder.remove(request);
    this.requested.fire(job);
  }

  private async read({ uri }: WatchedFile, isFirst: boolean): Promise<void> {
    if (fileNameOf(uri) === requestFor(this.own.id)) return this.takeRequest();
    const window = readWindow((await this.folder.read(fileNameOf(uri))) ?? '');
    // One from before the clock was set back may be of any age. A window that is alive will soon write again.
    if (!window || (isFirst && window.at > Date.now())) return;
    this.known.set(window.id, onOwnClock(window, this.known.get(window.id), this.own.clock));
  }
}
