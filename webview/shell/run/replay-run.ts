import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Coach, Finding } from '../../../src/contract/coach';
import type { Game, Outcome, Tagged } from '../../../src/contract/game';
import type { Task } from '../../../src/primitives/task';
import { Playback, type Position } from '../../../src/runs/playback';
import type { Recording } from '../../../src/runs/run';
import type { Frame, Phase, Play } from '../../kit/game-view';
import { inSlices, type Timing } from '../../kit/timing';
import { BoardListeners } from './board-listeners';
import { Clock } from './clock';

/** A replay on screen. To its board it is a run that is being played. */
export class ReplayRun implements Play<unknown, Tagged, unknown> {
  readonly state: Signal<unknown>;
  readonly phase = signal<Phase>('playing');
  readonly isRunning = signal(false);
  readonly speed = signal(1);
  readonly frame = signal(0);
  /** Counts the seeks. A board follows events, so after a jump it must start over. */
  readonly jumps = signal(0);
  /** `frames` and `outcome` are final only after the scan, which takes a second or two for a long match. */
  readonly frames: Signal<number>;
  readonly outcome = signal<Outcome | undefined>(undefined);
  readonly isScanning = signal(true);
  readonly findings = signal<readonly Finding[]>([]);
  /** The finding on the board, until the player goes elsewhere. */
  readonly shown = signal<Finding | undefined>(undefined);
  readonly marks = computed(() => this.shown.value?.marks);

  private readonly playback: Playback;
  private position: Position;
  private framesDue = 0;
  /** The frame that the scan has reached, and a later frame that is waiting to be shown. */
  private scanned = 0;
  private wanted?: number;
  private stopScan?: () => void;
  private readonly listeners = new BoardListeners();
  readonly onEvent = this.listeners.onEvent;
  readonly onFrame = this.listeners.onFrame;
  private readonly clock: Clock;

  /** With a coach, the scan is also a review. */
  constructor(
    private readonly game: Game,
    recording: Recording,
    private readonly timing: Timing,
    coach?: Coach,
  ) {
    this.playback = new Playback(game, recording);
    this.position = this.playback.start;
    this.state = signal(this.position.state);
    this.frames = signal(recording.ticks);
    this.clock = new Clock(
      { restsFor: () => 1, tick: () => this.advance(), draw: (frame) => this.draw(frame) },
      timing,
    );
    this.scan(coach);
  }

  /** Where Practice Here would start. */
  get here(): { readonly state: unknown; readonly frame: number; readonly finding?: number } {
    const shown = this.shown.value;
    if (!shown) return { state: this.state.value, frame: this.frame.value };
    const { frame, state = this.playback.seek(frame).state } = shown;
    return { state, frame, finding: this.findings.value.indexOf(shown) };
  }

  /** Plays the whole replay in the background, to find its length, its outcome and any findings. */
  scan(coach?: Coach): void {
    this.stopScan?.();
    this.isScanning.value = true;
    this.stopScan = inSlices(this.scanning(coach), this.timing, () => {
      const end = this.playback.seek(Infinity);
      this.scanned = Infinity;
      batch(() => {
        this.frames.value = end.frame;
        this.outcome.value = this.game.outcome(end.state);
        this.isScanning.value = false;
      });
      if (this.wanted !== undefined) this.seek(this.wanted);
    });
  }

  goTo(finding: Finding): void {
    batch(() => {
      this.pause();
      this.jump(finding.frame, finding);
    });
    if (finding.until !== undefined) this.run();
  }

  act(): void {
    // A replay ignores the player's actions.
  }

  control(): void {
    // A replay ignores the player's controls.
  }

  repaint(): void {
    this.clock.requestFrame();
  }

  play(): void {
    const { shown } = this;
    if (this.playback.isAtEnd(this.position)) this.jump(0);
    else if (shown.peek()?.state) this.jump(this.position.frame);
    shown.value = undefined;
    this.run();
  }

  pause(): void {
    this.isRunning.value = false;
    this.clock.stop();
  }

  /** A frame that the scan has yet to reach is shown when it has. */
  seek(frame: number): void {
    this.wanted = frame > this.scanned ? frame : undefined;
    if (this.wanted === undefined) this.jump(frame);
  }

  close(): void {
    this.stopScan?.();
    this.clock.dispose();
  }

  private *scanning(coach?: Coach): Task<void> {
    const steps = this.steps();
    if (!coach) while (!steps.next().done) yield;
    for (const finding of coach?.review(this.playback.start.state, steps) ?? []) {
      if (finding) this.findings.value = [...this.findings.peek(), finding];
      yield;
    }
  }

  private *steps(): ReturnType<Playback['steps']> {
    for (const step of this.playback.steps()) {
      this.scanned = Math.max(this.scanned, step.frame);
      if (step.frame === this.wanted) this.seek(step.frame);
      yield step;
    }
  }

  private run(): void {
    this.isRunning.value = true;
    this.clock.start();
  }

  private jump(frame: number, finding?: Finding): void {
    this.position = this.playback.seek(Math.max(0, frame));
    batch(() => {
      this.shown.value = finding;
      this.show();
      this.jumps.value++;
    });
  }

  private get isAtStop(): boolean {
    return this.playback.isAtEnd(this.position) || this.position.frame === this.shown.peek()?.until;
  }

  private advance(): void {
    this.framesDue += this.speed.peek();
    while (this.framesDue >= 1 && !this.isAtStop) {
      this.position = this.playback.after(this.position, ({ events, state }) => {
        for (const event of events) this.listeners.emit(event, state);
      });
      this.framesDue--;
    }
    if (this.isAtStop) {
      this.framesDue = 0;
      this.pause();
    }
  }

  private show(): void {
    this.state.value = this.shown.peek()?.state ?? this.position.state;
    this.frame.value = this.position.frame;
  }

  private draw({ fraction, now }: Frame): boolean {
    this.show();
    const frame = { now, fraction: Math.min(1, this.framesDue + fraction * this.speed.peek()) };
    return this.listeners.paint(this.state.peek(), frame);
  }
}
