import { TICKS_PER_SECOND } from '../../../contract/time';
import type { Command } from '../model/actions';
import type { NextState } from '../model/next-state';
import { rulesAt } from '../model/rules';
import type { Clear } from '../model/scoring';
import type { Match, Piece, State } from '../model/state';
import { isFault } from './finesse';

export const LINES_PER_SPLIT = 10;

/** A half turn counts as the two turns that it saves, so that nobody is faulted for doing without its key. */
const PRESSES: Partial<Record<Command, number>> = {
  left: 1,
  right: 1,
  clockwise: 1,
  anticlockwise: 1,
  halfTurn: 2,
};

/** Call this before the key acts, so that an undo also takes back the count. */
export function tallyKey(next: NextState): void {
  next.tally = { ...next.tally, keys: next.tally.keys + 1 };
}

/** A hold or an undo brings another piece, whose count starts over. */
export function tallyPress(next: NextState, command: Command): void {
  const isAnother = next.events?.some(({ type }) => type === 'held' || type === 'undone');
  next.tally = { ...next.tally, presses: isAnother ? 0 : next.tally.presses + (PRESSES[command] ?? 0) };
}

/** Call this before the piece joins the stack, since finesse is judged against the well without it. */
export function tallyPiece(next: NextState, piece: Piece): void {
  const { pieces, presses, faults } = next.tally;
  const isFaulted = next.setup.mode !== 'custom' && isFault(next, piece, presses);
  next.tally = { ...next.tally, pieces: pieces + 1, presses: 0, faults: faults + Number(isFaulted) };
}

export function tallyClear(next: NextState, { lines, spin, perfect }: Clear): void {
  const { clears, spins, perfects, splits } = next.tally;
  const { clock, goal } = rulesAt(next);
  const isSplit = clock && goal && next.linesTowardsGoal >= LINES_PER_SPLIT * (splits.length + 1);
  next.tally = {
    ...next.tally,
    clears: clears.map((count, below) => count + Number(spin === 'none' && below + 1 === Math.min(lines, 4))),
    spins: spins + Number(spin !== 'none'),
    perfects: perfects + Number(perfect),
    splits: isSplit ? [...splits, next.ticks] : splits,
  };
}

export function piecesPerSecond(pieces: number, ticks: number): number {
  return (pieces * TICKS_PER_SECOND) / Math.max(ticks, TICKS_PER_SECOND);
}

/** Attack counts the lines that cancel garbage as well as those that are sent. */
export function attackPerMinute({ tally, ticks }: State): number {
  return (60 * (tally.sent + (tally.canceled ?? 0)) * TICKS_PER_SECOND) / Math.max(ticks, TICKS_PER_SECOND);
}

export function roundScoreOf({ rounds }: Match): [won: number, lost: number] {
  const won = rounds.filter(Boolean).length;
  return [won, rounds.length - won];
}

/** The player's rounds come first, as in "2–1". */
export function formatRoundScore(match: Match): string {
  return roundScoreOf(match).join('–');
}
