import * as vscode from 'vscode';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import { BREAK_MINUTES } from '../../settings/general';
import { type Break, isUp, playedAt } from '../../waiting/break-clock';
import type { BreakTracker } from '../surfaces/break-tracker';
import { Surfaces } from '../surfaces/surfaces';
import { Moves } from './moves';
import type { Services } from './services';
import { TypedAhead } from './typed-ahead';

/** Joins the surfaces to the router, and keeps the time of a break. */
export class Breaks implements vscode.Disposable {
  readonly surfaces: Surfaces;
  readonly moves: Moves;
  private readonly subscriptions: vscode.Disposable;
  private readonly typedAhead: TypedAhead;
  private currentBreak?: Break;

  constructor(
    private readonly services: Services,
    readonly tracker: BreakTracker,
    private readonly workspaceState: vscode.Memento,
  ) {
    const { extensionUri, reporter, router } = services;
    tracker.restoreFrom(workspaceState);
    this.surfaces = new Surfaces(extensionUri, router, tracker, workspaceState, (error) =>
      reporter.warn(t('Couldn’t load the arcade: {message}', { message: messageOf(error) })),
    );
    this.typedAhead = new TypedAhead(tracker);
    this.moves = new Moves(this.surfaces, tracker, this.typedAhead, services);
    this.subscriptions = vscode.Disposable.from(
      this.typedAhead,
      router.onDidChangeSurface(() => this.noteSurfaces()),
      router.onDidType((text) => this.typedAhead.add(text)),
      router.onDidPlay((atNaturalPoint) => this.notePlay(atNaturalPoint)),
      vscode.window.onDidChangeWindowState(({ focused }) => {
        if (focused) void services.refresh();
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
    const focused = this.surfaces.all.find((surface) => surface.focused);
    this.tracker.isArcadeVisible = this.surfaces.visible.length > 0;
    this.tracker.noteArcadeFocus(focused !== undefined);
    if (!focused) return;
    if (focused.area === 'sideBar') this.surfaces.view.isUninvited = false;
    if (focused.playing) this.surfaces.lastArea = focused.area;
    this.moves.noteArcadeFocused();
    this.tracker.saveTo(this.workspaceState);
  }

  private notePlay(atNaturalPoint: boolean): void {
    const minutes = this.services.settings.get(BREAK_MINUTES);
    this.currentBreak = playedAt(this.currentBreak, performance.now());
    if (!atNaturalPoint || !isUp(this.currentBreak, minutes)) return;
    this.currentBreak = undefined;
    this.services.work.tellTimeUp(t('Your {minutes}-minute break', { minutes }));
  }
}
