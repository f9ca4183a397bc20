// Picks the solver's easiest step near the player's pen, and puts its reason into words.

import { itemAt } from '../../primitives/lists';
import { plural, sentences, t } from '../../primitives/words';
import { type Edge, type Flaw, Position } from './position';
import { cellsOf, type Direction, directionOf, neighborsOf, type Puzzle, Tier } from './puzzle';
import { deduceAt, type Deduction, shortened, solutionOf, type Trial } from './solver';

export interface Hint {
  /** Following the hint draws these edges or, if they are wrong, erases them. */
  readonly edges: readonly number[];
  readonly isErasing: boolean;
  readonly words: string;
  /** The cell that the reason is about. */
  readonly cell?: number;
  /** That cell's ways out that are closed, other than by a wall or a finished cell. */
  readonly crossed: readonly number[];
  /** What one of those would lead to: the lines that it forces, and the cells where that fails. */
  readonly trial?: Trial;
}

/** Nothing, once the puzzle is solved. */
export function hintFor(puzzle: Puzzle, lines: readonly number[]): Hint | undefined {
  const solution = solutionOf(puzzle);
  const position = Position.of(puzzle, lines);
  if (!position || position.isSolved || solution.size === 0) return undefined;
  const wrong = lines.filter((edge) => !solution.has(edge));
  if (wrong.length > 0) {
    const words = plural(
      wrong.length,
      'The marked line isn’t part of the solution.',
      'The {count} marked lines aren’t part of the solution.',
    );
    return { edges: wrong, isErasing: true, words, crossed: [] };
  }
  const step = easiestStep(position, solution);
  return step && explain(position, step);
}

/** Within the lowest tier: the shortest chain of forced lines, then the cell nearest to the last line. */
function easiestStep(position: Position, solution: ReadonlySet<number>): Deduction | undefined {
  const { puzzle, cells, lines } = position;
  const last = lines.at(-1);
  const near = last === undefined ? puzzle.breakpoints.slice(0, 1) : cellsOf(puzzle, last);
  const distanceOf = ({ cell }: Deduction): number =>
    Math.min(...near.map((other) => distance(puzzle, cell, other)));
  const lengthOf = ({ trial }: Deduction): number => trial?.forced.length ?? 0;
  for (const tier of Tier.options) {
    const [easiest] = cells
      .map((cell) => deduceAt(position, cell, tier, solution))
      .filter((step) => step !== undefined)
      .map((step) => (step.trial ? { ...step, trial: shortened(position, step.trial) } : step))
      .sort((one, other) => lengthOf(one) - lengthOf(other) || distanceOf(one) - distanceOf(other));
    if (easiest) return easiest;
  }
  return undefined;
}

function distance({ columns }: Puzzle, one: number, other: number): number {
  return (
    Math.abs((one % columns) - (other % columns)) +
    Math.abs(Math.floor(one / columns) - Math.floor(other / columns))
  );
}

function explain(position: Position, { cell, lines, trial }: Deduction): Hint {
  const { puzzle } = position;
  const { edges, needs } = itemAt(position.cells, cell);
  const closed = edges.filter(
    (edge) => (position.obstacleTo(edge) ?? 'branch') !== 'branch' && !edge.isDrawn,
  );
  const wayOf = (edge: number): string => {
    const to = cellsOf(puzzle, edge).find((other) => other !== cell) ?? cell;
    return WAYS[directionOf(puzzle, cell, to) ?? 'up'];
  };
  const reasons = closed.map((edge) => whyClosed(position, edge, wayOf(edge.id)));
  if (trial) reasons.push(whyItFails(trial, wayOf(trial.edge)));
  const crossed = [...closed.map(({ id }) => id), ...(trial ? [trial.edge] : [])];
  const words = sentences(...reasons, conclusion(puzzle, cell, needs, reasons.length > 0));
  return { edges: lines, isErasing: false, words, cell, crossed, trial };
}

const WAYS: Readonly<Record<Direction, string>> = {
  up: t('Going up'),
  right: t('Going right'),
  down: t('Going down'),
  left: t('Going left'),
};

function whyClosed(position: Position, edge: Edge, going: string): string {
  const obstacle = position.obstacleTo(edge);
  if (obstacle === 'loop') return t('{going} would close a loop.', { going });
  if (obstacle === 'early') return t('{going} would end the path with cells still empty.', { going });
  const { one, other } = edge;
  return t('{going} would connect {low} to {high} out of order.', {
    going,
    low: Math.min(one.nearest, other.nearest),
    high: Math.max(one.nearest, other.nearest),
  });
}

function whyItFails({ forced, flaw }: Trial, going: string): string {
  const result = resultOf(flaw);
  return forced.length === 0
    ? t('{going} would {result}.', { going, result })
    : plural(
        forced.length,
        '{going} would force the dotted line and {result}.',
        '{going} would force the dotted lines and {result}.',
        { going, result },
      );
}

function resultOf(flaw: Flaw): string {
  switch (flaw.kind) {
    case 'dead-end':
      return t('leave the shaded cell with too few exits');
    case 'cut-off':
      return plural(flaw.cells.length, 'cut off the shaded cell', 'cut off the shaded cells');
    case 'blocked':
      return t('block every route from {from} to {to}', { from: flaw.breakpoint, to: flaw.breakpoint + 1 });
  }
}

function conclusion(puzzle: Puzzle, cell: number, needs: number, hasReasons: boolean): string {
  if (hasReasons)
    return needs === 1
      ? t('That leaves one way to go.')
      : t('That leaves two exits, and the path needs both.');
  if (needs === 1) return t('There’s only one way to go from here.');
  return neighborsOf(puzzle, cell).length === 2
    ? t('This corner has only two exits.')
    : t('This cell has only two exits.');
}
