import type { ReplayStep } from '../contract/coach';
import type { Game, Step, Tagged } from '../contract/game';
import { itemAt } from '../primitives/lists';
import { applyAction, type Recording, type TimedAction, unpackLog } from './run';

/** A game with no clock records no time between moves, so each is shown for this long. */
const FRAMES_PER_MOVE = 24;
const FRAMES_PER_KEYFRAME = 300;

/** A recording, played up to some frame. */
export interface Position<State = unknown> {
  readonly state: State;
  readonly frame: number;
  readonly ticks: number;
  /** How many actions have been applied. */
  readonly actions: number;
  /** The frames since the last action, counted while the game is idle. */
  readonly rested: number;
}

/** Plays a recording a frame at a time, and can go to any frame of it. */
export class Playback<State = unknown> {
  readonly start: Position<State>;
  private readonly log: readonly TimedAction[];
  private readonly keyframes: Position<State>[];

  constructor(
    private readonly game: Game<unknown, State>,
    private readonly recording: Recording,
  ) {
    this.log = unpackLog(recording.log);
    this.start = {
      state: game.start(recording.setup, recording.seed),
      frame: 0,
      ticks: 0,
      actions: 0,
      rested: 0,
    };
    this.keyframes = [this.start];
  }

  isAtEnd({ ticks, actions }: Position): boolean {
    return ticks >= this.recording.ticks && actions >= this.log.length;
  }

  /** Whether there is more to play by this tick. The actions that end a recording come after its last tick. */
  isBehind(position: Position, ticks: number): boolean {
    return !this.isAtEnd(position) && (position.ticks < ticks || position.ticks >= this.recording.ticks);
  }

  /** How many ticks can pass before the picture changes, by the rules or by the next action. */
  restsFor(position: Position<State>): number {
    if (this.isAtEnd(position)) return Infinity;
    const actsAt = Math.min((this.log[position.actions]?.tick ?? Infinity) + 1, this.recording.ticks);
    return Math.min(this.game.restsFor(position.state), actsAt - position.ticks);
  }

  /** Advances one frame, and calls `onStep` for each step on the way. */
  after(
    position: Position<State>,
    onStep?: (replayStep: ReplayStep<State, Tagged, unknown>) => void,
  ): Position<State> {
    const { game, log } = this;
    let { state, ticks, actions, rested } = position;
    const take = (step: Step<State, unknown>, action?: Tagged): void => {
      onStep?.({ ...step, before: state, action, frame: position.frame + 1 });
      state = step.state;
    };
    const due = (): TimedAction | undefined =>
      (log[actions]?.tick ?? Infinity) <= ticks || ticks >= this.recording.ticks ? log[actions] : undefined;

    for (
      let next = due();
      next && (rested >= FRAMES_PER_MOVE || game.restsFor(state) < Infinity);
      next = due()
    ) {
      take(applyAction(game, state, next.action), next.action);
      actions = actions + 1;
      rested = 0;
    }
    if (due()) rested++;
    else if (ticks < this.recording.ticks) {
      take(game.tick(state));
      ticks++;
    }
    const next = { state, frame: position.frame + 1, ticks, actions, rested };
    if (next.frame === this.keyframes.length * FRAMES_PER_KEYFRAME) this.keyframes.push(next);
    return next;
  }

  /** Every step, from the start to the end. */
  *steps(): Generator<ReplayStep<State, Tagged, unknown>> {
    for (let position = this.start; !this.isAtEnd(position);) {
      const steps: ReplayStep<State, Tagged, unknown>[] = [];
      position = this.after(position, (replayStep) => steps.push(replayStep));
      yield* steps;
    }
  }

  /** Goes to a frame, or to the last one if it is past the end, by playing on from the nearest keyframe. */
  seek(frame: number): Position<State> {
    let position = itemAt(
      this.keyframes,
      Math.min(Math.floor(frame / FRAMES_PER_KEYFRAME), this.keyframes.length - 1),
    );
    while (position.frame < frame && !this.isAtEnd(position)) position = this.after(position);
    return position;
  }
}
