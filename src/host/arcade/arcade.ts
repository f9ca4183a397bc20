import * as vscode from 'vscode';
import { type FirstPicture, firstPictureOf, needsPacks } from '../../layouts/first-picture';
import { messageOf } from '../../primitives/text';
import type { Destination } from '../../protocol/destination';
import type { Shared } from '../../protocol/to-page';
import { isLastPlayed, namePlayer, notePlayed, renameEntry } from '../../records/scoring';
import type { Checkpoint } from '../../runs/checkpoint';
import { checkpointOf } from '../../runs/saved-run';
import { BREAK_MINUTES, PLAYER_NAME } from '../../settings/general';
import { type Break, isUp, playedAt } from '../../waiting/break-clock';
import { Emitter } from '../../primitives/emitter';
import type { Origin } from '../surfaces/origin';
import type { Request, Surface, SurfaceOwner } from '../link/surface';
import { Surfaces } from '../surfaces/surfaces';
import type { WorkWatcher } from '../waiting/work-watcher';
import { Moves } from './moves';
import { keepSave } from '../link/saving';
import { loadListing, type Services } from './services';
import { Topics } from '../link/topics';

/** Keeps the surfaces told of what the host owns, and does what they ask. */
export class Arcade implements SurfaceOwner, vscode.Disposable {
  readonly surfaces: Surfaces;

  readonly moves: Moves;
  private readonly playChanged = new Emitter();
  readonly onDidChangePlay = this.playChanged.add;

  private readonly subscriptions: vscode.Disposable;
  private currentBreak?: Break;
  private lastSave?: { readonly from: Surface; readonly checkpoint: Checkpoint };
  private sharedRuns = '';
  private readonly topics: Topics;
  /** Settles when its replay is written. The next run may ask for that at once, to keep pace with. */
  private lastEnding?: Promise<unknown>;

  constructor(
    private readonly services: Services,
    readonly origin: Origin,
    readonly work: WorkWatcher,
  ) {
    const { extensionUri, settings, records, runs, storedPacks } = services;
    this.surfaces = new Surfaces(extensionUri, this, this.origin);
    this.moves = new Moves(this.surfaces, origin, services, () => this.endBreak());
    work.isOnBreak = () => origin.isOnBreak && this.surfaces.visible.length > 0;
    this.topics = new Topics(services, this.surfaces);
    this.subscriptions = vscode.Disposable.from(
      this.topics,
      settings.onDidChange(() => this.share({ settings: settings.all, work: work.shown })),
      records.onDidChange(() => this.share({ scores: records.current.scores })),
      runs.onDidChange(() => this.shareRuns()),

      work.onDidChange(() => this.share({ work: work.shown })),
      vscode.window.onDidChangeWindowState(({ focused }) => {
        if (focused) void Promise.all([storedPacks.refresh(), runs.refresh()]);
        else this.surfaces.broadcast({ type: 'pause' });
      }),
    );
  }

  get isPlaying(): boolean {
    return this.surfaces.visible.some(({ playing }) => playing);
  }

  noteChange(): void {
    this.origin.noteArcadeFocus(this.surfaces.all.some(({ focused }) => focused));
    this.topics.noteAudience();
    this.playChanged.fire();
  }

  async shared(destination?: Destination): Promise<Shared> {
    const { packs, ...listing } = await this.listingFor(destination);
    return {
      ...listing,
      packs: packs.length > 0 ? [...packs] : undefined,
      workspace: this.services.workspace,
      runs: this.checkpoints,
      work: this.work.shown,
    };
  }

  async pictureOf(destination: Destination): Promise<FirstPicture | undefined> {
    const listing = await this.listingFor(destination);
    return firstPictureOf(destination, listing, this.services.runs.list());
  }

  serve(request: Request, from: Surface): void {
    const reply = (worked: boolean, answer?: unknown): unknown =>
      'serial' in request && from.send({ type: 'done', serial: request.serial, worked, answer });
    this.perform(request, from).then(
      (answer) => reply(true, answer),
      (error: unknown) => {
        this.services.reporter.warn(messageOf(error));
        reply(false);
      },
    );
  }

  refuse(cause: string): void {
    this.services.reporter.log(`A malformed message from a webview was ignored: ${cause}`);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async perform(request: Request, from: Surface): Promise<unknown> {
    const { records, runs, settings, reporter, loadLibrary, loadReplays } = this.services;
    switch (request.type) {
      case 'playing': {
        const { game, mode } = request;
        this.surfaces.lastPlace = from.place;
        this.surfaces.broadcast({ type: 'standDown' }, from);
        from.note({ playing: true });
        this.notePlay(false);
        if (mode === undefined || isLastPlayed(records.current.scores, game, mode)) return;
        return records.changeScores((scores) => notePlayed(scores, game, mode, Date.now()));
      }
      case 'save':
        return this.save(request, from);
      case 'setAside':
        return runs.setAside(request.id);
      case 'sign':
        return this.sign(request);
      case 'needPacks':
        await this.topics.follow(from, 'packs');
        if (request.wanted === 'all') await (await loadLibrary()).loadAll();
        return;
      case 'follow':
        return this.topics.follow(from, request.topic);
      case 'unfollow':
        return this.topics.unfollow(from, request.topic);
      case 'watch':
        await this.lastEnding;
        return (await loadReplays()).watch(request.id);
      case 'post':
        await this.lastEnding;
        return (await loadReplays()).post(request.id);
      case 'saveReplay':
        return (await loadReplays()).saveAs(request.id);
      case 'setting':
        return settings
          .change(request.key, request.value)
          .finally(() => from.send({ type: 'update', shared: { settings: settings.all } }));
      case 'command':
        return vscode.commands.executeCommand(`breakArcade.${request.name}`);
      case 'dismiss':
        return this.work.dismiss(request.notices);
      case 'showWork':
        return this.work.show(request.notice);
      case 'ignoreWork':
        return this.work.ignore(request.notice);
      case 'copy':
        return vscode.env.clipboard.writeText(request.text);
      case 'failure':
        return reporter.log(request.details);
    }
  }

  private async save(save: Extract<Request, { type: 'save' }>, from: Surface): Promise<void> {
    const { checkpoint, point } = save;
    this.lastSave = { from, checkpoint };
    if (point === 'paused' || point === 'over') from.note({ playing: false });
    this.notePlay(point === 'natural' || point === 'over');
    const keeping = keepSave(this.services, save, this.services.settings.all);
    if (point === 'over') this.lastEnding = keeping.catch(() => undefined);
    if ((await keeping) === 'kept') return;
    from.send({ type: 'update', shared: { runs: this.checkpoints } });
    from.send({ type: 'standDown' });
  }

  private async listingFor(destination?: Destination): ReturnType<typeof loadListing> {
    await this.services.runs.load();
    return loadListing(
      this.services,
      needsPacks(destination, this.services.runs.list()) ? 'stored' : undefined,
    );
  }

  private async sign({ table, id, name, isOwn }: Extract<Request, { type: 'sign' }>): Promise<void> {
    const { records, settings } = this.services;
    await records.changeScores((scores) =>
      renameEntry(isOwn ? namePlayer(scores, name, Date.now()) : scores, table, id, name),
    );
    if (isOwn && name !== settings.get(PLAYER_NAME)) await settings.change(PLAYER_NAME.key, name);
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

  private endBreak(): void {
    this.currentBreak = undefined;
    this.work.dismiss();
  }

  private notePlay(atNaturalPoint: boolean): void {
    const minutes = this.services.settings.get(BREAK_MINUTES);
    this.currentBreak = playedAt(this.currentBreak, Date.now());
    if (!atNaturalPoint || !isUp(this.currentBreak, minutes)) return;
    this.currentBreak = undefined;
    this.work.tell({ kind: 'time-up', name: `Your ${minutes}-minute break`, verdict: 'is up' });
  }
}
