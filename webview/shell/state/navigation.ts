import { batch, computed, signal } from '@preact/signals';
import { verbatim } from '../../../src/primitives/words';
import type { GameView } from '../../kit/game-view';
import { locationOf, type Page, type Question, type Screen } from './screens';
import type { Views } from './views';

/** What the page shows: a screen, and over it perhaps a page and a question. */
export class Navigation {
  /** Absent until the first has loaded. */
  readonly screen = signal<Screen | undefined>(undefined);
  /** Counts the screens shown, so that showing the same one again starts it over. */
  readonly visit = signal(0);
  readonly page = signal<Page | undefined>(undefined);
  readonly question = signal<Question | undefined>(undefined);
  /** A line above the screen, which says what came of a paste. */
  readonly note = signal<string | undefined>(undefined);

  readonly liveRun = computed(() => (this.screen.value?.name === 'run' ? this.screen.value.run : undefined));
  /** What the screen's main button does. */
  private mainAction?: () => void;
  private latestMove = 0;

  readonly location = computed(() => locationOf(this.screen.value, this.page.value));

  constructor(readonly views: Views) {}

  /** All of them, on any screen but a run's and a challenge's. */
  get games(): readonly GameView[] {
    return this.views.loaded.value;
  }

  viewOf(game: string): GameView {
    const found = this.games.find(({ descriptor }) => descriptor.id === game);
    if (!found) throw new Error(verbatim(`There is no game "${game}".`));
    return found;
  }

  show(next: Screen): void {
    this.latestMove++;
    batch(() => {
      this.liveRun.value?.pause();
      this.liveRun.value?.close();
      this.screen.value = next;
      this.visit.value++;
      this.page.value = this.question.value = this.note.value = undefined;
    });
  }

  /** For a move that must wait for the host first. The function that it returns says whether no other has come since. */
  beginMove(): () => boolean {
    const move = ++this.latestMove;
    return () => move === this.latestMove;
  }

  openPage(opened: Page): void {
    this.liveRun.value?.pause();
    this.note.value = undefined;
    this.page.value = opened;
  }

  closePage(): void {
    this.note.value = undefined;
    this.page.value = this.page.value?.from;
  }

  answer(yes: boolean): void {
    const asked = this.question.value;
    this.question.value = undefined;
    if (yes) asked?.onYes();
  }

  /** Returns the function that withdraws it. */
  declareMain(action: () => void): () => void {
    this.mainAction = action;
    return () => {
      if (this.mainAction === action) this.mainAction = undefined;
    };
  }

  /** Does the main thing of whatever is on top, and tells whether there was one. */
  doMain(): boolean {
    const asked = this.question.value;
    const action = asked ? () => this.answer(!asked.isByKey) : this.page.value ? undefined : this.mainAction;
    action?.();
    return action !== undefined;
  }
}
