import type { CustomSetup } from '../blocks/setup';

export const MAX_LEVELS = 100;

export const MAX_SHAPE_SIDE = 6;

export const BOARD_SIDE = { min: 4, max: 50 };

export const SPEED = { min: 1, max: 20 };

export const LINE_GOAL = { min: 1, max: 999 };

/** Obstacles may take a tenth of the board. */
export function maxObstacles(board: { readonly rows: number; readonly columns: number }): number {
  return Math.floor((board.rows * board.columns) / 10);
}

export function isWithinLimits({ game, shapes }: CustomSetup): boolean {
  return (
    Math.max(game.rows, game.columns) <= BOARD_SIDE.max &&
    game.levels.length <= MAX_LEVELS &&
    game.levels.every(({ speed }) => speed <= SPEED.max) &&
    shapes.every(
      ({ rows }) => rows.length <= MAX_SHAPE_SIDE && rows.every(({ length }) => length <= MAX_SHAPE_SIDE),
    )
  );
}
