import { ticksIn } from '../../../contract/time';
import { type NextState, emit } from '../model/next-state';
import { bottomOf, cellsOf, hasLanded, stacked } from '../model/piece';
import { hasGravity, rulesAt } from '../model/rules';
import { clearOf, isDifficult, pointsFor, type Spin, spinOf } from '../model/scoring';
import type { Piece, State } from '../model/state';
import { fullRows, isStarred, rowAt, withoutRows } from '../model/well';
import { attack, isGarbage, raiseGarbage } from './garbage';
import { spawnNext, finishLevel } from './levels';
import { scatterObstacles, sinkObstacleMove } from './obstacles';
import { tallyClear, tallyPiece } from './tally';

const LOCK_DELAY_TICKS = ticksIn(500);
const MAX_LOCK_RESETS = 15;

/** Stores a piece's new position. Reaching a new lowest row restores its lock delay and all its resets. */
export function updatePiece(next: NextState, piece: Piece): void {
  const bottom = bottomOf(next, piece);
  const placed = bottom < piece.lowest ? { ...piece, lowest: bottom, restingTicks: 0, resets: 0 } : piece;
  next.pieces = next.pieces.map((other) => (other.hand === piece.hand ? placed : other));
}

/** Applies the player's move or rotation, which restarts a lock delay that has begun. */
export function steer(next: NextState, from: Piece, to: Piece): void {
  const restarts = from.resets < MAX_LOCK_RESETS && (from.restingTicks > 0 || hasLanded(next, from));
  updatePiece(next, restarts ? { ...to, restingTicks: 0, resets: from.resets + 1 } : to);
}

function clearLines(next: NextState, spin: Spin): void {
  const rules = rulesAt(next);
  const rows = fullRows(next.well);
  const cleared = rows.map((y) => rowAt(next.well, y));
  const stars = Array.from(cleared.join('')).filter(isStarred).length;
  next.well = withoutRows(next.well, rows);
  const clear = clearOf(next, rows.length, spin, next.well.rows.length === 0);
  const points = pointsFor(rules, clear);
  if (points > 0) emit(next, { type: 'cleared', clear, rows, points, stars });
  next.score += points;
  next.streak = rows.length > 0 ? next.streak + 1 : 0;
  if (rows.length === 0) return raiseGarbage(next);

  next.lastClearDifficult = isDifficult(rows.length, spin);
  next.lines += rows.length;
  next.linesTowardsGoal += rules.garbage === 'dig' ? cleared.filter(isGarbage).length : rows.length;
  tallyClear(next, clear);
  if (rules.garbage === 'versus') attack(next, clear);
  next.bonus += stars;
  sinkObstacleMove(next, rows);
  scatterObstacles(next);
}

function advance(next: NextState): void {
  const { goal = Infinity, linesPerLevel = Infinity, perfect } = rulesAt(next);
  if (next.linesTowardsGoal >= goal && (!perfect || next.well.rows.length === 0))
    return finishLevel(next, 'goal');
  if (next.linesTowardsGoal >= linesPerLevel) {
    next.linesTowardsGoal -= linesPerLevel;
    next.level++;
    emit(next, { type: 'leveled', level: next.level });
  }
  spawnNext(next);
}

/** Lines clear, and the next pieces come, once every piece in play has locked. */
export function lock(next: NextState, piece: Piece): void {
  const spin = spinOf(next, piece);
  tallyPiece(next, piece);
  next.well = stacked(next, piece);
  next.pieces = next.pieces.filter(({ hand }) => hand !== piece.hand);
  emit(next, { type: 'locked', cells: cellsOf(next, piece) });
  if (bottomOf(next, piece) >= next.well.depth && !rulesAt(next).sweeps)
    return finishLevel(next, 'toppedOut');
  if (next.pieces.length > 0) return;
  clearLines(next, spin);
  advance(next);
}

function waitsToLock(state: State, piece: Piece): boolean {
  return hasLanded(state, piece) && rulesAt(state).locking === 'afterDelay' && hasGravity(state);
}

/** Runs the lock delay of each piece that has landed, and returns whether one locked. */
export function tickLockDelays(next: NextState): boolean {
  const landed = next.pieces.filter((piece) => waitsToLock(next, piece));
  for (const piece of landed) updatePiece(next, { ...piece, restingTicks: piece.restingTicks + 1 });
  const due = landed.find((piece) => piece.restingTicks + 1 >= LOCK_DELAY_TICKS);
  if (due) lock(next, due);
  return due !== undefined;
}

export function lockRestsFor(state: State, piece: Piece): number {
  return waitsToLock(state, piece) ? LOCK_DELAY_TICKS - piece.restingTicks : Infinity;
}
