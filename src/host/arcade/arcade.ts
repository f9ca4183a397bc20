import * as vscode from 'vscode';
import { isUp, playedAt, type Break } from '../../breaks/break-clock';
import { findGame } from '../../games/catalogue';
import type { Destination, Notice, Shared } from '../../protocol/to-host';
import { lastGame, notePlayed, recordOutcome, signEntry } from '../../records/scoring';
import { BREAK_MINUTES, OPEN_IN, WATCH_WORK } from '../../settings/general';
import { messageOf } from '../../primitives/text';
import { loadListing, type Services } from './services';
import type { Request, Surface, SurfaceOwner } from '../surfaces/surface';
import { Surfaces } from '../surfaces/surfaces';
import { WorkWatcher } from '../waiting/work-watcher';

/** Keeps the surfaces told of what the host owns, and does what they ask. */
export class Arcade implements SurfaceOwner, vscode.Disposable {
  readonly surfaces: Surfaces;
  /** Where Back to Work leads. */
  cameFromTerminal = false;
  private readonly work = new WorkWatcher((notice) => this.interrupt(notice));
  private readonly subscriptions: vscode.Disposable;
  private currentBreak?: Break;

  constructor(private readonly services: Services) {
    const { extensionUri, settings, records, library } = services;
    this.surfaces = new Surfaces(extensionUri, this);
    this.subscriptions = vscode.Disposable.from(
      this.surfaces,
      this.work,
      settings.onDidChange(() => this.share({ settings: settings.all, jobs: this.jobs })),
      records.onDidChange(() => this.share({ scores: records.current.scores })),
      library.onDidChange(() => this.share({ packs: [...library.packs] })),
      this.work.onDidChange(() => this.share({ jobs: this.jobs })),
      vscode.window.onDidChangeWindowState(({ focused }) => {
        if (focused) void records.refresh();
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
  tryOut(game: string, title: string, setup: unknown): Promise<void> {
    const plan = { game, mode: 'trial', title: `Trial: ${title}`, setup, trial: true } as const;
    return this.surfaces.open('beside', { place: 'trial', plan, start: true });
  }

  /** The last game played; the home screen the first time. */
  async lastDestination(): Promise<Destination> {
    const game = findGame(
      lastGame((await this.services.records.load()).scores, this.services.runs.list()[0]),
    );
    return game ? { place: 'game', game: game.id } : { place: 'home' };
  }

  endBreak(): void {
    this.currentBreak = undefined;
  }

  async shared(): Promise<Shared> {
    const { packs, scores, settings } = await loadListing(this.services);
    return { packs: [...packs], scores, settings, runs: this.services.runs.list(), jobs: this.jobs };
  }

  serve(request: Request, from: Surface): void {
    this.perform(request, from).catch((error: unknown) => this.services.reporter.warn(messageOf(error)));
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
        this.notePlay(from, request.atNaturalPoint);
        return this.sharingRuns(runs.save(request.run), from);
      case 'finish': {
        const { run, outcome, at } = request;
        this.notePlay(from, true);
        return Promise.all([
          outcome && records.changeScores((scores) => recordOutcome(scores, run, outcome, at)),
          this.sharingRuns(runs.remove(run.id), from),
        ]);
      }
      case 'setAside':
        return this.sharingRuns(runs.setAside(request.id));
      case 'sign':
        return records.changeScores((scores) =>
          signEntry(scores, request.table, request.id, request.name, Date.now()),
        );
      case 'setting':
        return settings.change(request.key, request.value).finally(() => {
          from.send({ type: 'update', shared: { settings: settings.all } });
          from.send({ type: 'written', key: request.key });
        });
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

  private get jobs(): string[] {
    return this.services.settings.get(WATCH_WORK) ? this.work.running : [];
  }

  private share(shared: Partial<Shared>, except?: Surface): void {
    this.surfaces.broadcast({ type: 'update', shared }, except);
  }

  private sharingRuns(writing: Promise<boolean>, except?: Surface): Promise<boolean> {
    this.share({ runs: this.services.runs.list() }, except);
    return writing;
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
