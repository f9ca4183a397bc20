// What the search measures in a stack. This runs for every placement that is tried, so it works on whole rows at once.

import { bitsIn, type Field, lowestBit, MAX_WELL_WIDTH, type Stack } from './field';

/** What makes a stack easy or hard to build on. */
export interface StackFeatures {
  readonly height: number;
  /** The height of the four middle columns, where pieces enter. */
  readonly centerHeight: number;
  /** Covered gaps that a piece could slide into from the side, and those that it could not. */
  readonly overhangs: number;
  readonly holes: number;
  /** The rows that have an overhang or a hole. `cover` counts the blocks above those gaps. */
  readonly rowsWithHoles: number;
  readonly cover: number;
  /** The gaps that have a block directly above. The rows of one attack share a hole, so they count once. */
  readonly lids: number;
  /** The rows that must be cleared to open the highest gap. */
  readonly rowsToDig: number;
  /** Rows whose only gap is covered. Like garbage, each can be cleared with one cell once it is dug out. */
  readonly buriedRows: number;
  /** The height differences between neighboring columns, ignoring the shaft. `cliffs` sums their squares. */
  readonly bumps: number;
  readonly cliffs: number;
  /** The rows that are full except for the shaft, which is the lowest column. */
  readonly readyRows: number;
  /** How many columns lie between the shaft and the nearest wall. */
  readonly shaftInset: number;
  /** The shaft's two edges are level and one has a step beside it, so a roof would make a T-spin slot. */
  readonly isShaftNotched: boolean;
  /** How often a row changes between block and gap. */
  readonly breaks: number;
}

/** Blocks over a gap count only up to this depth. Any more will have been cleared by the time the gap matters. */
const MAX_COVER = 3;

/** Reused by every call, as allocating it took a fifth of the search's time. */
const heights = new Int32Array(MAX_WELL_WIDTH + 2);
const heightAt = (x: number): number => heights[x] ?? 0;

function isNotched(shaft: number, width: number): boolean {
  if (shaft === 0 || shaft === width - 1) return false;
  const edge = heightAt(shaft - 1);
  const hasStep = (shaft > 1 && heightAt(shaft - 2) > edge) || heightAt(shaft + 2) > edge;
  return hasStep && edge === heightAt(shaft + 1) && edge > heightAt(shaft);
}

export function featuresOf({ rules, fullRow }: Field, stack: Stack): StackFeatures {
  const { width } = rules.size;
  for (let x = 0; x < width + 2; x++) heights[x] = 0;
  let overhangs = 0;
  let holes = 0;
  let rowsWithHoles = 0;
  let cover = 0;
  let lids = 0;
  let rowsToDig = 0;
  let buriedRows = 0;
  let breaks = 0;
  for (let y = stack.length - 1, roof = 0, above = 0; y >= 0; y--) {
    const row = stack[y] ?? 0;
    for (let tops = row & ~roof; tops; tops &= tops - 1) heights[lowestBit(tops)] = y + 1;
    breaks += bitsIn((row ^ (row >> 1)) & (fullRow >> 1)) + (~row & 1) + (~(row >> (width - 1)) & 1);
    const gaps = roof & ~row;
    const lidded = gaps & above;
    roof |= row;
    above = row;
    if (!gaps) continue;
    const open = fullRow & ~roof;
    const reachable = gaps & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2)));
    if (rowsWithHoles === 0) rowsToDig = heightAt(lowestBit(gaps)) - y - 1;
    if ((row | (gaps & -gaps)) === fullRow) buriedRows++;
    rowsWithHoles++;
    for (let rest = gaps; rest; rest &= rest - 1) {
      const gap = rest & -rest;
      if (gap & reachable) overhangs++;
      else holes++;
      if (gap & lidded) lids++;
      cover += Math.min(MAX_COVER, heightAt(lowestBit(gap)) - y - 1);
    }
  }

  let shaft = 0;
  let bumps = 0;
  let cliffs = 0;
  let readyRows = 0;
  for (let x = 1; x < width; x++) if (heightAt(x) <= heightAt(shaft)) shaft = x;
  for (let x = 0, before = -1; x < width; x++) {
    if (x === shaft) continue;
    const step = before < 0 ? 0 : Math.abs(heightAt(x) - before);
    bumps += step;
    cliffs += step * step;
    before = heightAt(x);
  }
  for (let y = heightAt(shaft); y < stack.length && ((stack[y] ?? 0) | (1 << shaft)) === fullRow; y++)
    readyRows++;
  const middle = width >> 1;
  return {
    height: stack.length,
    centerHeight: Math.max(
      heightAt(middle - 2),
      heightAt(middle - 1),
      heightAt(middle),
      heightAt(middle + 1),
    ),
    overhangs,
    holes,
    rowsWithHoles,
    cover,
    lids,
    rowsToDig,
    buriedRows,
    bumps,
    cliffs,
    readyRows,
    shaftInset: Math.min(shaft, width - 1 - shaft),
    isShaftNotched: isNotched(shaft, width),
    breaks,
  };
}

/** The stack after a T has been spun into a slot, and the rows that this clears. */
export interface Spun {
  readonly stack: Stack;
  readonly lines: number;
}

/** `cells` are the T's three rows, from `bottom` up. */
function withT({ fullRow }: Field, stack: Stack, bottom: number, cells: readonly number[]): Spun {
  const left: number[] = [];
  for (let y = 0; y < stack.length; y++) {
    const isBeside = y >= bottom && y < bottom + cells.length;
    const row = (stack[y] ?? 0) | (isBeside ? (cells[y - bottom] ?? 0) : 0);
    if (row !== fullRow) left.push(row);
  }
  return { stack: left, lines: stack.length - left.length };
}

/**
 * Spins a T, point down, into the highest slot for a T-spin double.
 *
 *     #..    the roof, on either side
 *     ...
 *     #.#
 */
export function afterSpin(field: Field, stack: Stack): Spun | undefined {
  for (let y = stack.length - 3, above = 0; y >= 0 && above !== field.fullRow; y--) {
    const low = stack[y] ?? 0;
    const middle = stack[y + 1] ?? 0;
    const top = stack[y + 2] ?? 0;
    above |= top;
    const hollows = ~low & (low << 1) & (low >> 1) & ~(middle | (middle << 1) | (middle >> 1));
    const slots = hollows & ~above & (((top << 1) & ~(above >> 1)) | ((top >> 1) & ~(above << 1)));
    const point = slots & -slots;
    if (point) return withT(field, stack, y, [point, point | (point << 1) | (point >> 1)]);
  }
  return undefined;
}

/**
 * Kicks a T, point sideways, into the highest slot for a T-spin triple. The slot may face either way.
 *
 *     .#..   the roof
 *     ....
 *     #.#.
 *     #...
 *     #.#.
 */
export function afterTripleSpin(field: Field, stack: Stack): Spun | undefined {
  const { fullRow } = field;
  for (let y = stack.length - 5, above = 0; y >= 0 && above !== fullRow; y--) {
    const roof = stack[y + 4] ?? 0;
    above |= roof;
    const low = stack[y] ?? 0;
    const middle = stack[y + 1] ?? 0;
    const top = stack[y + 2] ?? 0;
    const entrance = stack[y + 3] ?? 0;
    const columns = roof & ~(entrance | top | middle | low);
    if (!columns) continue;
    const open = fullRow & ~(above | entrance);
    const noses = open & top & ~middle;
    const notBacked = fullRow & ~(top & low);
    const facingRight = columns & (noses >> 1) & (open >> 2) & ~(notBacked << 1);
    const facingLeft = columns & (noses << 1) & (open << 2) & ~(notBacked >> 1);
    const slots = facingRight | facingLeft;
    const back = slots & -slots;
    if (back)
      return withT(field, stack, y, [back, back | (back & facingRight ? back << 1 : back >> 1), back]);
  }
  return undefined;
}
