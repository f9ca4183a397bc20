import * as vscode from 'vscode';
import type { Shared } from '../../protocol/to-page';
import type { Surface } from './surface';
import type { Surfaces } from '../surfaces/surfaces';
import type { Services } from '../arcade/services';

export type Topic = 'packs' | 'history' | 'team';

interface Source {
  news(): Partial<Shared> | Promise<Partial<Shared>>;
  onDidChange(listener: () => void): vscode.Disposable;
  /** Told whether a page that is in sight follows it. */
  setInSight?(isInSight: boolean): void;
}

/** What is too large or too slow to tell every page. Each is read when a page first follows it. */
export class Topics implements vscode.Disposable {
  private readonly watches = new Map<Topic, { source: Source; subscription: vscode.Disposable }>();

  constructor(
    private readonly services: Services,
    private readonly surfaces: Surfaces,
  ) {}

  async follow(surface: Surface, topic: Topic): Promise<void> {
    const isKnown = topic === 'packs' && surface.follows.has(topic);
    surface.follows.add(topic);
    const source = await this.sourceOf(topic);
    const tell = async (told: readonly Surface[]): Promise<void> => {
      const shared = told.length > 0 && (await source.news());
      for (const each of told) if (shared) each.send({ type: 'update', shared });
    };
    if (!this.watches.has(topic))
      this.watches.set(topic, {
        source,
        subscription: source.onDidChange(
          () => void tell(this.surfaces.all.filter(({ follows }) => follows.has(topic))),
        ),
      });
    this.noteAudience();
    if (!isKnown) await tell([surface]);
  }

  unfollow(surface: Surface, topic: Topic): void {
    surface.follows.delete(topic);
    this.noteAudience();
  }

  noteAudience(): void {
    for (const [topic, { source }] of this.watches)
      source.setInSight?.(this.surfaces.visible.some(({ follows }) => follows.has(topic)));
  }

  dispose(): void {
    for (const { subscription } of this.watches.values()) subscription.dispose();
  }

  private async sourceOf(topic: Topic): Promise<Source> {
    const { loadLibrary, loadReplays, history } = this.services;
    switch (topic) {
      case 'packs': {
        const library = await loadLibrary();
        await library.load();
        return {
          onDidChange: library.onDidChange,
          news: () => ({ packs: library.packs, packsLeftOut: library.files.leftOut }),
        };
      }
      case 'history':
        await history.runs.refresh();
        return {
          onDidChange: history.onDidChange,
          news: async () => ({
            history: { runs: history.runs.current.runs, watchable: await history.watchable() },
          }),
        };
      case 'team': {
        const folder = await (await loadReplays()).teamFolder();
        void folder.refresh();
        return {
          onDidChange: folder.onDidChange,
          news: () => ({ team: folder.team }),
          setInSight: (isInSight) => (folder.poller.isOn = isInSight),
        };
      }
    }
  }
}
