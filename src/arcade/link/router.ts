import * as v from 'valibot';
import { describeIssue } from '../../contract/format';
import { type FirstPicture, firstPictureOf, needsPacks } from '../../layouts/first-picture';
import { Emitter, type Subscription } from '../../primitives/emitter';
import { messageOf } from '../../primitives/text';
import { verbatim } from '../../primitives/words';
import type { Destination } from '../../protocol/destination';
import {
  type Gives,
  PageCommand,
  RequestEnvelope,
  REQUESTS,
  type RequestType,
  type Takes,
} from '../../protocol/to-host';
import type { Shared } from '../../protocol/to-page';
import { averageIn } from '../../records/history';
import { namePlayer, recordLastPlayed, recordSolutionShown, renameRun } from '../../records/scoring';
import type { Checkpoint } from '../../runs/checkpoint';
import { checkpointOf } from '../../runs/saved-run';
import { PLAYER_NAME } from '../../settings/general';
import { NOTHING_SHOWN, type ShownWork } from '../../waiting/shown';
import { keepPuzzle } from '../packs/own-puzzles';
import type { Waiting } from '../platform/platform';
import { type Deps, loadListing } from './deps';
import { saveReplay, watchReplay } from './replays';
import { type Area, type PageChannel, Surface, type SurfaceOwner } from './surface';
import { Topics } from './topics';

/** What pages learn about the player. A tab and the side bar share no storage, so the host keeps it for both. */
type Remembered = 'keyLabels' | 'habits';

const CONNECT_DISMISSED_KEY = 'connectDismissed';

type Handlers = {
  readonly [Type in RequestType]: (
    request: Takes<Type>,
    from: Surface,
  ) => Gives<Type> | PromiseLike<Gives<Type>>;
};

/** A page asks only for what it has been told that the platform has. */
function offered<Part>(part: Part | undefined): Part {
  if (part === undefined)
    throw new Error(verbatim('A page asked for something that this platform does not have.'));
  return part;
}

/** The host's end of the link: it sends the pages every change to what the host owns, and handles their requests. */
export class Router implements SurfaceOwner {
  private readonly surfaceChanged = new Emitter();
  readonly onDidChangeSurface = this.surfaceChanged.event;
  private readonly played = new Emitter<[atNaturalPoint: boolean]>();
  readonly onDidPlay = this.played.event;
  private readonly typed = new Emitter<[text: string]>();
  readonly onDidType = this.typed.event;
  private readonly copied = new Emitter<[text: string]>();
  readonly onDidCopy = this.copied.event;

  private readonly subscriptions: readonly (Subscription | undefined)[];
  private readonly topics: Topics;
  private lastSave?: { readonly from: Surface; readonly checkpoint: Checkpoint };
  private sharedRuns = '';
  private surfaces: readonly Surface[] = [];

  constructor(private readonly deps: Deps) {
    const { settings, records, runs, platform } = deps;
    this.topics = new Topics(deps, () => this.surfaces);
    this.subscriptions = [
      this.topics,
      settings.onDidChange(() =>
        this.share({ settings: settings.all, work: this.work, links: platform.links?.() }),
      ),
      records.onDidChange(() => this.share({ scores: records.scores })),
      runs.onDidChange(() => this.shareRuns()),
      platform.waiting?.work.onDidChange(() => this.share({ work: this.work })),
      platform.waiting?.agents?.onDidChange(() => this.shareSuggestion()),
    ];
  }

  private readonly handlers: Handlers = {
    playing: (request, from) => this.notePlaying(request, from),
    save: (request, from) => this.save(request, from),
    setAside: ({ id }) => this.deps.runs.quarantineRun(id),
    sign: (request) => this.sign(request),
    needPacks: async ({ wanted }, from) => {
      await this.topics.follow(from, 'packs');
      if (wanted === 'all') await this.deps.library.loadAll();
    },
    setting: ({ key, value }, from) =>
      this.deps.settings
        .change(key, value)
        .finally(() => from.send({ type: 'update', shared: { settings: this.deps.settings.all } })),
    keyLabel: ({ code, label }) => this.remember('keyLabels', code, label),
    habit: ({ game, habit }) => this.remember('habits', game, habit),
    command: async ({ name }) => {
      await this.deps.platform.commands?.[name]?.();
    },
    typed: ({ text }) => this.typed.fire(text),
    dismiss: ({ notices }) => this.waiting.work.dismiss(notices),
    dismissConnect: async () => {
      await this.deps.platform.storage.global.state.update(CONNECT_DISMISSED_KEY, true);
      this.shareSuggestion();
    },
    showWork: ({ notice }) => this.waiting.work.show(notice),
    dismissJob: ({ id }) => this.waiting.work.dismissJob(id),
    showJob: ({ id }) => this.waiting.work.showJob(id),
    applyHooks: () => this.waiting.connector.apply(),
    ignoreWork: ({ notice }) => this.waiting.work.ignore(notice),
    copy: async ({ text }) => {
      await offered(this.deps.platform.clipboard).writeText(text);
      this.copied.fire(text);
      return true as const;
    },
    readClipboard: () =>
      offered(this.deps.platform.clipboard)
        .readText()
        .then(undefined, () => undefined),
    follow: ({ topic, day }, from) => this.topics.follow(from, topic, day),
    unfollow: ({ topic }, from) => this.topics.unfollow(from, topic),
    watch: ({ id, today }) => watchReplay(this.deps, id, today),
    average: ({ game, mode }) => averageIn(this.deps.records.current.runs, game, mode),
    hasReplay: async ({ id }) => (await this.deps.replays.list()).includes(id),
    post: ({ id }) => this.deps.scorer.scoreEnded().then(() => offered(this.deps.team.outbox).post(id)),
    pasteResults: ({ text }) => this.deps.team.chat.paste(text),
    removePasted: ({ id, isRemoved }) => this.deps.team.chat.setRemoved(id, isRemoved),
    unposted: async ({ isWanted }) => {
      const outbox = offered(this.deps.team.outbox);
      await (isWanted ? outbox.send({ here: true }) : outbox.discard());
    },
    solutionShown: async ({ game, mode }) => {
      await this.deps.records.add((all, stamp) => recordSolutionShown(all, game, mode, stamp));
      await this.deps.parts.keep(mode);
    },
    keepPuzzle: (part) => keepPuzzle(this.deps.storedPacks, part),
    latestTrial: () => this.deps.platform.trials?.latest(),
    saveReplay: ({ id }) => saveReplay(this.deps, id),
    failure: ({ details }) => this.deps.platform.reporter.log(details),
  };

  /** Starts the conversation with a page. It lasts until the surface is disposed of. */
  connect(area: Area, channel: PageChannel): Surface {
    const surface = new Surface(area, channel, this);
    this.surfaces = [...this.surfaces, surface];
    return surface;
  }

  async serve(message: unknown, from: Surface): Promise<void> {
    const { serial } = v.parse(v.fallback(v.pick(RequestEnvelope, ['serial']), {}), message);
    // The answer may wait for a busy disk or for the user. This tells the page that it is only slow.
    if (serial !== undefined) from.send({ type: 'heard' });
    let answer: unknown;
    try {
      const { type } = v.parse(RequestEnvelope, message);
      answer = await this.handle(type, v.parse(REQUESTS[type].takes, message, { abortEarly: true }), from);
    } catch (error) {
      const { reporter } = this.deps.platform;
      if (v.isValiError(error))
        reporter.log(`A malformed message from a webview was ignored: ${describeIssue(error.issues[0])}`);
      else reporter.warn(messageOf(error));
    }
    if (serial !== undefined) from.send({ type: 'done', serial, answer });
  }

  noteChange(): void {
    this.surfaces = this.surfaces.filter(({ isDisposed }) => !isDisposed);
    this.topics.noteAudience();
    this.surfaceChanged.fire();
  }

  async shared(destination?: Destination): Promise<Shared> {
    const { packs, ...listing } = await this.listingFor(destination);
    const { storage, links, commands = {} } = this.deps.platform;
    return {
      ...listing,
      packs: packs.length > 0 ? [...packs] : undefined,
      workspace: storage.workspace.id,
      runs: this.checkpoints,
      commands: PageCommand.options.filter((name) => commands[name]),
      links: links?.(),
      hasTeamFolders: this.deps.team.outbox !== undefined,
      suggestsConnect: this.suggestsConnect,
      work: this.work,
      keyLabels: this.remembered('keyLabels'),
      habits: this.remembered('habits'),
    };
  }

  async pictureOf(destination: Destination): Promise<FirstPicture | undefined> {
    return firstPictureOf(destination, await this.listingFor(destination), this.deps.runs.paused);
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription?.dispose();
  }

  private handle<Type extends RequestType>(
    type: Type,
    request: Takes<Type>,
    from: Surface,
  ): ReturnType<Handlers[Type]> {
    return this.handlers[type](request, from) as ReturnType<Handlers[Type]>;
  }

  private async notePlaying({ game, mode }: Takes<'playing'>, from: Surface): Promise<void> {
    for (const surface of this.surfaces) if (surface !== from) surface.send({ type: 'standDown' });
    from.note({ playing: true });
    this.played.fire(false);
    if (mode !== undefined)
      await this.deps.records.change((records) => recordLastPlayed(records, game, mode, Date.now()));
  }

  private async save(save: Takes<'save'>, from: Surface): Promise<boolean> {
    const { checkpoint, point, isResent } = save;
    this.lastSave = isResent ? undefined : { from, checkpoint };
    if (point === 'paused' || point === 'over') from.note({ playing: false });
    if (!isResent) this.played.fire(point === 'natural' || point === 'over');
    const kept = await this.deps.scorer.handleSave(save);
    if (kept === 'stale' && !isResent) {
      from.send({ type: 'update', shared: { runs: this.checkpoints } });
      from.send({ type: 'standDown' });
    }
    return kept !== 'unwritten';
  }

  private async sign({ id, name, isOwn }: Takes<'sign'>): Promise<boolean> {
    const { records, settings } = this.deps;
    const isWritten = await records.change((all) =>
      renameRun(isOwn ? namePlayer(all, name, Date.now()) : all, id, name, Date.now()),
    );
    if (isOwn && name !== settings.all[PLAYER_NAME.key]) await settings.change(PLAYER_NAME.key, name);
    // A daily may have been waiting for a name.
    void this.deps.team.outbox?.send();
    return isWritten;
  }

  private async listingFor(destination?: Destination): ReturnType<typeof loadListing> {
    await this.deps.runs.load();
    return loadListing(this.deps, needsPacks(destination, this.deps.runs.paused) ? 'stored' : undefined);
  }

  private get waiting(): Waiting {
    return offered(this.deps.platform.waiting);
  }

  private get work(): ShownWork {
    return this.deps.platform.waiting?.work.shown ?? NOTHING_SHOWN;
  }

  private get suggestsConnect(): boolean {
    const { waiting, storage } = this.deps.platform;
    return waiting?.agents?.hasAgents === false && !storage.global.state.get(CONNECT_DISMISSED_KEY);
  }

  private shareSuggestion(): void {
    this.share({ suggestsConnect: this.suggestsConnect });
  }

  private remembered<Kind extends Remembered>(kind: Kind): Shared[Kind] {
    return (this.deps.platform.storage.global.state.get(kind) ?? {}) as Shared[Kind];
  }

  private get checkpoints(): Checkpoint[] {
    return this.deps.runs.paused.map(checkpointOf);
  }

  private async remember<Kind extends Remembered>(
    kind: Kind,
    key: string,
    value: Shared[Kind][string],
  ): Promise<void> {
    const all = { ...this.remembered(kind), [key]: value };
    this.share({ [kind]: all });
    await this.deps.platform.storage.global.state.update(kind, all);
  }

  private share(shared: Partial<Shared>, except?: Surface): void {
    for (const surface of this.surfaces) if (surface !== except) surface.send({ type: 'update', shared });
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
    this.share({ runs }, others === this.sharedRuns ? from : undefined);
    this.sharedRuns = others;
  }
}
