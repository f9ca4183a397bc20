import * as v from 'valibot';
import { Count } from '../../contract/schemas';
import { fingerprint } from '../../primitives/text';

export const STANDARD_SHAPE_NAMES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export const DIRECTIONS = ['down', 'up', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const Shape = v.object({
  name: v.string(),
  /** "#rrggbb"; without it, a colour of the palette. */
  color: v.optional(v.string()),
  /** Equally long rows of "#" and ".", with no empty row or column round the edge. */
  rows: v.array(v.string()),
});
export type Shape = v.InferOutput<typeof Shape>;

export const Level = v.object({
  /** Cells a second. */
  speed: Count,
  /** Without a goal, the level lasts until the player tops out. */
  lines: v.optional(Count),
  direction: v.picklist(DIRECTIONS),
  obstacles: Count,
  pieces: v.picklist([1, 2]),
  bonus: v.boolean(),
  /** Each is exactly the name of a shape of the pack, else of a standard one. Empty: the standard seven. */
  shapes: v.array(v.string()),
});
export type Level = v.InferOutput<typeof Level>;

export const CustomGame = v.object({
  name: v.string(),
  /** As seen on screen, whichever way the pieces fall. */
  rows: Count,
  columns: Count,
  levels: v.array(Level),
});
export type CustomGame = v.InferOutput<typeof CustomGame>;

export interface WellSize {
  /** Cells across gravity: the length of a line. */
  readonly width: number;
  /** Cells along gravity. */
  readonly depth: number;
}

export function wellSize(board: Pick<CustomGame, 'rows' | 'columns'>, direction: Direction): WellSize {
  return direction === 'down' || direction === 'up'
    ? { width: board.columns, depth: board.rows }
    : { width: board.rows, depth: board.columns };
}

/** A shape enters as drawn or, where only that fits, after a quarter turn. */
export function canEnter(rows: Shape['rows'], well: WellSize): boolean {
  const [across, along] = [rows[0]?.length ?? 0, rows.length];
  return (across <= well.width && along <= well.depth) || (along <= well.width && across <= well.depth);
}

/** Changes with anything that changes play; colours do not count. */
export function fingerprintOf(game: CustomGame, shapes: readonly Shape[]): string {
  const drawn = new Map(shapes.map(({ name, rows }) => [name, rows]));
  const levels = game.levels.map(({ speed, lines, direction, obstacles, pieces, bonus, shapes: names }) => [
    [speed, lines, direction, obstacles, pieces, bonus],
    names.map((name) => drawn.get(name) ?? name),
  ]);
  return fingerprint([game.rows, game.columns, levels]);
}
