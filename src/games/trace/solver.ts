// A solver that only deduces. Every step finds a cell with no way out to spare, and draws the ways that it has.
//
//   Tier 1  A way is closed by a wall, a finished cell, a loop or the order of the breakpoints.
//   Tier 2  Or by the flaw that it would leave at once: a dead end, a cut-off region or a blocked breakpoint.
//   Tier 3  Or by the flaw that a few forced lines would then leave.
//
// A step depends only on the lines drawn, so a player needs no notes, and a hint can start from any position.

import { memoizeWeak } from '../../primitives/once';
import { type Cell, type Edge, type Flaw, Position } from './position';
import type { Puzzle, Tier } from './puzzle';

/** How many times in a row each tier follows up on forced lines, when it tries a way. */
const LOOK_AHEAD = { 2: 0, 3: 2 } as const;

/** A way that was tried, and fails. */
export interface Trial {
  readonly edge: number;
  /** The lines that it forces, in order. */
  readonly forced: readonly number[];
  readonly flaw: Flaw;
}

export interface Deduction {
  readonly cell: number;
  readonly lines: readonly number[];
  readonly tier: Tier;
  readonly trial?: Trial;
}

/** The solution's lines, where they are known. They only spare the solver from trying ways that cannot fail. */
type Known = ReadonlySet<number> | undefined;

const isForced = (position: Position, cell: Cell): boolean => cell.needs > 0 && position.spareOf(cell) === 0;

/** In a position that cannot be finished, one forced line may close another. */
function drawWaysOut(position: Position, ways: readonly Edge[]): void {
  for (const edge of ways) if (position.isOpen(edge)) position.draw(edge);
}

function waysOut(position: Position, cell: Cell): Edge[] {
  return cell.edges.filter((edge) => position.isOpen(edge));
}

function tryWay(position: Position, edge: Edge, rounds: number): Trial | undefined {
  const { lineCount } = position;
  position.draw(edge);
  for (let round = 0; round < rounds; round++) {
    const ways: Edge[] = [];
    for (const cell of position.cells) if (isForced(position, cell)) ways.push(...waysOut(position, cell));
    if (ways.length === 0) break;
    drawWaysOut(position, ways);
  }
  const flaw = position.flaw();
  const trial = flaw && { edge: edge.id, forced: position.lines.slice(lineCount + 1), flaw };
  position.undoTo(lineCount);
  return trial;
}

/** A deduction of exactly this tier, at one cell. */
export function deduceAt(position: Position, cell: Cell, tier: Tier, known?: Known): Deduction | undefined {
  if (cell.needs === 0 || position.spareOf(cell) !== (tier === 1 ? 0 : 1)) return undefined;
  const ways = waysOut(position, cell);
  const ids = ways.map(({ id }) => id);
  if (tier === 1) return { cell: cell.index, lines: ids, tier };
  for (const edge of ways) {
    const trial = known?.has(edge.id) ? undefined : tryWay(position, edge, LOOK_AHEAD[tier]);
    if (trial) return { cell: cell.index, lines: ids.filter((id) => id !== edge.id), tier, trial };
  }
  return undefined;
}

/** Draws all that the tiers up to `highest` can deduce, always by the lowest that helps. It returns the steps. */
export function deduceAll(position: Position, highest: Tier, known?: Known): Deduction[] {
  const steps: Deduction[] = [];
  for (let tier = 1; tier <= highest && !position.isSolved;) {
    const before = position.lineCount;
    for (const cell of position.cells) {
      const step = deduceAt(position, cell, tier as Tier, known);
      if (!step) continue;
      steps.push(step);
      drawWaysOut(
        position,
        cell.edges.filter(({ id }) => step.lines.includes(id)),
      );
      if (tier > 1) break;
    }
    tier = position.lineCount > before ? 1 : tier + 1;
  }
  return steps;
}

/** The lines of a puzzle's one solution, or none if reasoning does not find it. */
export const solutionOf = memoizeWeak((puzzle: Puzzle): ReadonlySet<number> => {
  const position = new Position(puzzle);
  deduceAll(position, 3);
  return new Set(position.isSolved ? position.lines : []);
});

/** The same trial, with only the forced lines that its flaw depends on. */
export function shortened(position: Position, trial: Trial): Trial {
  let shortest = trial;
  for (const dropped of trial.forced.toReversed()) {
    const forced = shortest.forced.filter((id) => id !== dropped);
    shortest = replayed(position, trial.edge, forced) ?? shortest;
  }
  return shortest;
}

/** Nothing, unless each line is forced in its turn and they end in a flaw. It stops at the first flaw. */
function replayed(position: Position, tried: number, forced: readonly number[]): Trial | undefined {
  const { lineCount } = position;
  let trial: Trial | undefined;
  for (const [index, id] of [tried, ...forced].entries()) {
    const edge = position.edges.get(id);
    if (!edge || (index > 0 && !isForced(position, edge.one) && !isForced(position, edge.other))) break;
    position.draw(edge);
    const flaw = position.flaw();
    trial = flaw && { edge: tried, forced: forced.slice(0, index), flaw };
    if (trial) break;
  }
  position.undoTo(lineCount);
  return trial;
}
