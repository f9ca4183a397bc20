import type { WellSize } from '../../../src/games/custom-tetris/definition';
import type { Cell } from '../../../src/games/tetris/well';
import type { Theme } from '../../shell/theme';
import type { Blocks } from './blocks';
import type { StackPicture } from './stack';

/** What a well is painted with. The pen is turned so that pieces fall down; lengths are in device pixels. */
export interface Scene {
  readonly pen: CanvasRenderingContext2D;
  readonly size: WellSize;
  readonly cell: number;
  readonly pixelRatio: number;
  readonly theme: Theme;
  readonly blocks: Blocks;
  readonly stack: StackPicture;
}

/** The top left corner of a cell. */
export function cornerOf({ size, cell }: Scene, { x, y }: Cell): [left: number, top: number] {
  return [x * cell, (size.depth - 1 - y) * cell];
}
