// A beam search: it keeps only the best few lines of each length. It goes a step at a time, and its state is plain JSON.

import type { Beam, Line } from '../model/intent';
import type { State } from '../model/state';
import {
  type Continuation,
  continuations,
  firstMoves,
  type Move,
  type SearchContext,
  searchContextOf,
} from './lines-of-play';
import type { Profile } from './profiles';

function isSamePosition(one: Line, other: Line): boolean {
  return (
    one.worth === other.worth &&
    one.held === other.held &&
    one.stack.length === other.stack.length &&
    one.stack.every((row, y) => row === other.stack[y])
  );
}

/** What a line must be worth to get into the list of the best. */
function floorOf(best: readonly Line[], width: number): number {
  return best[width - 1]?.worth ?? -Infinity;
}

/** Inserts a line into the sorted list of the best. On a tie, the earlier line stays ahead. */
function admit(best: Line[], line: Line, width: number): void {
  if (line.worth <= floorOf(best, width)) return;
  if (best.some((other) => isSamePosition(other, line))) return;
  best.splice(best.findLastIndex(({ worth }) => worth >= line.worth) + 1, 0, line);
  best.length = Math.min(best.length, width);
}

/** Each line of the search remembers which of these it began with. */
export function beamFrom({ profile }: SearchContext, firsts: readonly Continuation[]): Beam {
  const waiting: Line[] = [];
  firsts.forEach(({ line }, first) => admit(waiting, { ...line, first }, profile.width));
  return { moves: 1, best: waiting[0] ?? null, waiting, longer: [] };
}

export function isDone({ waiting }: Beam): boolean {
  return waiting.length === 0;
}

/** One step of the search: expands the next waiting line. */
export function advanced(context: SearchContext, beam: Beam): Beam {
  const [line, ...waiting] = beam.waiting;
  if (!line) return beam;
  const longer = [...beam.longer];
  const { width, depth } = context.profile;
  for (const continuation of continuations(context, line, floorOf(longer, width)))
    admit(longer, continuation.line, width);
  if (waiting.length > 0) return { ...beam, waiting, longer };
  const moves = beam.moves + 1;
  const isDeepEnough = moves >= Math.min(depth, context.shapes.length);
  return { moves, best: longer[0] ?? beam.best, waiting: isDeepEnough ? [] : longer, longer: [] };
}

/** Runs the whole search. Returns undefined if there is no move at all. */
export function bestLine(context: SearchContext, firsts: readonly Continuation[]): Line | undefined {
  let beam = beamFrom(context, firsts);
  while (!isDone(beam)) beam = advanced(context, beam);
  return beam.best ?? undefined;
}

/** What Master would do with the piece in play. */
export function bestMove(state: State, profile: Profile, locksAt?: number): Move | undefined {
  const context = searchContextOf(state, profile, locksAt);
  const firsts = firstMoves(context, state);
  return firsts[bestLine(context, firsts)?.first ?? 0]?.move;
}
