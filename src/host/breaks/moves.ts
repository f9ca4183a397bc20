import pLimit from 'p-limit';
import { findGame } from '../../games/catalog';
import type { Destination } from '../../protocol/destination';
import { lastGame } from '../../records/scores';
import { OPEN_IN } from '../../settings/general';
import type { BreakTracker } from '../surfaces/break-tracker';
import type { OpenIn, Surfaces } from '../surfaces/surfaces';
import type { Services } from './services';
import type { TypedAhead } from './typed-ahead';

/** A page that has not taken the focus in this time is not going to. */
const ARRIVAL_MS = 2000;

/** The ways into a break, between its two places, and out of it. Each waits for the one before. */
export class Moves {
  /** An ending that the player left, and should find again. */
  private ending?: Destination;
  private readonly queue = pLimit(1);
  /** Present from the opening of a page until it has the focus. */
  private arrival?: Promise<void>;
  private endArrival?: () => void;

  constructor(
    private readonly surfaces: Surfaces,
    private readonly tracker: BreakTracker,
    private readonly typedAhead: TypedAhead,
    private readonly services: Services,
  ) {}

  noteArcadeFocused(): void {
    this.endArrival?.();
    // The player may have come back by a click.
    if (!this.tracker.isArcadeMoving) this.typedAhead.hold();
  }

  open(destination: Destination): Promise<void> {
    return this.enqueue(() => this.enter(this.services.settings.get(OPEN_IN), destination));
  }

  /** Opens on the surface that is showing, if there is one. */
  openHere(destination: Destination): Promise<void> {
    return this.enqueue(() =>
      this.enter(this.surfaces.current?.area ?? this.services.settings.get(OPEN_IN), destination),
    );
  }

  /** Plays something from the pack editor, beside it. Nothing is saved or ranked. */
  tryOut(game: string, setup: unknown): Promise<void> {
    const plan = { game, mode: 'trial', setup, trial: true } as const;
    return this.enqueue(() =>
      this.enter('beside', { place: 'trial', plan, start: true }, { from: 'editor' }),
    );
  }

  openBeside(destination: Destination): Promise<void> {
    return this.enqueue(() => this.enter('beside', destination));
  }

  quickBreak(keyArgs: unknown): Promise<void> {
    return this.enqueue(async () => this.enter('sideBar', await this.lastDestination(), keyArgs));
  }

  toggle(keyArgs: unknown): Promise<void> {
    // While the focus is on its way, the key binding cannot tell where the player works.
    const isUnderWay = this.tracker.isArcadeMoving || this.arrival !== undefined;
    const known = isUnderWay ? { from: this.tracker.part, sideBar: this.tracker.sideBar } : keyArgs;
    return this.enqueue(async () => {
      await this.arrival;
      if (this.surfaces.current?.focused) return this.leave();
      const { lastArea, view } = this.surfaces;
      const where = lastArea === 'editor' && !view.isUntouched ? this.editorArea : 'sideBar';
      await this.enter(where, await this.lastDestination(), known);
    });
  }

  move(): Promise<void> {
    return this.enqueue(async () => {
      const source = this.surfaces.current;
      const from = source?.area ?? this.surfaces.lastArea;
      const settled = await source?.settle();
      // A view is hidden only after the work has the focus, as at the end of a break.
      if (source?.area === 'sideBar') await this.tracker.giveFocusBack();
      if (source) await this.surfaces.close(source, settled?.isWide);
      else this.tracker.noteLeaving();
      const destination = settled?.destination ?? (await this.lastDestination());
      await this.show(from === 'sideBar' ? this.editorArea : 'sideBar', destination);
    });
  }

  backToWork(): Promise<void> {
    return this.enqueue(() => this.leave());
  }

  /** Shows the last game in the side bar. It is no break until the player turns to it. */
  appear(): Promise<void> {
    return this.queue(async () => {
      const destination = await this.lastDestination();
      if (this.surfaces.visible.length === 0) await this.surfaces.view.appear(destination);
    });
  }

  disappear(): Promise<void> {
    return this.queue(() => this.surfaces.view.disappear());
  }

  private enqueue(move: () => Promise<void>): Promise<void> {
    return this.queue(async () => {
      this.tracker.isArcadeMoving = true;
      try {
        await move();
      } finally {
        this.tracker.isArcadeMoving = false;
      }
    });
  }

  private get editorArea(): OpenIn {
    return this.services.settings.get(OPEN_IN) === 'beside' ? 'beside' : 'editor';
  }

  private enter(where: OpenIn, destination: Destination, keyArgs?: unknown): Promise<void> {
    if (keyArgs !== undefined || this.surfaces.visible.length === 0) this.tracker.noteLeaving(keyArgs);
    if (this.surfaces.visible.length === 0) this.services.work.dismiss();
    this.ending = undefined;
    return this.show(where, destination);
  }

  private show(where: OpenIn, destination: Destination): Promise<void> {
    this.typedAhead.hold();
    if (!this.surfaces.current?.focused) this.expectArrival();
    return this.surfaces.open(where, destination);
  }

  private expectArrival(): void {
    this.endArrival?.();
    this.arrival = new Promise((resolve) => {
      const timeout = setTimeout(() => this.endArrival?.(), ARRIVAL_MS);
      this.endArrival = () => {
        clearTimeout(timeout);
        this.arrival = undefined;
        resolve();
      };
    });
  }

  /** The work gets the focus before anything closes, as closing is slow and the player may be typing. */
  private async leave(): Promise<void> {
    this.endArrival?.();
    const { visible } = this.surfaces;
    const settled = await Promise.all(visible.map((surface) => surface.settle(true)));
    await this.typedAhead.handOver();
    for (const [index, surface] of visible.entries())
      await this.surfaces.close(surface, settled[index]?.isWide);
    await this.tracker.giveFocusBack();
    this.typedAhead.release();
    if (visible.length > 0)
      this.ending = settled.find((page) => page?.destination.place === 'ending')?.destination;
    this.services.work.dismiss();
    this.tracker.noteReturn();
  }

  /** The last game played, or the home screen if there is none. */
  private async lastDestination(): Promise<Destination> {
    const { records, runs } = this.services;
    await Promise.all([records.load(), runs.load()]);
    const game = findGame(lastGame(records.scores, runs.paused[0]))?.descriptor.id;
    return this.ending ?? (game ? { place: 'game', game } : { place: 'home' });
  }
}
