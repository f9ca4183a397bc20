// Finds every placement that keys can reach, by flood fill. Each number is a bit mask of columns, so a whole row
// moves at once.

import { itemAt, range } from '../../../primitives/lists';
import { FIFTH_KICK, type Spin, spinAmong } from '../model/scoring';
import type { Cell } from '../model/well';
import { type Field, lowestBit, type ShapeMasks, type Outline, type Stack } from './field';

export interface Placement {
  readonly shape: number;
  readonly turn: number;
  readonly left: number;
  readonly bottom: number;
  /** The best spin that it can be reached by. */
  readonly spin: Spin;
}

/** Each list has an item for each row and turn, at `4 * bottom + turn`. */
interface Flood {
  readonly fitting: readonly number[];
  readonly reached: readonly number[];
  /** Reached by a turn, and by a turn that took the last kick. */
  readonly turned: readonly number[];
  readonly kickedFar: readonly number[];
}

const shifted = (columns: number, right: number): number =>
  right < 0 ? columns >> -right : columns << right;

function fittingAt(stack: Stack, { rows, columns }: Outline, bottom: number): number {
  let blocked = 0;
  for (let up = 0; up < rows.length && bottom + up < stack.length; up++)
    for (let cells = rows[up] ?? 0; cells; cells &= cells - 1)
      blocked |= (stack[bottom + up] ?? 0) >> lowestBit(cells);
  return columns & ~blocked;
}

/** Whether a shape can enter above a stack that garbage has lifted by `risen` rows. */
export function canEnter(field: Field, stack: Stack, shape: number, risen: number): boolean {
  const { outlines, entrance } = field.masksOf(shape);
  const bottom = entrance.bottom - risen;
  if (bottom >= stack.length) return true;
  return (
    bottom >= 0 && (fittingAt(stack, itemAt(outlines, entrance.turn), bottom) & (1 << entrance.left)) !== 0
  );
}

function flood({ rules }: Field, stack: Stack, masks: ShapeMasks, risen: number): Flood {
  const { outlines, entrance, box, spins } = masks;
  // All rows above the stack are alike, so the fill starts just above it.
  const start = Math.min(entrance.bottom - risen, stack.length + (box >> 1));
  const size = 4 * (Math.max(start, stack.length) + 2);
  const blank = (): number[] => Array<number>(size).fill(0);
  const fitting = blank();
  const reached = blank();
  const turned = spins ? blank() : [];
  const kickedFar = spins ? blank() : [];
  const landingRows = 4 * (stack.length + 1);
  let unfinished = 0;
  for (let turn = 0; turn < 4; turn++) {
    const outline = itemAt(outlines, turn);
    for (let at = turn; at < size; at += 4) {
      fitting[at] = fittingAt(stack, outline, at >> 2);
      if (at < landingRows && fitting[at]) unfinished++;
    }
  }

  // Pairs of a position and its newly reached columns, from which turns have yet to be tried.
  const toTurn: number[] = [];
  function slideAndFall(from: number, entering: number): void {
    for (let at = from, columns = entering; columns & ~(reached[at] ?? 0); at -= 4) {
      const known = reached[at] ?? 0;
      const fits = fitting[at] ?? 0;
      const below = at < 4 ? 0 : (fitting[at - 4] ?? 0);
      const movable = rules.locking === 'onLanding' ? below : -1;
      for (let before = 0; before !== columns;) {
        before = columns;
        columns |= (((columns & movable) << 1) | ((columns & movable) >> 1)) & fits;
      }
      reached[at] = known | columns;
      if (at < landingRows && (known | columns) === fits) unfinished--;
      toTurn.push(at, columns & movable & ~known);
      columns &= below;
      if (!columns) return;
    }
  }

  const first = 4 * start + entrance.turn;
  slideAndFall(first, (1 << entrance.left) & (fitting[first] ?? 0));
  // Usually the turns at the top reach everything. Only for a T does it matter how a place was reached.
  for (let next = 0; next < toTurn.length && (spins || unfinished > 0); next += 2) {
    const at = toTurn[next] ?? 0;
    for (const { to, kicks } of itemAt(outlines, at & 3).turnings) {
      for (let kick = 0, left = toTurn[next + 1] ?? 0; left && kick < kicks.length; kick++) {
        const offset = itemAt(kicks, kick);
        const right = offset[0];
        const there = (at & ~3) + 4 * offset[1] + to;
        if (there < 0) continue;
        const room = there < size ? (fitting[there] ?? 0) : itemAt(outlines, to).columns;
        const arrived = shifted(left, right) & room;
        left &= ~shifted(arrived, -right);
        if (!arrived || there >= size) continue;
        if (spins) turned[there] = (turned[there] ?? 0) | arrived;
        if (spins && kick === FIFTH_KICK) kickedFar[there] = (kickedFar[there] ?? 0) | arrived;
        slideAndFall(there, arrived);
      }
    }
  }
  return { fitting, reached, turned, kickedFar };
}

/**
 * Each distinct placement, once. A piece that cannot enter has none. Those above the well are left out, as they end
 * the game. The `risen` rows of garbage under the stack count as floor, since nobody knows yet where their holes are.
 */
export function placementsOf(field: Field, stack: Stack, shape: number, risen: number): Placement[] {
  if (!canEnter(field, stack, shape, risen)) return [];
  const masks = field.masksOf(shape);
  const { fitting, reached, turned, kickedFar } = flood(field, stack, masks, risen);
  const { width, depth } = field.rules.size;
  const isFilled = (x: number, y: number): boolean =>
    x < 0 || x >= width || y < 0 || ((stack[y] ?? 0) & (1 << x)) !== 0;
  const placements: Placement[] = [];
  for (let bottom = 0; bottom <= stack.length && bottom < depth - risen; bottom++) {
    const offered = [0, 0, 0, 0];
    for (let turn = 0; turn < 4; turn++) {
      const at = 4 * bottom + turn;
      const outline = itemAt(masks.outlines, turn);
      const landed = (reached[at] ?? 0) & ~(bottom > 0 ? (fitting[at - 4] ?? 0) : 0);
      const fresh = landed & ~(offered[outline.sameAs] ?? 0);
      offered[outline.sameAs] = (offered[outline.sameAs] ?? 0) | landed;
      for (let columns = fresh; columns; columns &= columns - 1) {
        const left = lowestBit(columns);
        const column = columns & -columns;
        const spin =
          masks.spins && column & (turned[at] ?? 0)
            ? spinAmong(
                isFilled,
                { x: left - outline.left, y: bottom - outline.bottom, turn },
                (column & (kickedFar[at] ?? 0)) !== 0,
              )
            : 'none';
        placements.push({ shape, turn, left, bottom, spin });
      }
    }
  }
  return placements;
}

const rowsOf = (field: Field, { shape, turn }: Placement): readonly number[] =>
  itemAt(field.masksOf(shape).outlines, turn).rows;

/** The stack with the piece locked in it, before any row is cleared. */
export function withPlaced(field: Field, stack: Stack, placement: Placement): number[] {
  const rows = rowsOf(field, placement);
  const { left, bottom } = placement;
  const locked = stack.slice();
  for (let up = 0; up < rows.length; up++)
    locked[bottom + up] = (locked[bottom + up] ?? 0) | ((rows[up] ?? 0) << left);
  return locked;
}

export function cellsOfPlacement(field: Field, placement: Placement): Cell[] {
  const { left, bottom } = placement;
  return rowsOf(field, placement).flatMap((row, up) =>
    range(32 - Math.clz32(row))
      .filter((x) => row & (1 << x))
      .map((x) => ({ x: left + x, y: bottom + up })),
  );
}
