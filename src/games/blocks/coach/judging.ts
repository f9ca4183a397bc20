import type { Finding } from '../../../contract/coach';
import { itemAt } from '../../../primitives/lists';
import type { Task } from '../../../primitives/task';
import { t } from '../../../primitives/words';
import { type Rules, rulesAt } from '../model/rules';
import type { State } from '../model/state';
import { type Cell, sameCells } from '../model/well';
import { bestLine } from '../search/beam';
import { MAX_WELL_WIDTH, stackOf } from '../search/field';
import { firstMoves, type Move, searchContextOf, topsOut } from '../search/lines-of-play';
import { ATTACK, type Profile, TIDY } from '../search/profiles';
import { solve } from '../search/solver';
import { betterMove, cellIndexes, cellsOfMove, reasonAgainst } from './explanations';

/** A mistake costs at least this share of what a new hole does. */
const MIN_COST = 0.5;
const PLACEMENTS_PER_JUDGMENT = 50_000;

/** One piece's play, from when it entered until it locked. */
export interface PlayedPiece {
  readonly entered: State;
  readonly frame: number;
  readonly cells: readonly Cell[];
  readonly holds: boolean;
  /** The states just before it locked, and just after. */
  readonly before: State;
  readonly after: State;
}

/** The search handles only a single piece, with no moving obstacles, in a well whose rows fit a bit mask. */
export function canJudge({ pieces, obstacles, size }: Rules): boolean {
  return pieces === 1 && obstacles === 0 && size.width <= MAX_WELL_WIDTH;
}

/** Spins and saving up pay only where the modern score or an attack is the aim. */
function profileFor({ scoring, goal }: Rules): Profile {
  return scoring === 'modern' && goal === undefined ? ATTACK : TIDY;
}

function findingOf(
  { entered, frame, cells }: PlayedPiece,
  better: Move,
  title: string,
  cost: number,
): Finding<State> {
  const marks = {
    better: cellIndexes(entered, cellsOfMove(entered, better)),
    played: cellIndexes(entered, cells),
  };
  return { frame, state: entered, cost, title, detail: betterMove(rulesAt(entered), better), marks };
}

/**
 * A mistake's cost averages two losses: right after the move, and after Master has played on. The second alone would
 * be too kind, since Master can fix what a player cannot.
 */
function judgeByWorth(turn: PlayedPiece): Finding<State> | undefined {
  const { entered, cells, holds, before, after } = turn;
  // Garbage that arrived while the piece was falling may already rise as it locks.
  const seen = { ...entered, garbage: before.garbage };
  const context = searchContextOf(seen, profileFor(rulesAt(entered)), after.ticks);
  const firsts = firstMoves(context, seen);
  const alike = firsts.filter(({ move }) => sameCells(cells, cellsOfMove(entered, move)));
  const played = alike.find(({ move }) => move.holds === holds) ?? alike[0];
  const best = played && bestLine(context, firsts);
  if (!best || alike.includes(itemAt(firsts, best.first))) return undefined;
  const better = itemAt(firsts, best.first);
  if (topsOut(better.line)) return undefined;
  const { holes, rowsWithHoles, lids } = context.profile.weights;
  const atOnce = better.line.worth - played.line.worth;
  const later = best.worth - (bestLine(context, [played])?.worth ?? 0);
  const cost = (atOnce + later) / 2 / -(holes + rowsWithHoles + lids);
  if (cost < MIN_COST) return undefined;
  return findingOf(turn, better.move, reasonAgainst(context, stackOf(entered.well), played, better), cost);
}

/** In a puzzle the one mistake is the piece after which there is no answer. */
function* judgeBySolver(turn: PlayedPiece): Task<Finding<State> | undefined> {
  const { entered, after } = turn;
  if (after.phase.name !== 'over' && (yield* solve(after, PLACEMENTS_PER_JUDGMENT)) !== 'none')
    return undefined;
  const answer = yield* solve(entered);
  return typeof answer === 'string'
    ? undefined
    : findingOf(turn, itemAt(answer, 0), t('Makes the puzzle unsolvable'), 1);
}

function meetsTheGoal({ after: { phase } }: PlayedPiece): boolean {
  return phase.name === 'briefing' || (phase.name === 'over' && phase.ending === 'goal');
}

export function* judge(turn: PlayedPiece): Task<Finding<State> | undefined> {
  const rules = rulesAt(turn.entered);
  if (!canJudge(rules) || meetsTheGoal(turn)) return undefined;
  return rules.dealing === 'fixed' ? yield* judgeBySolver(turn) : judgeByWorth(turn);
}
