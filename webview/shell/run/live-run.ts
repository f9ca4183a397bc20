import { batch, signal, type Signal } from '@preact/signals';
import type { Descriptor } from '../../../src/contract/descriptor';
import type { Outcome, Tagged } from '../../../src/contract/game';
import type { Task } from '../../../src/primitives/task';
import { type Checkpoint, type RunHeader, stateOf } from '../../../src/runs/checkpoint';
import { setupForRun } from '../../../src/runs/deal';
import type { PacePoint } from '../../../src/runs/pace';
import type { Plan } from '../../../src/runs/plan';
import { act, begin, type Run, type Stepped, tick } from '../../../src/runs/run';
import { device, deviceFor } from '../../kit/controls/device';
import type { Frame, GameView, Phase, Play } from '../../kit/game-view';
import type { Timing } from '../../kit/timing';
import type { HostLink } from '../link/host-link';
import { Autosave } from './autosave';
import { BoardListeners, BoardRequests } from './board-listeners';
import { Clock, CountIn } from './clock';
import { HeldKeys, InputGuard, rememberDevice } from './keys';
import { RecordedRival } from './recorded-rival';

/** What a run needs from the page around it. */
export interface RunDeps {
  readonly host: Pick<
    HostLink,
    'preferences' | 'post' | 'save' | 'runs' | 'habits' | 'updateHabit' | 'watch'
  >;
  readonly timing: Timing;
  /** The keys that are down, whatever they were pressed for. */
  readonly keysDown?: ReadonlySet<string>;
  /** All the games, so that an exercise can look up the one whose lesson it belongs to. */
  readonly games?: readonly GameView[];
}

/** One run on screen. It joins the pure run to the clock, the keys and the saves, and tells its view. */
export class LiveRun implements Play<unknown, Tagged, unknown> {
  readonly state: Signal<unknown>;
  readonly phase = signal<Phase>('paused');
  readonly countIn: CountIn;
  /** Whether the run is over and the host has recorded its result. */
  readonly isScored = signal(false);
  /** The game whose controls it is played with: its own, or for an exercise that of the lessons. */
  readonly home: GameView;
  readonly teacher?: Descriptor;
  readonly keys: HeldKeys;
  readonly guard: InputGuard;
  readonly rival: RecordedRival;
  outcome?: Outcome;

  private readonly listeners = new BoardListeners();
  readonly onEvent = this.listeners.onEvent;
  readonly onFrame = this.listeners.onFrame;
  readonly onControl = this.listeners.onControl;
  readonly requests = new BoardRequests();
  readonly cue = this.requests.cue.fire;
  readonly showSolution = (): void => this.requests.solution.fire();
  readonly onPress = this.requests.press.event;
  private readonly clock: Clock;
  private readonly autosave: Autosave;
  private readonly stopAdopting: () => void;
  /** A save waits until the frame has been drawn. */
  private cancelSave?: () => void;
  private closed = false;

  static *begin(view: GameView, planned: Plan, deps: RunDeps): Task<LiveRun> {
    if (planned.from) {
      // Release the keys that were down in the replay, since the player is not holding them.
      const start = { state: planned.from.state, ticks: 0, reachedAt: 0, log: [] };
      return LiveRun.from(view, { plan: planned }, act(view.game, start, { type: 'letGo' }).run, deps);
    }
    const seed = planned.challenge?.seed ?? Math.floor(Math.random() * 2 ** 32);
    const plan = { ...planned, setup: yield* setupForRun(view.game, planned.setup, seed) };
    return LiveRun.from(view, { plan, seed }, begin(view.game, plan.setup, seed), deps);
  }

  /** Starts a new run from the state of `run`, whose log must lead to that state from the seed. */
  static from(view: GameView, start: Pick<RunHeader, 'plan' | 'seed'>, run: Run, deps: RunDeps): LiveRun {
    const header = { ...start, id: crypto.randomUUID().slice(-12), startedAt: deps.timing.date() };
    return new LiveRun(view, header, run, deps);
  }

  static restore(view: GameView, checkpoint: Checkpoint, deps: RunDeps): LiveRun {
    const { savedAt, playedMs, isUntouched, ticks, reachedAt = ticks, state, ...header } = checkpoint;
    const saved = { state: stateOf(view.game, checkpoint), ticks, reachedAt, log: [] };
    // The page may have died with a key down.
    return new LiveRun(view, header, act(view.game, saved, { type: 'letGo' }).run, deps, checkpoint);
  }

  private constructor(
    readonly view: GameView,
    readonly header: RunHeader,
    private run: Run,
    private readonly deps: RunDeps,
    saved?: Checkpoint,
  ) {
    const { host, timing } = deps;
    const { game } = view;
    this.state = signal(run.state);
    this.guard = new InputGuard(timing);
    this.countIn = new CountIn(timing);
    this.autosave = new Autosave(game, header, host, timing, saved);
    const teacher = deps.games?.find(({ descriptor }) => descriptor.id === header.plan.lessonOf);
    this.home = teacher ?? view;
    this.teacher = teacher?.descriptor;
    this.keys = new HeldKeys(this.home.descriptor, host.preferences, (...press) => this.control(...press));
    this.rival = new RecordedRival(view, this, deps);
    this.clock = new Clock(
      {
        restsFor: () => Math.min(game.restsFor(this.run.state), this.rival.restsFor()),
        tick: () => this.tick(),
        draw: (frame, hasSlept) => this.draw(frame, hasSlept),
      },
      timing,
    );
    this.outcome = game.outcome(run.state);
    if (this.outcome) {
      this.phase.value = 'over';
      this.isScored.value = true;
    }
    this.stopAdopting = host.preferences.all.subscribe((settings) => {
      const action = view.adopt?.(settings, this.run.state);
      if (action) this.apply(action);
    });
    this.state.value = this.run.state;
  }

  get isSuspended(): boolean {
    return this.phase.value === 'paused' && !this.header.plan.trial;
  }

  get ticks(): number {
    return this.run.ticks;
  }

  get pacePoint(): PacePoint {
    const { state, ticks, reachedAt } = this.run;
    return { ticks, reachedAt, progress: this.view.game.progress(state) };
  }

  get checkpoint(): Checkpoint {
    return this.autosave.checkpointOf(this.run);
  }

  /** Whether this is the run's latest save that this page knows of. */
  isAt({ id, savedAt }: Checkpoint): boolean {
    return id === this.header.id && savedAt === this.autosave.savedAt;
  }

  act(action: Tagged): void {
    if (this.phase.peek() !== 'playing') return;
    if (this.countIn.kind.peek()) this.startClock();
    this.apply(action);
    rememberDevice(this.deps.host, this.home.descriptor.id);
  }

  control(name: string, down: boolean, code?: string): void {
    if (down) this.requests.press.fire(name);
    if (this.countIn.kind.peek() === 'race') return this.countIn.trackControl(name, down);
    // What a key means may depend on the state, so that must be up to date.
    this.clock.catchUp();
    if (down && this.guard.isSuppressed(name)) return;
    const action = this.home.control(name, down, this.run.state, code);
    if (action) this.act(action);
    else if (down && this.phase.peek() === 'playing') this.listeners.emitControl(name, this.run.state);
  }

  repaint(): void {
    if (!this.closed) this.clock.requestFrame();
  }

  play(): void {
    this.enterPlay();
    if (this.view.isRace?.(this.header.plan.setup))
      this.countIn.begin('race', (held) => this.startClock(held));
    else this.startClock();
    this.repaint();
    void this.save();
  }

  /** A real-time game counts in, so that the player can find the piece. */
  resume(): void {
    if (this.phase.peek() !== 'paused') return;
    this.enterPlay();
    this.guard.markResumed();
    this.autosave.markSaved(this.run);
    if (this.view.realTime) this.countIn.begin('resume', () => this.startClock());
    else this.startClock();
    this.repaint();
  }

  pause(): void {
    if (this.closed || this.phase.peek() !== 'playing') return;
    this.apply({ type: 'letGo' });
    if (this.outcome) return;
    this.leavePlay('paused');
    this.clock.dispose();
    void this.save();
  }

  /** Pauses without the player asking, and guards against the keys that they are still pressing. */
  interrupt(): void {
    this.guard.raise();
    this.pause();
  }

  /** Ends the run early, and shows its result. */
  resign(): void {
    this.apply({ type: 'resign' });
  }

  close(): void {
    this.closed = true;
    this.cancelSave?.();
    this.countIn.end();
    this.stopAdopting();
    this.rival.close();
    this.clock.dispose();
  }

  private enterPlay(): void {
    const { game, mode, trial, challenge, lessonOf } = this.header.plan;
    const { host } = this.deps;
    device.value = deviceFor(this.home.descriptor.id, host.habits.peek());
    this.phase.value = 'playing';
    const isFromMenu = !trial && !challenge && lessonOf === undefined;
    host.post({ type: 'playing', game, mode: isFromMenu ? mode : undefined });
  }

  private leavePlay(phase: Phase): void {
    this.clock.stop();
    this.keys.forget();
    batch(() => {
      this.countIn.end();
      this.state.value = this.run.state;
      this.phase.value = phase;
    });
  }

  private startClock(held: readonly [control: string, ticks: number][] = []): void {
    this.countIn.end();
    this.clock.start();
    for (const [control, ticks] of held) {
      const action = this.view.charge?.(control, ticks);
      if (action) this.apply(action);
    }
    for (const control of this.keys.takeOver(this.deps.keysDown ?? [])) {
      const action = this.home.control(control, true, this.run.state);
      if (action && this.view.isHold?.(action)) this.apply(action);
    }
  }

  private tick(): void {
    const stepped = tick(this.view.game, this.run);
    for (const event of stepped.events)
      this.guard.suppress(this.view.outdates?.(event, stepped.run.state) ?? []);
    this.commitStep(stepped);
  }

  private apply(action: Tagged): void {
    this.clock.catchUp();
    if (this.outcome) return;
    this.commitStep(act(this.view.game, this.run, action));
    this.repaint();
  }

  private commitStep({ run, events }: Stepped<unknown, unknown>): void {
    this.run = run;
    for (const event of events) {
      this.listeners.emit(event, run.state);
      if (this.view.isNaturalPoint(event)) this.autosave.markNaturalPoint();
    }
    this.outcome = this.view.game.outcome(run.state);
    if (!this.outcome) return;
    if (this.phase.peek() === 'playing') this.guard.raise();
    this.leavePlay('over');
    void this.save().then(() => (this.isScored.value = true));
  }

  private draw(frame: Frame, hasSlept: boolean): boolean {
    this.state.value = this.run.state;
    this.rival.follow();
    const wantsMore = this.listeners.paint(this.run.state, frame);
    const phase = this.phase.peek();
    if (phase === 'playing' && this.autosave.isDue(this.run, frame.now)) {
      if (hasSlept) void this.save();
      else this.cancelSave ??= this.deps.timing.after(0, () => void this.save());
    }
    return wantsMore && phase !== 'paused';
  }

  /** The host keeps the log, so the page starts a new one. */
  private save(): Promise<void> {
    this.cancelSave?.();
    this.cancelSave = undefined;
    const { run } = this;
    this.run = { ...run, log: [] };
    return this.autosave.save(run, this.phase.peek() === 'paused');
  }
}
