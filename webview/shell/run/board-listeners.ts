import { Emitter } from '../../../src/primitives/emitter';
import type { Cue, Frame, Painter } from '../../kit/game-view';

/** The event listeners and painters that a board has registered with a run, live or replayed. */
export class BoardListeners {
  private readonly events = new Emitter<[event: unknown, state: unknown]>();
  private readonly controls = new Emitter<[control: string, state: unknown]>();
  private readonly painters = new Set<Painter<unknown>>();

  readonly emit = this.events.fire;
  readonly onEvent = (listener: (event: unknown, state: unknown) => void): (() => void) =>
    this.events.event(listener).dispose;

  readonly emitControl = this.controls.fire;
  readonly onControl = (listener: (control: string, state: unknown) => void): (() => void) =>
    this.controls.event(listener).dispose;

  readonly onFrame = (painter: Painter<unknown>): (() => void) => {
    this.painters.add(painter);
    return () => this.painters.delete(painter);
  };

  /** Returns true while an effect needs further frames. */
  paint(state: unknown, frame: Frame): boolean {
    let wantsMore = false;
    for (const paint of this.painters) wantsMore = paint(state, frame) || wantsMore;
    return wantsMore;
  }
}

/** What a live run tells or asks of the screen around it. */
export class BoardRequests {
  readonly cue = new Emitter<[cue: Cue]>();
  readonly press = new Emitter<[control: string]>();
  readonly solution = new Emitter();
}
