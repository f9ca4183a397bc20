import { batch, computed, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { GameView } from '../../kit/game-view';
import type { Late } from './screens';

type Loaders = Readonly<Record<string, () => Promise<{ view: GameView }>>>;

interface LateScreens {
  readonly LateScreen: FunctionComponent<{ readonly shown: Late }>;
}

/** The games' views, and the screens that show them all. A link needs only its own game's view, so the rest can wait. */
export class Views {
  /** A browser remembers a module that it could not download, so only a reload tries again. */
  readonly hasFailed = signal(false);
  /** Set once everything has loaded. */
  readonly screens = signal<LateScreens | undefined>(undefined);
  private readonly byGame = signal<Readonly<Record<string, GameView>>>({});
  /** In the catalog's order. */
  readonly loaded = computed(() =>
    Object.keys(this.loaders).flatMap((game) => this.byGame.value[game] ?? []),
  );

  constructor(
    private readonly loaders: Loaders,
    private readonly loadScreens: () => Promise<LateScreens>,
  ) {}

  /** Whether one game's view has loaded or, without `game`, everything. */
  has(game?: string): boolean {
    return game === undefined ? this.screens.value !== undefined : this.missing(game).length === 0;
  }

  /** Loads one game's view, or everything. */
  async load(game?: string): Promise<void> {
    try {
      const [screens, ...views] = await Promise.all([
        game === undefined ? this.loadScreens() : undefined,
        ...this.missing(game).map(async ([id, load]) => [id, (await load()).view] as const),
      ]);
      batch(() => {
        this.byGame.value = { ...this.byGame.value, ...Object.fromEntries(views) };
        if (screens) this.screens.value = screens;
      });
    } catch (error) {
      console.error(error);
      this.hasFailed.value = true;
    }
  }

  private missing(game?: string): [string, Loaders[string]][] {
    return Object.entries(this.loaders).filter(([id]) => id === (game ?? id) && !this.byGame.value[id]);
  }
}
