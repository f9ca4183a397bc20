import * as v from 'valibot';
import { Count } from '../../../contract/schemas';
import { fingerprint } from '../../../primitives/text';
import { plural, t } from '../../../primitives/words';

export const STANDARD_SHAPE_NAMES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export const DIRECTIONS = ['down', 'up', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const Shape = v.object({
  name: v.string(),
  /** "#rrggbb"; without it, a color of the palette. */
  color: v.optional(v.string()),
  /** Equally long rows of "#" and ".", with no empty row or column around the edge. */
  rows: v.array(v.string()),
});
export type Shape = v.InferOutput<typeof Shape>;

export const Level = v.object({
  /** Cells a second. At 0, a piece waits to be dropped. */
  speed: Count,
  /** The line goal. Without one, the level lasts until the player tops out. */
  lines: v.optional(Count),
  direction: v.picklist(DIRECTIONS),
  obstacles: Count,
  pieces: v.picklist([1, 2]),
  bonus: v.boolean(),
  /**
   * The shapes to deal, by exact name: the pack's own first, else standard ones. An empty list means the standard
   * seven.
   */
  shapes: v.array(v.string()),
  /** What the well starts with: rows of "#" and ".", the last against the floor. */
  board: v.optional(v.array(v.string())),
  /** The names of all the pieces that it deals, in order. This makes it a puzzle. */
  queue: v.optional(v.array(v.string())),
  /** The goal is met only with an empty well. */
  perfect: v.optional(v.boolean()),
  hint: v.optional(v.string()),
});
export type Level = v.InferOutput<typeof Level>;

export function shapesNamedIn({ shapes, queue = [] }: Level): string[] {
  return [...shapes, ...queue];
}

/** A puzzle's goal in words, such as "Clear 2 lines with 3 pieces". */
export function goalOf({ lines = 0, perfect, queue = [] }: Level): string {
  const pieces = plural(queue.length, '{count} piece', '{count} pieces');
  return perfect
    ? t('Clear the board with {pieces}', { pieces })
    : plural(lines, 'Clear {count} line with {pieces}', 'Clear {count} lines with {pieces}', { pieces });
}

export const CustomGame = v.object({
  name: v.string(),
  /** The board's size as seen on screen, whichever way the pieces fall. */
  rows: Count,
  columns: Count,
  levels: v.array(Level),
  /** The heading that a puzzle is listed under. */
  chapter: v.optional(v.string()),
});
export type CustomGame = v.InferOutput<typeof CustomGame>;

/** A game whose every level is a puzzle is marked as solved instead of having a leaderboard. */
export function isPuzzle({ levels }: CustomGame): boolean {
  return levels.every(({ queue }) => queue);
}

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
  const across = rows[0]?.length ?? 0;
  const along = rows.length;
  return (across <= well.width && along <= well.depth) || (along <= well.width && across <= well.depth);
}

/** A hash of everything that affects play, so that results on different rules are kept apart. Colors do not count. */
export function fingerprintOf(game: CustomGame, shapes: readonly Shape[]): string {
  const drawn = new Map(shapes.map(({ name, rows }) => [name, rows]));
  const cellsOf = (name: string): unknown => drawn.get(name) ?? name;
  const levels = game.levels.map(
    ({ speed, lines, direction, obstacles, pieces, bonus, shapes: names, board, queue, perfect }) => [
      [speed, lines, direction, obstacles, pieces, bonus],
      names.map(cellsOf),
      // Levels without puzzle fields must hash as they always have, since stored results contain their fingerprints.
      ...((board ?? queue ?? perfect) ? [[board, queue?.map(cellsOf), perfect]] : []),
    ],
  );
  return fingerprint([game.rows, game.columns, levels]);
}
