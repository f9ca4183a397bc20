import type { Frame } from 'playwright-core';

/** The solution of the first lesson, as cells and as directions. */
export const FIRST_PATH = [0, 1, 2, 5, 4, 3, 6, 7, 8];
export const FIRST_STEPS = ['right', 'right', 'down', 'left', 'left', 'down', 'right', 'right'];

export const traceCell = (frame: Frame, cell: number) => frame.locator('.trace-sheet .trace-cell').nth(cell);
