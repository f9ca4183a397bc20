import { batch } from '@preact/signals';
import { dayOf } from '../../../src/primitives/dates';
import { t } from '../../../src/primitives/words';
import { decidesTheDay } from '../../../src/records/daily';
import type { Checkpoint } from '../../../src/runs/checkpoint';
import { type Plan, sameSlot } from '../../../src/runs/plan';
import { act, unpackLog } from '../../../src/runs/run';
import { challengePlan, currentPlan, dailyCode, resumedPlan } from '../../../src/sharing/codes';
import { describeMissingGame, type SharedGame } from '../../../src/sharing/pasted-text';
import { recordingIn } from '../../../src/sharing/replay-file';
import type { GameView } from '../../kit/game-view';
import { inSlices, type Timing } from '../../kit/timing';
import type { HostLink } from '../link/host-link';
import { LiveRun, type RunDeps } from '../run/live-run';
import type { Navigation } from './navigation';

const WORTH_ASKING_MS = 60_000;

/** Starts, resumes, restarts and leaves runs. A daily that counts never starts without its screen saying so. */
export class Launcher {
  /** A run that starts while a key is held needs to know. */
  readonly keysDown = new Set<string>();
  private cancelDeal?: () => void;

  constructor(
    private readonly navigation: Navigation,
    private readonly host: HostLink,
    private readonly timing: Timing,
  ) {}

  suspendedRun(slot: Pick<Plan, 'game' | 'mode'>): Checkpoint | undefined {
    return this.host.runs.value.find(({ plan }) => sameSlot(plan, slot));
  }

  openRun(view: GameView, saved: Checkpoint): LiveRun {
    // To start again takes the run's pack as it is by then, wherever that is kept.
    if (view.descriptor.usesPacks && !saved.plan.challenge) void this.host.needPacks('all');
    const plan = resumedPlan(view.descriptor, saved.plan, this.today, this.host.listing.value);
    const run = LiveRun.restore(view, { ...saved, plan }, this.deps);
    this.navigation.show({ name: 'run', run });
    return run;
  }

  /** The host ends any run that the new one replaces. */
  startRun(view: GameView, wanted: Plan): void {
    if (wanted.trial && !wanted.from) return void this.tryAgain(view, wanted);
    const plan = currentPlan(view.descriptor, wanted, this.today, this.host.listing.value);
    if (this.wouldCountUnannounced(plan)) this.navigation.show({ name: 'plan', view, plan });
    else this.begin(view, plan);
  }

  /** At once, unless there is something to lose, or the player may not have meant it. */
  restart({ view, header, phase, guard }: LiveRun, { isByKey = false } = {}): void {
    const { plan, startedAt } = header;
    if (phase.value === 'over') return this.playPlan(view, plan);
    const isDaily = decidesTheDay(header, this.host.scores.value.dailies);
    const onYes = (): void => this.startRun(view, plan);
    const mayBeTypo = isByKey && (phase.value === 'paused' || guard.hasJustResumed);
    const isWorthKeeping = !plan.trial && (isDaily || this.timing.date() - startedAt > WORTH_ASKING_MS);
    if (!mayBeTypo && !isWorthKeeping) return onYes();
    this.navigation.liveRun.value?.pause();
    const detail = isDaily
      ? t('This is your scored attempt. It will end with its current result.')
      : t('This will end the current game.');
    this.navigation.question.value = {
      title: t('Restart this game?'),
      detail,
      yes: t('Restart'),
      onYes,
      isByKey,
    };
  }

  /** Resumes the plan's suspended run, or starts one. */
  playPlan(view: GameView, plan: Plan): void {
    const saved = this.suspendedRun(plan);
    const isOutdatedOffer = (this.dayOnOffer ?? this.today) !== this.today;
    if (!saved && isOutdatedOffer) return this.offer(view, dailyCode(view.descriptor, this.today));
    if (!saved) return this.startRun(view, plan);
    // A run keeps the rival that it has.
    const rival = saved.plan.rival ?? plan.rival;
    this.openRun(view, { ...saved, plan: { ...saved.plan, rival, lessonOf: plan.lessonOf } }).resume();
  }

  /** The ending stands, as it has been scored. Play goes on in a new run that shares its past. */
  async takeBack(ended: LiveRun): Promise<void> {
    const { view, header, ticks } = ended;
    const state = ended.state.value;
    const visit = this.navigation.visit.value;
    const action = view.takeBack?.(state);
    if (!action) return;
    const found = header.plan.trial ? undefined : await this.host.watch(header.id);
    const log = found && 'replay' in found ? unpackLog(recordingIn(found.replay).log) : undefined;
    if (visit !== this.navigation.visit.value) return;
    const { run } = act(view.game, { state, ticks, reachedAt: ticks, log: log ?? [] }, action);
    this.enter(LiveRun.from(view, { plan: header.plan, seed: log && header.seed }, run, this.deps));
  }

  /** Back to where the run was started from. The run stays suspended. */
  leaveRun(): void {
    if (!this.navigation.liveRun.value) return;
    const {
      view,
      header: { plan },
      outcome,
    } = this.navigation.liveRun.value;
    // After a solved level the menu moves on to the next by itself.
    const mode = outcome?.solved ? undefined : plan.mode;
    const { from, lessonOf, trial, challenge } = plan;
    batch(() => {
      if (lessonOf !== undefined)
        this.navigation.show({ name: 'learn', view: this.navigation.viewOf(lessonOf) });
      else
        this.navigation.show(
          (trial ?? challenge) && !from ? { name: 'plan', view, plan } : { name: 'menu', view, mode },
        );
      if (!from) return;
      const { replay: id, reviews, frame, finding } = from;
      this.navigation.openPage({ name: 'replay', id, reviews, frame, finding });
    });
  }

  /** Shows the start screen of a daily or a challenge, or else what is missing to play it. */
  offer(view: GameView, { rival, pack, ...code }: SharedGame): void {
    const plan = challengePlan(view.descriptor, code, this.today, this.host.packs.value);
    this.navigation.show(
      plan
        ? { name: 'plan', view, plan: { ...plan, rival: rival ?? this.suspendedRun(plan)?.plan.rival } }
        : { name: 'lacking', words: describeMissingGame({ ...code, pack }) },
    );
  }

  /** The one place that decides what day it is. */
  get today(): string {
    return dayOf(new Date(this.timing.date()));
  }

  private get deps(): RunDeps {
    return { host: this.host, timing: this.timing, keysDown: this.keysDown, games: this.navigation.games };
  }

  /** A trial's pack is being edited and may not have been saved, so only the host knows what it is now. */
  private async tryAgain(view: GameView, plan: Plan): Promise<void> {
    const isLatest = this.navigation.beginMove();
    const latest = await this.host.requests.ask('latestTrial', {});
    if (isLatest()) this.begin(view, latest?.game === plan.game ? { ...plan, ...latest } : plan);
  }

  /** A long deal is done between frames, and meanwhile the screen stays as it is. */
  begin(view: GameView, plan: Plan): void {
    this.cancelDeal?.();
    const isLatest = this.navigation.beginMove();
    this.cancelDeal = inSlices(LiveRun.begin(view, plan, this.deps), this.timing, (run) =>
      isLatest() ? this.enter(run) : run.close(),
    );
  }

  /** The player has looked away, so the clock must not run, nor start once a deal is done. */
  pause(): void {
    this.cancelDeal?.();
    this.navigation.liveRun.value?.pause();
  }

  private enter(run: LiveRun): void {
    this.navigation.show({ name: 'run', run });
    if (run.header.plan.from) run.resume();
    else run.play();
  }

  /** The day of the daily challenge whose start screen is showing. */
  private get dayOnOffer(): string | undefined {
    const shown = this.navigation.screen.value;
    return shown?.name === 'plan' ? shown.plan.challenge?.day : undefined;
  }

  /** An attempt that counts starts only from the screen that says so. A run that replaces that attempt is practice. */
  private wouldCountUnannounced(plan: Plan): boolean {
    if (this.dayOnOffer === this.today || !decidesTheDay({ plan }, this.host.scores.value.dailies))
      return false;
    const replaced = this.navigation.liveRun.value;
    return !replaced || replaced.outcome !== undefined || replaced.header.plan.challenge?.day !== this.today;
  }
}
