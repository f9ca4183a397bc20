import { batch, signal, type Signal } from '@preact/signals';
import type { Game, Outcome, Tagged } from '../../../src/contract/game';
import { Playback, type Position } from '../../../src/runs/playback';
import type { Recording } from '../../../src/runs/run';
import type { Frame, Phase, Play } from '../../kit/game-view';
import type { Timing } from '../../kit/timing';
import { Audience } from './audience';
import { Clock } from './clock';

/** A replay on screen. To its board it is a run that is being played. */
export class ReplayRun implements Play<unknown, Tagged, unknown> {
  readonly state: Signal<unknown>;
  readonly phase = signal<Phase>('playing');
  readonly isRunning = signal(false);
  readonly speed = signal(1);
  readonly frame = signal(0);
  /** Counts the seeks. A board follows events, so after a jump it must start afresh. */
  readonly jumps = signal(0);
  readonly frames: number;
  readonly outcome?: Outcome;
  private readonly playback: Playback;
  private position: Position;
  private owed = 0;
  private readonly audience = new Audience();
  readonly onEvent = this.audience.onEvent;
  readonly onFrame = this.audience.onFrame;
  private readonly clock: Clock;

  constructor(game: Game, recording: Recording, timing: Timing) {
    this.playback = new Playback(game, recording);
    const end = this.playback.seek(Infinity);
    [this.frames, this.outcome] = [end.frame, game.outcome(end.state)];
    this.position = this.playback.start;
    this.state = signal(this.position.state);
    this.clock = new Clock(
      { restsFor: () => 1, tick: () => this.advance(), draw: (frame) => this.draw(frame) },
      timing,
    );
  }

  act(): void {
    // A replay takes no moves.
  }

  control(): void {
    // Nor any controls.
  }

  repaint(): void {
    this.clock.requestFrame();
  }

  play(): void {
    if (this.playback.isAtEnd(this.position)) this.seek(0);
    this.isRunning.value = true;
    this.clock.start();
  }

  pause(): void {
    this.isRunning.value = false;
    this.clock.stop();
  }

  seek(frame: number): void {
    this.position = this.playback.seek(Math.max(0, frame));
    batch(() => {
      this.show();
      this.jumps.value++;
    });
  }

  close(): void {
    this.clock.dispose();
  }

  private advance(): void {
    for (
      this.owed += this.speed.peek();
      this.owed >= 1 && !this.playback.isAtEnd(this.position);
      this.owed--
    ) {
      this.position = this.playback.after(this.position, this.audience.tell);
    }
    if (this.playback.isAtEnd(this.position)) {
      this.owed = 0;
      this.pause();
    }
  }

  private show(): void {
    [this.state.value, this.frame.value] = [this.position.state, this.position.frame];
  }

  private draw({ fraction, now }: Frame): boolean {
    this.show();
    const frame = { now, fraction: Math.min(1, this.owed + fraction * this.speed.peek()) };
    return this.audience.paint(this.position.state, frame);
  }
}
