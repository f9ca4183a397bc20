// A rule is fixed under a new revision, and the old rule stays for the runs whose setup names an earlier one.
// A mode's setup names no revision. A run's setup gets the mode's latest when the run begins.

import * as v from 'valibot';
import { filterKeys } from '../primitives/lists';
import type { Task } from '../primitives/task';
import type { Format } from './format';
import type { Result } from './result';
import { Count } from './schemas';

const FIRST = 1;
const Revised = v.object({ revision: Count });
const Dealt = v.object({ dealt: v.unknown() });

export function revisionOf(setup: unknown): number {
  return v.is(Revised, setup) ? setup.revision : FIRST;
}

/** Returns the setup marked with a revision. The first revision is left unmarked, so that setup equals the mode's. */
export function atRevision(setup: unknown, revision: number): unknown {
  if (revisionOf(setup) === revision) return setup;
  const ofMode = filterKeys({ ...(setup as object) }, (field) => field !== 'revision');
  return revision === FIRST ? ofMode : { ...ofMode, revision };
}

export function revisionForNewRun(game: Game, setup: unknown): number {
  return game.revisionFor?.(setup) ?? game.revision;
}

export function withoutDeal(setup: unknown): unknown {
  return v.is(Dealt, setup) ? filterKeys({ ...setup }, (field) => field !== 'dealt') : setup;
}

/** Returns a run's setup as its mode defines it, which is what codes and leaderboards identify it by. */
export function setupOfMode(setup: unknown): unknown {
  return withoutDeal(withoutRevision(setup));
}

export function withoutRevision(setup: unknown): unknown {
  return atRevision(setup, FIRST);
}

export const Solved = v.picklist(['helped', 'unaided']);
export type Solved = v.InferOutput<typeof Solved>;

/** How a run ended. Its words are for the ending's screen, and are never stored. */
export interface Outcome {
  readonly won: boolean;
  /** A few words: "Game over", "Player 2 wins". */
  readonly headline: string;
  /** One sentence more, such as why there is no result. */
  readonly detail?: string;
  /** A hint was taken. */
  readonly helped?: boolean;
  /** The result that goes on the mode's leaderboard. */
  readonly result?: Result;
  /** The game's own stats, each with its label, the most important first. */
  readonly stats?: readonly (readonly [label: string, value: string | number])[];
  /** Whole numbers that the history keeps, for the descriptor's charts and picture. */
  readonly measures?: Readonly<Record<string, number>>;
  /** A line of small print under the stats. */
  readonly footnote?: string;
  /** The tick at which the run reached each milestone, for comparison with the best run. */
  readonly splits?: readonly (readonly [ticks: number, progress: number])[];
  /** Whether the player beat the computer. A leaderboard counts all such wins, even those that have no row. */
  readonly isVictory?: boolean;
  /** The computer won. */
  readonly isDefeat?: boolean;
  /** Marks the mode as a solved level. */
  readonly solved?: Solved;
}

/** Every action and event of every game has a `type` tag. */
export interface Tagged {
  readonly type: string;
}

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

const NO_EVENTS: readonly never[] = [];

export function withoutEvents<State>(state: State): Step<State, never> {
  return { state, events: NO_EVENTS };
}

/**
 * The rules of a game. `State` is plain JSON, is never changed in place and holds its own random
 * generator, so the same setup, seed and timed actions always give the same game.
 */
export interface Game<Setup = unknown, State = unknown, Action extends Tagged = Tagged, Event = unknown> {
  /** The latest revision of the rules. It rises with any change that would make a recording play differently. */
  readonly revision: number;
  /** The revision for a new run of a mode, if only some modes changed. Earlier releases can still check the others. */
  revisionFor?(setup: Setup): number;
  readonly setupSchema: v.GenericSchema<unknown, Setup>;
  readonly actionSchema: v.GenericSchema<unknown, Action>;
  /**
   * The version of the replay format that an action needs; 1 if left out. A release that would ignore part of the
   * action, and so play another game, then says that the file is newer.
   */
  replayVersionOf?(action: Action): 1 | 2;
  readonly stateFormat: Format<State>;
  /** The fields of the state that only repeat the setup. A save leaves them out. */
  fixedBy?(setup: Setup): Partial<State>;
  /** For a game that generates its puzzle: what a seed deals. A run keeps that in its setup, as `dealt`. */
  deal?(setup: Setup, seed: number): Task<unknown>;
  start(setup: Setup, seed: number): State;
  /** The player did something. Applied at once, not at the next tick. */
  act(state: State, action: Action): Step<State, Event>;
  /** One sixtieth of a second passed. */
  tick(state: State): Step<State, Event>;
  /** Ticks until the picture changes by itself: 1 in the shooter, Infinity in an untimed puzzle. */
  restsFor(state: State): number;
  /** The run's progress: its score if that ranks it, or if time does, a count that rises toward the goal. */
  progress(state: State): number;
  /** The player stepped away, so no key is held any more. */
  letGo?(state: State): State;
  /** The player ends the run early. The state that comes back has an outcome. */
  resign(state: State): State;
  outcome(state: State): Outcome | undefined;
}
