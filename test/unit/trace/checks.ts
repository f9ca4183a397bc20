import assert from 'node:assert/strict';
import { dailyPuzzle } from '../../../scripts/daily-puzzle';
import { Position } from '../../../src/games/trace/position';
import { pathFrom } from '../../../src/games/trace/puzzle';
import { deduceAll } from '../../../src/games/trace/solver';
import { daysAfter } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { canonicalJson, fingerprint } from '../../../src/primitives/text';
import PINNED from '../../fixtures/trace-dailies.json';
import { pathsThrough } from './brute-force';

/** The sizes and tiers that a mode or a daily can have. */
export const KINDS = [
  [5, 1],
  [6, 1],
  [6, 2],
  [7, 2],
  [7, 3],
  [8, 3],
];

/** It has one solution, which the solver deduces at the puzzle's tier and not below it. */
export function assertFair(puzzle) {
  const label = JSON.stringify(puzzle);
  const position = new Position(puzzle);
  deduceAll(position, puzzle.tier);
  assert.deepEqual([pathFrom(puzzle, position.lines, puzzle.breakpoints[0])], pathsThrough(puzzle), label);
  const lower = new Position(puzzle);
  deduceAll(lower, puzzle.tier - 1);
  assert.ok(!lower.isSolved, label);
}

/** The fixture has a fingerprint of each day's puzzle, seven to a line. It must never be recorded again. */
export function assertWeekOf(firstDay: string) {
  const puzzles = range(7).map((days) => dailyPuzzle('trace', daysAfter(firstDay, days)));
  assert.equal(
    puzzles.map((puzzle) => fingerprint(canonicalJson(puzzle))).join(' '),
    PINNED[firstDay],
    firstDay,
  );
  for (const puzzle of puzzles) assertFair(puzzle);
}
