import * as v from 'valibot';
import { Count, WholeNumber } from './schemas';

/** Results rank by most `lives`, then fewest `ticks`, then highest `score`; a game gives those that count. */
export const Result = v.object({
  lives: v.optional(Count),
  ticks: v.optional(Count),
  score: v.optional(WholeNumber),
  level: v.optional(Count),
  moves: v.optional(Count),
});
export type Result = v.InferOutput<typeof Result>;

export const Solved = v.picklist(['helped', 'unaided']);
export type Solved = v.InferOutput<typeof Solved>;

export const Outcome = v.object({
  won: v.boolean(),
  /** A few words: "Game over", "Player 2 wins". */
  headline: v.string(),
  /** One sentence more, such as why there is no result. */
  detail: v.optional(v.string()),
  /** Goes into the mode's table. */
  result: v.optional(Result),
  /** Marks the mode as a solved level. */
  solved: v.optional(Solved),
});
export type Outcome = v.InferOutput<typeof Outcome>;

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

const NO_EVENTS: readonly never[] = [];

export function quietly<State>(state: State): Step<State, never> {
  return { state, events: NO_EVENTS };
}

/**
 * The rules of a game. `State` is plain JSON, is never changed in place and holds its own random
 * generator, so the same setup, seed and timed actions always give the same game.
 */
export interface Game<Setup, State, Action, Event> {
  start(setup: Setup, seed: number): State;
  /** The player did something. Applied at once, not at the next tick. */
  act(state: State, action: Action): Step<State, Event>;
  /** One sixtieth of a second passed. */
  tick(state: State): Step<State, Event>;
  /** Ticks until the picture changes by itself: 1 in the shooter, Infinity in an untimed puzzle. */
  restsFor(state: State): number;
  /** The player stepped away, so no key is held any more. */
  letGo?(state: State): State;
  /** The player ends the run early. The state that comes back has an outcome. */
  resign(state: State): State;
  outcome(state: State): Outcome | undefined;
}
