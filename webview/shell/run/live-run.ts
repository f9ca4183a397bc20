import { batch, effect, signal, untracked, type Signal } from '@preact/signals';
import type { Outcome, Step } from '../../../src/contract/game';
import { TICKS_PER_SECOND } from '../../../src/contract/time';
import type { Plan, Run, RunHeader } from '../../../src/runs/plan';
import type { Frame, GameView, Painter, Phase, Play } from '../../kit/game-view';
import { settings } from '../host';
import { hush, setMusic } from '../sound/speaker';
import { browserTiming } from './browser-timing';
import { Clock } from './clock';
import { clearBanner, giveCue } from './cues';
import { guardAgainstHammering } from './hammering';
import { HeldKeys } from './held-keys';
import { finishRun, notePlaying, saveRun, type Ending } from './keeping';

const COUNT_IN_MS = 720;
/** A hidden page is destroyed with no warning, so a run saves as it goes. */
const SAVE_EVERY_MS = 900;
const FRESH_FOR_MS = 3000;

type Listener = (event: unknown, state: unknown) => void;

/** One run on screen: it joins a game's rules to the clock, the keys, its view and the host. */
export class LiveRun implements Play<unknown, unknown, unknown> {
  readonly state: Signal<unknown>;
  readonly phase = signal<Phase>('paused');
  readonly countingIn = signal(false);
  readonly keys: HeldKeys;
  ending?: Ending;

  private readonly listeners = new Set<Listener>();
  private readonly painters = new Set<Painter<unknown>>();
  private readonly clock: Clock;
  private readonly stopAdopting: () => void;
  private cancelCountIn?: () => void;
  private closed = false;
  private leftPlayAt = -Infinity;
  private savedAt = 0;
  private saved: unknown;
  private atNaturalPoint = false;

  static begin(view: GameView, plan: Plan): LiveRun {
    const header = { id: crypto.randomUUID().slice(-12), plan, startedAt: Date.now() };
    const seed = plan.challenge?.seed ?? Math.floor(Math.random() * 2 ** 32);
    return new LiveRun(view, header, view.game.start(plan.setup, seed));
  }

  static restore(view: GameView, { id, plan, startedAt, state }: Run): LiveRun {
    // The page may have died with a key down.
    return new LiveRun(view, { id, plan, startedAt }, view.game.letGo?.(state) ?? state);
  }

  private constructor(
    readonly view: GameView,
    readonly header: RunHeader,
    private current: unknown,
  ) {
    const { game } = view;
    this.state = signal(current);
    this.keys = new HeldKeys(view.descriptor, (name, down) => this.control(name, down));
    this.clock = new Clock(
      {
        restsFor: () => game.restsFor(this.current),
        tick: () => this.take(game.tick(this.current)),
        draw: (frame) => this.draw(frame),
      },
      browserTiming,
    );
    this.stopAdopting = effect(() => {
      const action = view.adopt?.(settings.value);
      if (action !== undefined) untracked(() => this.apply(action));
    });
    this.state.value = this.current;
  }

  get isSuspended(): boolean {
    return this.phase.value === 'paused' && !this.header.plan.trial;
  }

  /** In play, or a moment out of it: a debugger takes the focus before it says that it has stopped. */
  get isFresh(): boolean {
    return this.phase.value === 'playing' || browserTiming.now() - this.leftPlayAt < FRESH_FOR_MS;
  }

  act(action: unknown): void {
    if (this.phase.peek() !== 'playing') return;
    if (this.countingIn.peek()) this.startClock();
    this.apply(action);
  }

  onEvent(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  onFrame(painter: Painter<unknown>): () => void {
    this.painters.add(painter);
    return () => this.painters.delete(painter);
  }

  repaint(): void {
    if (!this.closed) this.clock.requestFrame();
  }

  play(): void {
    this.enterPlay();
    this.startClock();
    this.save();
  }

  /** A real-time game counts in, so that the player can find the piece. Any move cuts that short. */
  resume(): void {
    if (this.phase.peek() !== 'paused') return;
    if (!this.view.realTime) return this.play();
    this.enterPlay();
    this.countingIn.value = true;
    this.cancelCountIn = browserTiming.after(COUNT_IN_MS, () => this.startClock());
    this.repaint();
  }

  pause(): void {
    if (this.closed || this.phase.peek() !== 'playing') return;
    this.clock.catchUp();
    if (this.ending) return;
    this.current = this.view.game.letGo?.(this.current) ?? this.current;
    this.leavePlay('paused');
    this.clock.dispose();
    hush();
    this.save();
  }

  /** Ends the run early, and shows its result. */
  resign(): void {
    this.take({ state: this.view.game.resign(this.current), events: [] });
    this.repaint();
  }

  /** Ends the run unseen. A score of nothing is left out of the table, but a daily attempt always counts. */
  abandon(): void {
    const { game } = this.view;
    const outcome = game.outcome(game.resign(this.current));
    finishRun(this.header, outcome?.result?.score || this.header.plan.challenge ? outcome : undefined);
    this.close();
  }

  close(): void {
    this.closed = true;
    this.cancelCountIn?.();
    this.stopAdopting();
    this.clock.dispose();
    hush();
  }

  private enterPlay(): void {
    this.phase.value = 'playing';
    notePlaying(this.header);
    setMusic(this.view.music);
  }

  private leavePlay(phase: Phase): void {
    this.leftPlayAt = browserTiming.now();
    this.cancelCountIn?.();
    this.clock.stop();
    this.keys.forget();
    setMusic(undefined);
    batch(() => {
      clearBanner();
      this.countingIn.value = false;
      this.state.value = this.current;
      this.phase.value = phase;
    });
  }

  private startClock(): void {
    this.cancelCountIn?.();
    this.countingIn.value = false;
    this.clock.start();
  }

  private control(name: string, down: boolean): void {
    // What a key means may depend on the state, so that must be up to date.
    this.clock.catchUp();
    const action = this.view.control(name, down, this.current);
    if (action !== undefined) this.act(action);
  }

  private apply(action: unknown): void {
    this.clock.catchUp();
    if (this.ending) return;
    this.take(this.view.game.act(this.current, action));
    this.repaint();
  }

  private take({ state, events }: Step<unknown, unknown>): void {
    this.current = state;
    for (const event of events) {
      for (const listener of this.listeners) listener(event, state);
      const cue = this.view.cue(event, state);
      if (cue) giveCue(cue);
      this.atNaturalPoint ||= this.view.isNaturalPoint(event);
    }
    const outcome = this.view.game.outcome(state);
    if (outcome && !this.ending) this.finish(outcome);
  }

  private finish(outcome: Outcome): void {
    if (this.phase.peek() === 'playing') guardAgainstHammering();
    this.ending = { outcome, rank: finishRun(this.header, outcome) };
    this.leavePlay('over');
  }

  private draw(frame: Frame): boolean {
    this.state.value = this.current;
    let wantsMore = false;
    for (const paint of this.painters) wantsMore = paint(this.current, frame) || wantsMore;
    const phase = this.phase.peek();
    if (phase === 'playing' && this.needsSaving(frame.now)) this.save();
    return wantsMore && phase !== 'paused';
  }

  private needsSaving(now: number): boolean {
    if (this.saved === this.current) return false;
    if (this.atNaturalPoint || now - this.savedAt >= SAVE_EVERY_MS) return true;
    // There may be no later frame to do it in.
    return this.view.game.restsFor(this.current) > TICKS_PER_SECOND;
  }

  private save(): void {
    saveRun(this.header, this.current, this.atNaturalPoint);
    this.saved = this.current;
    this.savedAt = browserTiming.now();
    this.atNaturalPoint = false;
  }
}
