import * as v from 'valibot';
import { Count } from '../../contract/schemas';

const MAX_SIDE = 8;
/** The solver keeps a set of breakpoints in the bits of one integer. */
export const MAX_BREAKPOINTS = 30;

/** The hardest kind of reasoning that a puzzle takes. `solver.ts` says what each is. */
export const Tier = v.picklist([1, 2, 3]);
export type Tier = v.InferOutput<typeof Tier>;

export const Side = v.pipe(Count, v.minValue(2), v.maxValue(MAX_SIDE));

const Fields = v.object({
  columns: Side,
  rows: Side,
  /** The cells that the path visits in order, from its first to its last. Cells are numbered by rows, from 0. */
  breakpoints: v.pipe(v.array(Count), v.minLength(2), v.maxLength(MAX_BREAKPOINTS)),
  /** Pairs of neighboring cells. */
  walls: v.pipe(v.array(v.tuple([Count, Count])), v.maxLength(2 * MAX_SIDE * MAX_SIDE)),
  tier: Tier,
});
export type Puzzle = v.InferOutput<typeof Fields>;
export type Grid = Pick<Puzzle, 'columns' | 'rows'>;

function fitsItsGrid(puzzle: Puzzle): boolean {
  const { columns, rows, breakpoints, walls } = puzzle;
  return (
    new Set(breakpoints).size === breakpoints.length &&
    breakpoints.every((cell) => cell < columns * rows) &&
    walls.every(([one, other]) => edgeBetween(puzzle, one, other) !== undefined)
  );
}

export const Puzzle = v.pipe(Fields, v.check(fitsItsGrid, 'A breakpoint or a wall does not fit the grid.'));

export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Nothing, at the border. Walls do not count. */
export function neighborOf({ columns, rows }: Grid, cell: number, direction: Direction): number | undefined {
  const column = (cell % columns) + Number(direction === 'right') - Number(direction === 'left');
  const row = Math.floor(cell / columns) + Number(direction === 'down') - Number(direction === 'up');
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined;
}

export function neighborsOf(grid: Grid, cell: number): number[] {
  return DIRECTIONS.map((direction) => neighborOf(grid, cell, direction)).filter(
    (other) => other !== undefined,
  );
}

export function directionOf(grid: Grid, from: number, to: number): Direction | undefined {
  return DIRECTIONS.find((direction) => neighborOf(grid, from, direction) === to);
}

/** An edge joins two neighbors. Its id is twice the lower cell, plus one if it runs down. */
export function edgeBetween({ columns, rows }: Grid, one: number, other: number): number | undefined {
  const low = Math.min(one, other);
  const high = Math.max(one, other);
  if (high >= columns * rows) return undefined;
  if (high === low + columns) return 2 * low + 1;
  return high === low + 1 && high % columns !== 0 ? 2 * low : undefined;
}

export function cellsOf({ columns }: Grid, edge: number): [number, number] {
  const low = Math.floor(edge / 2);
  return [low, low + (edge % 2 === 0 ? 1 : columns)];
}

export function edgesAlong(grid: Grid, path: readonly number[]): number[] {
  return path
    .map((cell, index) => edgeBetween(grid, cell, path[index + 1] ?? cell))
    .filter((edge) => edge !== undefined);
}

/** The cells that these lines lead through, from a cell at the end of them. */
export function pathFrom(grid: Grid, lines: readonly number[], start: number): number[] {
  const left = new Set(lines);
  const path: number[] = [];
  for (let cell: number | undefined = start; cell !== undefined;) {
    const from: number = cell;
    path.push(from);
    cell = neighborsOf(grid, from).find((to) => left.delete(edgeBetween(grid, from, to) ?? -1));
  }
  return path;
}
