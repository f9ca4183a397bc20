import { batch, computed, signal } from '@preact/signals';
import type { Descriptor } from '../../../src/contract/descriptor';
import { dayOf } from '../../../src/primitives/dates';
import { type Destination, runAt } from '../../../src/protocol/destination';
import { decidesTheDay } from '../../../src/records/daily';
import { challengePlan, dailySeed } from '../../../src/runs/challenge';
import type { Checkpoint } from '../../../src/runs/checkpoint';
import { type Plan, sameSlot } from '../../../src/runs/plan';
import type { Instructions } from '../../../src/waiting/agents';
import type { GameView, Registered } from '../../kit/game-view';
import type { Timing } from '../../kit/timing';
import type { HostLink } from '../link/host-link';
import { LiveRun } from '../run/live-run';

const WORTH_ASKING_MS = 60_000;

export type Screen =
  | { readonly name: 'home' }
  | { readonly name: 'menu'; readonly view: GameView; readonly mode?: string }
  /** The start menu of one fixed thing: a challenge, or a trial from the pack editor. */
  | { readonly name: 'plan'; readonly view: GameView; readonly plan: Plan }
  | { readonly name: 'run'; readonly run: LiveRun }
  | { readonly name: 'connect'; readonly instructions: Instructions }
  | { readonly name: 'crash'; readonly cause: string; readonly runId?: string };

/** Covers the screen until the player goes back. */
export type Page =
  | { readonly name: 'rules'; readonly view: GameView }
  | { readonly name: 'options'; readonly descriptor?: Descriptor }
  | { readonly name: 'scores'; readonly game?: string; readonly table?: string; readonly entry?: string };

export interface Question {
  readonly title: string;
  readonly detail: string;
  readonly yes: string;
  readonly onYes: () => void;
  /** The restart key answers yes, and any other letter no. */
  readonly isRestart?: boolean;
}

/** What the page shows, and every way from one screen to another. */
export class Navigation {
  /** Absent until the first has loaded. */
  readonly screen = signal<Screen | undefined>(undefined);
  /** Counts the screens shown, so that showing the same one again starts it afresh. */
  readonly visit = signal(0);
  readonly page = signal<Page | undefined>(undefined);
  readonly question = signal<Question | undefined>(undefined);

  readonly liveRun = computed(() => (this.screen.value?.name === 'run' ? this.screen.value.run : undefined));
  /** What the screen's main button does. */
  private mainAction?: () => void;
  private journeys = 0;

  /** Where a rebuilt page, or the other surface, should carry on. */
  readonly whereabouts = computed((): Destination => {
    const [shown, page] = [this.screen.value, this.page.value];
    if (shown?.name === 'menu') return { place: 'menu', game: shown.view.descriptor.id, mode: shown.mode };
    if (shown?.name === 'connect') return { place: 'connect', instructions: shown.instructions };
    if (shown?.name === 'plan') return destinationOf(shown.plan, false);
    if (shown?.name === 'run' && shown.run.phase.value === 'over' && !shown.run.header.plan.trial)
      return { place: 'ending', checkpoint: shown.run.checkpoint };
    if (shown?.name === 'run') return destinationOf(shown.run.header.plan, shown.run.phase.value !== 'over');
    return page?.name === 'scores' ? { place: 'scores', game: page.game } : { place: 'home' };
  });

  constructor(
    readonly games: readonly Registered[],
    private readonly host: HostLink,
    private readonly timing: Timing,
  ) {}

  registered(game: string): Registered {
    const found = this.games.find(({ descriptor }) => descriptor.id === game);
    if (!found) throw new Error(`There is no game "${game}".`);
    return found;
  }

  show(next: Screen): void {
    this.journeys++;
    batch(() => {
      this.liveRun.value?.pause();
      this.liveRun.value?.close();
      this.screen.value = next;
      this.visit.value++;
      this.page.value = this.question.value = undefined;
    });
  }

  openPage(opened: Page): void {
    this.liveRun.value?.pause();
    this.page.value = opened;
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
    const action = this.question.value
      ? () => this.answer(true)
      : this.page.value
        ? undefined
        : this.mainAction;
    action?.();
    return action !== undefined;
  }

  suspendedRun(slot: Pick<Plan, 'game' | 'mode'>): Checkpoint | undefined {
    return this.host.runs.value.find(({ plan }) => sameSlot(plan, slot));
  }

  openRun(view: GameView, saved: Checkpoint): LiveRun {
    const { challenge } = saved.plan;
    // A seed from a time zone ahead becomes the daily challenge when its day comes.
    const isDue = challenge?.day === undefined && challenge?.seed === dailySeed(saved.plan.game, this.today);
    const plan = isDue ? { ...saved.plan, challenge: { ...challenge, day: this.today } } : saved.plan;
    const run = LiveRun.restore(view, { ...saved, plan }, { host: this.host, timing: this.timing });
    this.show({ name: 'run', run });
    return run;
  }

  /** The host ends any run that the new one replaces. */
  startRun(view: GameView, plan: Plan): void {
    const run = LiveRun.begin(view, this.asOfNow(view, plan), { host: this.host, timing: this.timing });
    this.show({ name: 'run', run });
    run.play();
  }

  /** At once, unless there is something to lose. */
  restart({ view, header, phase }: LiveRun): void {
    const { plan, startedAt } = header;
    if (phase.value === 'over') return this.playPlan(view, plan);
    const isDaily = decidesTheDay(header, this.host.scores.value.dailies);
    const onYes = (): void => this.startRun(view, plan);
    if (plan.trial || !(isDaily || this.timing.date() - startedAt > WORTH_ASKING_MS)) return onYes();
    this.liveRun.value?.pause();
    const detail = isDaily
      ? 'This is the attempt that counts today. It ends here, as it stands.'
      : 'This game ends here.';
    this.question.value = { title: 'Start again?', detail, yes: 'Restart', onYes, isRestart: true };
  }

  /** Resumes the plan's suspended run, or starts one. */
  playPlan(view: GameView, plan: Plan): void {
    const saved = this.suspendedRun(this.asOfNow(view, plan));
    if (saved) this.openRun(view, saved).resume();
    else this.startRun(view, plan);
  }

  /** Back to the run's start menu. The run stays suspended. */
  leaveRun(): void {
    if (!this.liveRun.value) return;
    const {
      view,
      header: { plan },
      outcome,
    } = this.liveRun.value;
    // After a solved level the menu moves on to the next by itself.
    const mode = outcome?.solved ? undefined : plan.mode;
    this.show(plan.trial || plan.challenge ? { name: 'plan', view, plan } : { name: 'menu', view, mode });
  }

  /** Resolves once the destination shows, which for a game may mean loading its view. */
  async go(destination: Destination): Promise<void> {
    this.liveRun.value?.pause();
    const journey = ++this.journeys;
    if (destination.place === 'home') return this.show({ name: 'home' });
    if (destination.place === 'connect')
      return this.show({ name: 'connect', instructions: destination.instructions });
    if (destination.place === 'scores') {
      if (!this.screen.value) this.show({ name: 'home' });
      this.question.value = undefined;
      return this.openPage({ name: 'scores', game: destination.game });
    }
    const { game } =
      'game' in destination
        ? destination
        : 'plan' in destination
          ? destination.plan
          : destination.checkpoint.plan;
    const { view } = await this.registered(game).load();
    // A run carries its own setup, but what comes after it may need packs.
    const packs = view.descriptor.usesPacks && this.host.needPacks('at hand');
    if (packs && !runAt(destination, this.host.runs.value)) await packs;
    if (journey === this.journeys) this.arrive(view, destination);
  }

  /** The one place that decides what day it is. */
  private get today(): string {
    return dayOf(new Date(this.timing.date()));
  }

  /** The day may have changed since the plan was made. */
  private asOfNow({ descriptor }: GameView, plan: Plan): Plan {
    if (!plan.challenge) return plan;
    const seed = plan.challenge.day === undefined ? plan.challenge.seed : dailySeed(plan.game, this.today);
    return plan.challenge.day === this.today
      ? plan
      : challengePlan(descriptor, seed, this.today, this.host.packs.value);
  }

  /** A run that is on screen already stays as it is. */
  private returnTo(view: GameView, saved: Checkpoint): void {
    if (this.liveRun.value?.isAt(saved)) this.page.value = this.question.value = undefined;
    else this.openRun(view, saved);
  }

  private arrive(
    view: GameView,
    destination: Exclude<Destination, { place: 'home' | 'scores' | 'connect' }>,
  ): void {
    switch (destination.place) {
      case 'menu':
        return this.show({ name: 'menu', view, mode: destination.mode });
      case 'game': {
        const { mode } = destination;
        const saved = runAt(destination, this.host.runs.value);
        return saved ? this.returnTo(view, saved) : this.show({ name: 'menu', view, mode });
      }
      case 'ending':
        return this.returnTo(view, destination.checkpoint);
      case 'daily':
      case 'challenge': {
        const seed =
          destination.place === 'daily' ? dailySeed(destination.game, this.today) : destination.seed;
        return this.show({
          name: 'plan',
          view,
          plan: challengePlan(view.descriptor, seed, this.today, this.host.packs.value),
        });
      }
      case 'trial': {
        const { plan, start } = destination;
        return start ? this.startRun(view, plan) : this.show({ name: 'plan', view, plan });
      }
    }
  }
}

function destinationOf(plan: Plan, isUnderWay: boolean): Destination {
  const { game, mode, challenge } = plan;
  if (plan.trial) return { place: 'trial', plan, start: false };
  if (challenge?.day !== undefined && !isUnderWay) return { place: 'daily', game };
  // A daily challenge keeps its date though the day has changed, so its run is found by mode.
  return challenge && !isUnderWay
    ? { place: 'challenge', game, seed: challenge.seed }
    : { place: 'game', game, mode };
}
