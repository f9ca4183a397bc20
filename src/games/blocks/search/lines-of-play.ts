// A line of play is some placements in turn. Master, the review and the solver all grow them with `continuations`.

import { sum } from '../../../primitives/numbers';
import type { Line } from '../model/intent';
import { rulesAt } from '../model/rules';
import { type Clear, isDifficult } from '../model/scoring';
import type { State } from '../model/state';
import { attackOf, dueGarbage, incomingLines } from '../play/garbage';
import { overHalf, worthOfClear, worthOfStack } from './evaluation';
import { type Field, fieldOf, type Stack, stackOf } from './field';
import { canEnter, type Placement, placementsOf, withPlaced } from './placements';
import type { Profile } from './profiles';

/** What stays the same throughout one search. */
export interface SearchContext {
  readonly field: Field;
  readonly profile: Profile;
  /** The shape in play, and those that the player knows are coming. */
  readonly shapes: readonly number[];
  /** No pieces follow `shapes`, so the held piece is dealt last. */
  readonly isWholeDeal: boolean;
  /** The garbage that rises if the first move clears nothing. By the second move, all of it is due. */
  readonly due: number;
}

export interface Move extends Placement {
  readonly holds: boolean;
}

/** Whether a move holds first, and what it leaves in the hold and used up of the known pieces. */
interface Choice {
  readonly holds: boolean;
  readonly held: number | null;
  readonly dealt: number;
}

/** A line that is one move longer. */
export interface Continuation {
  readonly move: Move;
  readonly clear?: Clear;
  readonly line: Line;
}

/** Worse than any position in which the game goes on. */
const TOP_OUT = -1_000_000;

export function topsOut({ worth }: Line): boolean {
  return worth < TOP_OUT / 2;
}

/**
 * Starts a search from a state in which a piece has just entered, and will lock at the tick `locksAt`. Only in a puzzle
 * does it see beyond the previews.
 */
export function searchContextOf(state: State, profile: Profile, locksAt = state.ticks): SearchContext {
  const rules = rulesAt(state);
  const isWholeDeal = rules.dealing === 'fixed';
  const seen = [...state.pieces, ...state.queue].map(({ shape }) => shape);
  return {
    field: fieldOf(rules),
    profile,
    due: sum(dueGarbage({ ...state, ticks: locksAt })),
    shapes: isWholeDeal ? [...seen, ...state.bag] : seen,
    isWholeDeal,
  };
}

function emptyLine({ due }: SearchContext, state: State): Line {
  return {
    stack: [...stackOf(state.well)],
    held: state.held?.shape ?? null,
    dealt: 0,
    lines: 0,
    streak: state.streak,
    lastClearDifficult: state.lastClearDifficult,
    incoming: Math.max(due, incomingLines(state)),
    risen: 0,
    earned: 0,
    worth: 0,
    first: 0,
  };
}

function clearOf(line: Line, { spin }: Placement, lines: number, stack: Stack): Clear {
  return {
    lines,
    spin,
    backToBack: line.lastClearDifficult && isDifficult(lines, spin),
    combo: line.streak,
    perfect: stack.length + line.risen === 0,
  };
}

/** Returns undefined if the longer line is worth no more than `floor`. Most are not, and this saves building them. */
function continued(
  { field, profile, shapes, due }: SearchContext,
  line: Line,
  placement: Placement,
  { holds, held, dealt }: Choice,
  floor: number,
): Continuation | undefined {
  const { weights, seesTopOut } = profile;
  const locked = withPlaced(field, line.stack, placement);
  const stack = locked.includes(field.fullRow) ? locked.filter((row) => row !== field.fullRow) : locked;
  const lines = locked.length - stack.length;
  const clear = lines > 0 ? clearOf(line, placement, lines, stack) : undefined;
  const attack = clear ? attackOf(lines > 4 ? { ...clear, lines: 4 } : clear) : 0;
  const canceled = Math.min(attack, line.incoming);
  const rising = clear || !seesTopOut ? 0 : line.dealt === 0 ? due : line.incoming;
  const incoming = line.incoming - canceled - rising;
  const risen = line.risen + rising;
  const streak = clear ? line.streak + 1 : 0;
  const lastClearDifficult = clear ? isDifficult(lines, placement.spin) : line.lastClearDifficult;

  const wastesT = field.masksOf(placement.shape).spins && !(clear && placement.spin === 'full');
  // More garbage can come at any time, so every move that is spent high up costs something.
  const earned =
    line.earned +
    weights.exposure * overHalf(field, stack.length + risen + incoming) +
    (clear ? worthOfClear(weights, clear, attack, canceled, line.dealt) : 0) +
    (wastesT ? weights.wastedT : 0);
  const next = dealt < shapes.length ? shapes[dealt] : undefined;
  const inHold = held === null ? undefined : field.masksOf(held);
  const hasT = inHold?.spins === true || (next !== undefined && field.masksOf(next).spins);
  const isBlocked = seesTopOut && next !== undefined && !canEnter(field, stack, next, risen);
  const worth =
    earned +
    worthOfStack(field, weights, stack, risen + incoming, hasT) +
    weights.streak * streak +
    (lastClearDifficult ? weights.backToBack : 0) +
    (inHold?.spins ? weights.heldT : 0) +
    (inHold?.isLong ? weights.heldI : 0) +
    (isBlocked ? TOP_OUT : 0);
  if (worth <= floor) return undefined;
  const { shape, turn, left, bottom, spin } = placement;
  return {
    move: { shape, turn, left, bottom, spin, holds },
    clear,
    line: {
      stack,
      held,
      dealt,
      lines: line.lines + lines,
      streak,
      lastClearDifficult,
      incoming,
      risen,
      earned,
      worth,
      first: line.first,
    },
  };
}

/** Every move that the player has now. */
export function firstMoves(context: SearchContext, state: State): Continuation[] {
  return continuations(context, emptyLine(context, state)).filter(
    ({ move }) => !(move.holds && state.holdUsed),
  );
}

/** Every way to place one more piece, with a hold or without, that is worth more than `floor`. */
export function continuations(context: SearchContext, line: Line, floor = -Infinity): Continuation[] {
  const { field, shapes, isWholeDeal } = context;
  const { stack, held, dealt, risen } = line;
  const now = shapes[dealt];
  const next = shapes[dealt + 1];
  const found: Continuation[] = [];
  function addPlacements(shape: number, holds: boolean, kept: number | null, taken: number): number {
    const placements = placementsOf(field, stack, shape, risen);
    const choice = { holds, held: kept, dealt: dealt + taken };
    for (const placement of placements) {
      const continuation = continued(context, line, placement, choice, floor);
      if (continuation) found.push(continuation);
    }
    return placements.length;
  }

  if (now === undefined) {
    if (isWholeDeal && held !== null) addPlacements(held, false, null, 0);
    return found;
  }
  // A piece that cannot enter ends the game before it can be held.
  const canHold = addPlacements(now, false, held, 1) > 0 && field.rules.hold;
  if (canHold && held !== null && held !== now) addPlacements(held, true, now, 1);
  if (canHold && held === null && next !== undefined) addPlacements(next, true, now, 2);
  return found;
}
