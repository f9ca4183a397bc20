import { computed, signal } from '@preact/signals';
import type { GameView } from '../../kit/game-view';

type Loaders = Readonly<Record<string, () => Promise<{ view: GameView }>>>;

/** The games' views. A link needs only its own game's, so the others wait for a screen that shows them. */
export class Views {
  /** A browser remembers a module that it could not download, so only a reload tries again. */
  readonly hasFailed = signal(false);
  private readonly byGame = signal<Readonly<Record<string, GameView>>>({});
  /** In the catalog's order. */
  readonly loaded = computed(() =>
    Object.keys(this.loaders).flatMap((game) => this.byGame.value[game] ?? []),
  );

  constructor(private readonly loaders: Loaders) {}

  /** Whether one game's view has loaded or, without `game`, all of them. */
  has(game?: string): boolean {
    return this.missing(game).length === 0;
  }

  /** Loads one game's view, or all of them. */
  async load(game?: string): Promise<void> {
    const downloads = this.missing(game).map(async ([id, load]) => [id, (await load()).view] as const);
    try {
      const views = Object.fromEntries(await Promise.all(downloads));
      this.byGame.value = { ...this.byGame.value, ...views };
    } catch (error) {
      console.error(error);
      this.hasFailed.value = true;
    }
  }

  private missing(game?: string): [string, Loaders[string]][] {
    return Object.entries(this.loaders).filter(([id]) => id === (game ?? id) && !this.byGame.value[id]);
  }
}
