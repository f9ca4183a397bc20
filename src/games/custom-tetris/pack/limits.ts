import type { Bounds } from '../../../packs/values';

export const MAX_LEVELS = 100;

export const MAX_SHAPE_SIDE = 6;

export const BOARD_SIDE: Bounds = { min: 4, max: 50 };

export const SPEED: Bounds = { min: 1, max: 20 };

export const LINE_GOAL: Bounds = { min: 1, max: 999 };

/** Obstacles may take a tenth of the board. */
export function maxObstacles(board: { readonly rows: number; readonly columns: number }): number {
  return Math.floor((board.rows * board.columns) / 10);
}
