import type { Frame, Painter } from '../../kit/game-view';
type Listener = (event: unknown, state: unknown) => void;

/** The parts of a board that follow a run, live or replayed. */
export class Audience {
  private readonly listeners = new Set<Listener>();
  private readonly painters = new Set<Painter<unknown>>();

  readonly onEvent = (listener: Listener): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly onFrame = (painter: Painter<unknown>): (() => void) => {
    this.painters.add(painter);
    return () => this.painters.delete(painter);
  };

  readonly tell: Listener = (event, state) => {
    for (const listener of this.listeners) listener(event, state);
  };

  /** Returns true while an effect needs further frames. */
  paint(state: unknown, frame: Frame): boolean {
    let wantsMore = false;
    for (const paint of this.painters) wantsMore = paint(state, frame) || wantsMore;
    return wantsMore;
  }
}
