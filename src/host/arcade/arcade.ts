import * as vscode from 'vscode';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import { BREAK_MINUTES } from '../../settings/general';
import { type Break, isUp, playedAt } from '../../waiting/break-clock';
import { Router } from '../link/router';
import type { Origin } from '../surfaces/origin';
import { Surfaces } from '../surfaces/surfaces';
import { Moves } from './moves';
import type { Services } from './services';

/** Joins the surfaces to the router, and knows when a break begins and ends. */
export class Arcade implements vscode.Disposable {
  readonly router: Router;
  readonly surfaces: Surfaces;
  readonly moves: Moves;
  private readonly subscriptions: vscode.Disposable;
  private currentBreak?: Break;

  constructor(
    private readonly services: Services,
    readonly origin: Origin,
  ) {
    const { extensionUri, reporter, runs, scorer, storedPacks, work } = services;
    this.router = new Router(services, () => this.surfaces.all);
    this.surfaces = new Surfaces(extensionUri, this.router, origin, (error) =>
      reporter.warn(t('The arcade could not be loaded: {message}', { message: messageOf(error) })),
    );
    this.moves = new Moves(this.surfaces, origin, services, () => this.endBreak());
    work.isOnBreak = () => origin.isOnBreak && this.surfaces.visible.length > 0;
    this.subscriptions = vscode.Disposable.from(
      this.router,
      this.router.onDidChangeSurface(() => this.noteSurfaces()),
      this.router.onDidType((text, from) => void this.moves.type(text, from.area)),
      this.router.onDidPlay((atNaturalPoint) => this.notePlay(atNaturalPoint)),
      vscode.window.onDidChangeWindowState(({ focused }) => {
        if (focused) void Promise.all([storedPacks.refresh(), runs.refresh()]).then(() => scorer.fileEnded());
        else for (const surface of this.surfaces.all) surface.send({ type: 'pause' });
      }),
    );
  }

  get isPlaying(): boolean {
    return this.surfaces.visible.some(({ playing }) => playing);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private noteSurfaces(): void {
    const { all } = this.surfaces;
    this.origin.noteArcadeFocus(all.some(({ focused }) => focused));
    this.surfaces.lastArea =
      all.find(({ playing, focused }) => playing && focused)?.area ?? this.surfaces.lastArea;
  }

  private endBreak(): void {
    this.currentBreak = undefined;
    this.services.work.dismiss();
  }

  private notePlay(atNaturalPoint: boolean): void {
    const minutes = this.services.settings.get(BREAK_MINUTES);
    this.currentBreak = playedAt(this.currentBreak, Date.now());
    if (!atNaturalPoint || !isUp(this.currentBreak, minutes)) return;
    this.currentBreak = undefined;
    this.services.work.tellTimeUp(t('Your {minutes}-minute break', { minutes }));
  }
}
