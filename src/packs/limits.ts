export const FORMAT_VERSION = 1;

const MAX_FILE_MEGABYTES = 2;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
export const TOO_LARGE = `The file is larger than ${MAX_FILE_MEGABYTES} MB, the most that a pack may be. Split it into smaller packs.`;

export const MAX_NESTING = 32;
export const MAX_LEVELS = 100;
export const MAX_NODES = 200;
export const MAX_EDGES = 1000;
export const MAX_NAME_CHARACTERS = 80;
export const MAX_SHAPE_SIDE = 6;

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export const BOARD_SIDE: Bounds = { min: 4, max: 50 };
export const SPEED: Bounds = { min: 1, max: 20 };
export const LINE_GOAL: Bounds = { min: 1, max: 999 };

/** Obstacles may take a tenth of the board. */
export function maxObstacles(board: { readonly rows: number; readonly columns: number }): number {
  return Math.floor((board.rows * board.columns) / 10);
}

/** How many bytes the text takes as UTF-8. */
export function byteLength(text: string): number {
  let bytes = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    bytes += unit < 0x80 ? 1 : unit < 0x800 || isSurrogate ? 2 : 3;
  }
  return bytes;
}
