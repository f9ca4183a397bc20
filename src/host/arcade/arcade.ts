import * as vscode from 'vscode';
import { isUp, playedAt, type Break } from '../../breaks/break-clock';
import type { Notice } from '../../breaks/notice';
import { findGame } from '../../games/catalogue';
import { messageOf } from '../../primitives/text';
import type { Destination } from '../../protocol/destination';
import type { Shared } from '../../protocol/to-page';
import { lastGame } from '../../records/listing';
import { notePlayed, signEntry } from '../../records/scoring';
import type { Checkpoint } from '../../runs/checkpoint';
import { checkpointOf } from '../../runs/saved-run';
import { BREAK_MINUTES, OPEN_IN, WATCH_WORK } from '../../settings/general';
import type { Request, Surface, SurfaceOwner } from '../surfaces/surface';
import { Surfaces } from '../surfaces/surfaces';
import { WorkWatcher } from '../waiting/work-watcher';
import { keepSave } from './saving';
import { loadListing, type Services } from './services';

/** Keeps the surfaces told of what the host owns, and does what they ask. */
export class Arcade implements SurfaceOwner, vscode.Disposable {
  readonly surfaces: Surfaces;
  /** Where Back to Work leads. */
  cameFromTerminal = false;
  private readonly work = new WorkWatcher((notice) => this.interrupt(notice));
  private readonly subscriptions: vscode.Disposable;
  private currentBreak?: Break;
  private lastSave?: { readonly from: Surface; readonly checkpoint: Checkpoint };
  private sharedRuns = '';

  constructor(private readonly services: Services) {
    const { extensionUri, settings, records, runs, library, storedPacks } = services;
    this.surfaces = new Surfaces(extensionUri, this);
    this.subscriptions = vscode.Disposable.from(
      this.surfaces,
      this.work,
      settings.onDidChange(() => this.share({ settings: settings.all, jobs: this.jobs })),
      records.onDidChange(() => this.share({ scores: records.current.scores })),
      runs.onDidChange(() => this.shareRuns()),
      library.onDidChange(() => this.share({ packs: [...library.packs] })),
      this.work.onDidChange(() => this.share({ jobs: this.jobs })),
      vscode.window.onDidChangeWindowState(({ focused }) => {
        if (focused) void Promise.all([storedPacks.refresh(), runs.refresh()]);
        else this.surfaces.broadcast({ type: 'pause' });
      }),
    );
  }

  open(destination: Destination): Promise<void> {
    this.cameFromTerminal = false;
    return this.surfaces.open(this.services.settings.get(OPEN_IN), destination);
  }

  openInEditor(destination: Destination): Promise<void> {
    return this.surfaces.open(
      this.services.settings.get(OPEN_IN) === 'beside' ? 'beside' : 'editor',
      destination,
    );
  }

  /** On the surface that is showing, if one is. */
  openHere(destination: Destination): Promise<void> {
    const place = this.surfaces.current?.place;
    return place ? this.surfaces.open(place, destination) : this.open(destination);
  }

  /** Plays something from the pack editor, beside it. Nothing is saved or ranked. */
  tryOut(game: string, setup: unknown): Promise<void> {
    const plan = { game, mode: 'trial', setup, trial: true } as const;
    return this.surfaces.open('beside', { place: 'trial', plan, start: true });
  }

  /** The last game played; the home screen the first time. */
  async lastDestination(): Promise<Destination> {
    const { records, runs } = this.services;
    const [{ scores }] = await Promise.all([records.load(), runs.load()]);
    const game = findGame(lastGame(scores, runs.list()[0]))?.descriptor.id;
    return game ? { place: 'game', game } : { place: 'home' };
  }

  endBreak(): void {
    this.currentBreak = undefined;
  }

  async shared(): Promise<Shared> {
    const { packs, scores, settings } = await loadListing(this.services);
    return { packs: [...packs], scores, settings, runs: this.checkpoints, jobs: this.jobs };
  }

  serve(request: Request, from: Surface): void {
    void this.perform(request, from)
      .catch((error: unknown) => this.services.reporter.warn(messageOf(error)))
      .then(() => 'serial' in request && from.send({ type: 'done', serial: request.serial }));
  }

  refuse(cause: string): void {
    this.services.reporter.log(`A malformed message from a webview was ignored: ${cause}`);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async perform(request: Request, from: Surface): Promise<unknown> {
    const { records, runs, settings, reporter } = this.services;
    switch (request.type) {
      case 'playing': {
        const { game, mode } = request;
        this.surfaces.lastPlace = from.place;
        this.surfaces.broadcast({ type: 'standDown' }, from);
        this.notePlay(from, false);
        if (mode === undefined) return;
        return records.changeScores((scores) => notePlayed(scores, game, mode, Date.now()));
      }
      case 'save':
        return this.save(request, from);
      case 'setAside':
        return runs.setAside(request.id);
      case 'sign':
        return records.changeScores((scores) =>
          signEntry(scores, request.table, request.id, request.name, Date.now()),
        );
      case 'setting':
        return settings
          .change(request.key, request.value)
          .finally(() => from.send({ type: 'update', shared: { settings: settings.all } }));
      case 'command':
        return vscode.commands.executeCommand(`breakArcade.${request.name}`);
      case 'showWork':
        return this.work.showLatest();
      case 'copy':
        return vscode.env.clipboard.writeText(request.text);
      case 'failure':
        return reporter.log(request.details);
    }
  }

  private async save(save: Extract<Request, { type: 'save' }>, from: Surface): Promise<void> {
    const { checkpoint, point } = save;
    this.lastSave = { from, checkpoint };
    this.notePlay(from, point !== 'midway');
    if ((await keepSave(this.services, save)) === 'kept') return;
    from.send({ type: 'update', shared: { runs: this.checkpoints } });
    from.send({ type: 'standDown' });
  }

  private get jobs(): string[] {
    return this.services.settings.get(WATCH_WORK) ? this.work.running : [];
  }

  private get checkpoints(): Checkpoint[] {
    return this.services.runs.list().map(checkpointOf);
  }

  private share(shared: Partial<Shared>): void {
    this.surfaces.broadcast({ type: 'update', shared });
  }

  /** A page knows its own saves, which come every second in play. It is told only if anything else has changed. */
  private shareRuns(): void {
    const runs = this.checkpoints;
    const { from, checkpoint } = this.lastSave ?? {};
    const others = String(
      runs
        .map(({ id, savedAt }) =>
          id === checkpoint?.id && savedAt <= checkpoint.savedAt ? id : [id, savedAt],
        )
        .sort(),
    );
    this.surfaces.broadcast(
      { type: 'update', shared: { runs } },
      others === this.sharedRuns ? from : undefined,
    );
    this.sharedRuns = others;
  }

  private interrupt(notice: Notice): void {
    if (this.services.settings.get(WATCH_WORK)) this.surfaces.current?.send({ type: 'notice', notice });
  }

  private notePlay(surface: Surface, atNaturalPoint: boolean): void {
    const minutes = this.services.settings.get(BREAK_MINUTES);
    this.currentBreak = playedAt(this.currentBreak, Date.now());
    if (!atNaturalPoint || !isUp(this.currentBreak, minutes)) return;
    this.endBreak();
    surface.send({ type: 'notice', notice: { kind: 'time-up', text: `Your ${minutes}-minute break is up` } });
  }
}
