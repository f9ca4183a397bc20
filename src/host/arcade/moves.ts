import pLimit from 'p-limit';
import { findGame } from '../../games/catalogue';
import type { Destination } from '../../protocol/destination';
import { lastGame } from '../../records/scores';
import { OPEN_IN } from '../../settings/general';
import type { Area } from '../link/surface';
import type { Origin } from '../surfaces/origin';
import type { OpenIn, Surfaces } from '../surfaces/surfaces';
import type { Services } from './services';

/** The ways into a break, between its two places, and out of it. Each waits for the one before. */
export class Moves {
  /** An ending that the player left, and should find again. */
  private ending?: Destination;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly surfaces: Surfaces,
    private readonly origin: Origin,
    private readonly services: Services,
    /** Forgets what belonged to the last break. */
    private readonly endBreak: () => void,
  ) {}

  open(destination: Destination): Promise<void> {
    return this.inTurn(() => this.enter(this.services.settings.get(OPEN_IN), destination));
  }

  /** On the surface that is showing, if one is. */
  openHere(destination: Destination): Promise<void> {
    return this.inTurn(() =>
      this.enter(this.surfaces.current?.area ?? this.services.settings.get(OPEN_IN), destination),
    );
  }

  /** Plays something from the pack editor, beside it. Nothing is saved or ranked. */
  tryOut(game: string, setup: unknown): Promise<void> {
    const plan = { game, mode: 'trial', setup, trial: true } as const;
    return this.openBeside({ place: 'trial', plan, start: true });
  }

  openBeside(destination: Destination): Promise<void> {
    return this.inTurn(() => this.enter('beside', destination, { from: 'editor' }));
  }

  quickBreak(told: unknown): Promise<void> {
    return this.inTurn(async () => this.enter('sideBar', await this.lastDestination(), told));
  }

  toggle(told: unknown): Promise<void> {
    return this.inTurn(async () => {
      if (this.surfaces.current?.focused) return this.leave();
      await this.enter(
        this.surfaces.lastArea === 'editor' ? this.editorArea : 'sideBar',
        await this.lastDestination(),
        told,
      );
    });
  }

  move(): Promise<void> {
    return this.inTurn(async () => {
      const source = this.surfaces.current;
      const from = source?.area ?? this.surfaces.lastArea;
      if (!source) this.origin.noteLeaving();
      const destination =
        (source && (await this.surfaces.close(source, { isMoving: true }))) ?? (await this.lastDestination());
      await this.surfaces.open(from === 'sideBar' ? this.editorArea : 'sideBar', destination);
    });
  }

  backToWork(): Promise<void> {
    return this.inTurn(() => this.leave());
  }

  /** The work is in sight beside a view, but a tab has to close first. */
  type(text: string, from: Area): Promise<void> {
    return from === 'sideBar' ? this.origin.type(text) : this.inTurn(() => this.origin.type(text));
  }

  private get editorArea(): OpenIn {
    return this.services.settings.get(OPEN_IN) === 'beside' ? 'beside' : 'editor';
  }

  private enter(where: OpenIn, destination: Destination, told?: unknown): Promise<void> {
    if (told !== undefined || this.surfaces.visible.length === 0) this.origin.noteLeaving(told);
    if (this.surfaces.visible.length === 0) this.endBreak();
    this.ending = undefined;
    return this.surfaces.open(where, destination);
  }

  private async leave(): Promise<void> {
    for (const surface of this.surfaces.visible) {
      const whereabouts = await this.surfaces.close(surface);
      this.ending = whereabouts?.place === 'ending' ? whereabouts : undefined;
    }
    this.endBreak();
    await this.origin.giveFocusBack();
    this.origin.noteReturn();
  }

  /** The last game played; the home screen the first time. */
  private async lastDestination(): Promise<Destination> {
    const { records, runs } = this.services;
    await Promise.all([records.load(), runs.load()]);
    const game = findGame(lastGame(records.scores, runs.paused[0]))?.descriptor.id;
    return this.ending ?? (game ? { place: 'game', game } : { place: 'home' });
  }
}
