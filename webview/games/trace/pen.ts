// Where the pen is, and what a drag or a tap means. The pen is no part of a run: only the lines that it draws are.

import { refusalOf } from '../../../src/games/trace/game';
import {
  cellsOf,
  type Direction,
  directionOf,
  edgeBetween,
  type Grid,
  neighborOf,
  pathFrom,
} from '../../../src/games/trace/puzzle';
import type { State } from '../../../src/games/trace/state';
import { itemAt } from '../../../src/primitives/lists';
import { clamp } from '../../../src/primitives/numbers';

export interface Pen {
  readonly cell: number;
  readonly isDown: boolean;
  readonly facing: Direction;
}

/** In cells, from the top left corner of the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Stroke {
  readonly from: number;
  readonly to: number;
}

/** The cells that a cell has lines to. */
export function joinedTo({ puzzle, lines }: State, cell: number): number[] {
  return lines
    .map((edge) => cellsOf(puzzle, edge))
    .filter((ends) => ends.includes(cell))
    .map(([one, other]) => (one === cell ? other : one));
}

/** A pen that is down, and points away from the line that it ends. */
export function penOn(state: State, cell: number): Pen {
  const [behind = cell] = joinedTo(state, cell);
  return { cell, isDown: true, facing: directionOf(state.puzzle, behind, cell) ?? 'right' };
}

/** Where the last move left the pen. A line that joins a piece takes it to that piece's far end. */
export function lastStop({ puzzle, lines, done }: State): number {
  const move = done.at(-1);
  if (!move) return itemAt(puzzle.breakpoints, 0);
  if (!move.edges.some((edge) => lines.includes(edge))) return move.to;
  const older = lines.filter((edge) => !move.edges.includes(edge));
  return pathFrom(puzzle, older, move.to).at(-1) ?? move.to;
}

export function cellAt({ columns, rows }: Grid, { x, y }: Point): number {
  return clamp(0, rows - 1, Math.floor(y)) * columns + clamp(0, columns - 1, Math.floor(x));
}

/** Which way a point lies from a cell's center, how far that way, and how far to the side. */
interface Bearing {
  readonly direction: Direction;
  readonly ahead: number;
  readonly aside: number;
}

function bearingFrom({ columns }: Grid, cell: number, { x, y }: Point): Bearing {
  const right = x - (cell % columns) - 0.5;
  const down = y - Math.floor(cell / columns) - 0.5;
  return Math.abs(right) >= Math.abs(down)
    ? { direction: right > 0 ? 'right' : 'left', ahead: Math.abs(right), aside: Math.abs(down) }
    : { direction: down > 0 ? 'down' : 'up', ahead: Math.abs(down), aside: Math.abs(right) };
}

/** A drag must be a little way into the next cell, so that a hand that shakes on a border draws nothing. */
const MIN_AHEAD = 0.6;
const MAX_ASIDE = 0.8;

/** The neighbor that a drag from this cell is heading into, if any. */
export function dragTarget(grid: Grid, cell: number, point: Point): number | undefined {
  const { direction, ahead, aside } = bearingFrom(grid, cell, point);
  return ahead > MIN_AHEAD && aside < MAX_ASIDE ? neighborOf(grid, cell, direction) : undefined;
}

/** A drag erases a line only by backing up. Otherwise it slides along the line, and leaves it as it is. */
export function slidesAlong(state: State, { from, to }: Stroke): boolean {
  const joined = joinedTo(state, from);
  const last = state.done.at(-1);
  if (!joined.includes(to) || (last?.from === to && last.to === from)) return false;
  return joined.length === 2 || from === state.puzzle.breakpoints[0];
}

/** Half the width of a line, and of the middle of a cell. */
const REACH = 0.28;

/** The line that a tap draws or erases. A tap that has none moves the pen. */
export function tappedStroke(state: State, pen: number, point: Point): Stroke | undefined {
  const { puzzle } = state;
  const cell = cellAt(puzzle, point);
  const joined = joinedTo(state, cell);
  const { direction, ahead, aside } = bearingFrom(puzzle, cell, point);
  const pointedAt = joined.find((other) => other === neighborOf(puzzle, cell, direction));
  if (pointedAt !== undefined && ahead > REACH && aside < REACH) return { from: pointedAt, to: cell };
  const isBesidePen = edgeBetween(puzzle, pen, cell) !== undefined;
  if (isBesidePen && refusalOf(state, pen, cell) !== 'branch') return { from: pen, to: cell };
  if (joined.length < 2) return undefined;
  // The path is cut after the cell, so that the pen can go on from there.
  const path = pathFrom(puzzle, state.lines, itemAt(puzzle.breakpoints, 0));
  const next = path.includes(cell) ? path[path.indexOf(cell) + 1] : pointedAt;
  return { from: next ?? itemAt(joined, 0), to: cell };
}
