import { ticksIn } from '../game';
import type { Draft } from './draft';
import { bringInNext, finishLevel } from './levels';
import { scatterObstacles, sinkObstacleMove } from './obstacles';
import { bottomOf, cellsOf, hasLanded, stacked } from './piece';
import { rulesAt } from './rules';
import { clearOf, isDifficult, pointsFor, spinOf, type Spin } from './scoring';
import type { Piece, State } from './state';
import { fullRows, isStarred, rowAt, withoutRows } from './well';

const LOCK_DELAY_TICKS = ticksIn(500);
const MOST_LOCK_RESETS = 15;

/** Puts a piece where it has gone. A new lowest row gives it a fresh lock delay and all its resets. */
export function place(draft: Draft, piece: Piece): void {
  const bottom = bottomOf(draft, piece);
  const placed = bottom < piece.lowest ? { ...piece, lowest: bottom, restingTicks: 0, resets: 0 } : piece;
  draft.pieces = draft.pieces.map((other) => (other.hand === piece.hand ? placed : other));
}

/** Places a piece that the player moved or turned, which restarts a lock delay that has begun. */
export function steer(draft: Draft, from: Piece, to: Piece): void {
  const restarts = from.resets < MOST_LOCK_RESETS && (from.restingTicks > 0 || hasLanded(draft, from));
  place(draft, restarts ? { ...to, restingTicks: 0, resets: from.resets + 1 } : to);
}

function clearLines(draft: Draft, spin: Spin): void {
  const rules = rulesAt(draft);
  const rows = fullRows(draft.well);
  const stars = rows.flatMap((y) => Array.from(rowAt(draft.well, y))).filter(isStarred).length;
  draft.well = withoutRows(draft.well, rows);
  const clear = clearOf(draft, rows.length, spin, draft.well.rows.length === 0);
  const points = pointsFor(rules, clear);
  if (points > 0) draft.events.push({ type: 'cleared', clear, rows, points, stars });
  draft.score += points;
  draft.streak = rows.length > 0 ? draft.streak + 1 : 0;
  if (rows.length === 0) return;

  draft.lastClearDifficult = isDifficult(rows.length, spin);
  draft.lines += rows.length;
  draft.linesTowardsGoal += rows.length;
  draft.bonus += stars;
  sinkObstacleMove(draft, rows);
  scatterObstacles(draft);
}

function advance(draft: Draft): void {
  const { goal = Infinity, linesPerLevel = Infinity } = rulesAt(draft);
  if (draft.linesTowardsGoal >= goal) return finishLevel(draft, 'goal');
  if (draft.linesTowardsGoal >= linesPerLevel) {
    draft.linesTowardsGoal -= linesPerLevel;
    draft.level++;
    draft.events.push({ type: 'levelled', level: draft.level });
  }
  bringInNext(draft);
}

/** Lines clear, and the next pieces come, once every piece in play has locked. */
export function lock(draft: Draft, piece: Piece): void {
  const spin = spinOf(draft, piece);
  draft.well = stacked(draft, piece);
  draft.pieces = draft.pieces.filter(({ hand }) => hand !== piece.hand);
  draft.events.push({ type: 'locked', cells: cellsOf(draft, piece) });
  if (bottomOf(draft, piece) >= draft.well.depth) return finishLevel(draft, 'toppedOut');
  if (draft.pieces.length > 0) return;
  clearLines(draft, spin);
  advance(draft);
}

function waitsToLock(state: State, piece: Piece): boolean {
  return rulesAt(state).locking === 'afterDelay' && hasLanded(state, piece);
}

/** Runs the lock delay of each piece that has landed, and tells whether one locked. */
export function tickLockDelays(draft: Draft): boolean {
  const landed = draft.pieces.filter((piece) => waitsToLock(draft, piece));
  for (const piece of landed) place(draft, { ...piece, restingTicks: piece.restingTicks + 1 });
  const due = landed.find((piece) => piece.restingTicks + 1 >= LOCK_DELAY_TICKS);
  if (due) lock(draft, due);
  return due !== undefined;
}

export function lockRestsFor(state: State, piece: Piece): number {
  return waitsToLock(state, piece) ? LOCK_DELAY_TICKS - piece.restingTicks : Infinity;
}
