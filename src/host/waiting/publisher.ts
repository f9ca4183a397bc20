import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { Folder } from '../../arcade/platform/storage';
import type { Subscription } from '../../primitives/emitter';
import { t } from '../../primitives/words';
import { HEARTBEAT_MS, SILENCE_MS } from '../../waiting/presence';
import { published } from '../../waiting/work';
import { namesIn, statOf } from '../files';
import { OWN_PID } from './processes';
import type { WorkWatcher } from './work-watcher';

/** In global storage: a file for each window, and beside it any job that the player has asked to be shown there. */
export const WINDOWS_FOLDER = 'windows';
export const requestFor = (window: string): string => `${window}.show`;

const REQUEST_LASTS_MS = 3_600_000;

/**
 * Deletes what windows have left behind, in which release 0.3.0 may have put a secret as a job's name. It looks again
 * once the host that this one replaces has been silent for long enough.
 */
export function sweepWindows(path: vscode.Uri): vscode.Disposable {
  async function removeIfStale(name: string): Promise<void> {
    const file = vscode.Uri.joinPath(path, name);
    const stat = await statOf(file);
    const lastsMs = name.endsWith(requestFor('')) ? REQUEST_LASTS_MS : SILENCE_MS;
    if (stat && Math.abs(Date.now() - stat.mtime) > lastsMs) await vscode.workspace.fs.delete(file);
  }
  const sweep = (): void => void namesIn(path).then((names) => Promise.allSettled(names.map(removeIfStale)));
  sweep();
  const again = setTimeout(sweep, SILENCE_MS + HEARTBEAT_MS);
  return new vscode.Disposable(() => clearTimeout(again));
}

/** Tells the machine's other windows of this one's work. */
export class Publisher implements vscode.Disposable {
  private readonly inTurn = pLimit(1);
  private readonly subscription: Subscription;
  private heartbeat?: ReturnType<typeof setTimeout>;
  private hasPublished = false;
  private isDisposed = false;

  constructor(
    private readonly watcher: WorkWatcher,
    private readonly folder: Folder,
  ) {
    this.subscription = watcher.onDidChange(() => this.publishSoon());
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.heartbeat);
    this.subscription.dispose();
  }

  private publishSoon(): void {
    // A write that fails is made good by the next.
    if (this.inTurn.pendingCount === 0) this.inTurn(() => this.publish()).catch(() => this.beat());
  }

  private beat(): void {
    clearTimeout(this.heartbeat);
    this.heartbeat = setTimeout(() => this.publishSoon(), HEARTBEAT_MS);
  }

  private async publish(): Promise<void> {
    const { id, work, clock, isMonitoring } = this.watcher;
    const { jobs, news } = published(work, clock.lead);
    if (this.isDisposed || !isMonitoring || (!this.hasPublished && jobs.length + news.length === 0)) return;
    const { name = t('Untitled window'), workspaceFile, workspaceFolders } = vscode.workspace;
    const canBeRaised = vscode.env.uiKind === vscode.UIKind.Desktop;
    const address = canBeRaised ? (workspaceFile ?? workspaceFolders?.[0]?.uri)?.toString() : undefined;
    this.hasPublished = true;
    await this.folder.write(
      `${id}.json`,
      JSON.stringify({ id, name, address, pid: OWN_PID, at: Date.now(), jobs, news }),
    );
    if (jobs.length > 0) this.beat();
  }
}
