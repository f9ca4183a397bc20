import { itemAt, range } from '../../../primitives/lists';
import { sum } from '../../../primitives/numbers';
import { memoizeWeak } from '../../../primitives/once';
import { IN_PLACE, type Kick, kicksFor, ROTATIONS } from '../model/piece';
import type { Rules } from '../model/rules';
import { boundsOf } from '../model/shapes';
import { EMPTY, type Well } from '../model/well';
import { spawned } from '../play/dealing';

/** A well as the search sees it: from the floor up, a bit for each filled cell. */
export type Stack = readonly number[];

/** A row's bit mask must fit in a small integer. */
export const MAX_WELL_WIDTH = 30;

/** A shape in one turn. The search places it by the bottom left corner of its cells, not of its box. */
export interface Outline {
  readonly rows: readonly number[];
  /** Where that corner is in the box. */
  readonly left: number;
  readonly bottom: number;
  /** A bit for each column at which it is between the walls. */
  readonly columns: number;
  /** The first turn that has the same cells. */
  readonly sameAs: number;
  readonly turnings: readonly { readonly to: number; readonly kicks: readonly Kick[] }[];
}

export interface ShapeMasks {
  readonly outlines: readonly Outline[];
  readonly box: number;
  readonly entrance: { readonly turn: number; readonly left: number; readonly bottom: number };
  /** The shape is a T, and the rules reward T-spins. */
  readonly spins: boolean;
  /** The shape is an I, the only one that clears four lines. */
  readonly isLong: boolean;
}

/** The rules of a level, precomputed as bit masks for the search. */
export interface Field {
  readonly rules: Rules;
  readonly fullRow: number;
  masksOf(shape: number): ShapeMasks;
}

export function stackOf({ rows }: Well): Stack {
  return rows.map((row) =>
    Array.from(row).reduce((bits, at, x) => (at === EMPTY ? bits : bits | (1 << x)), 0),
  );
}

export function bitsIn(row: number): number {
  let count = 0;
  for (let rest = row; rest; rest &= rest - 1) count++;
  return count;
}

export function lowestBit(row: number): number {
  return 31 - Math.clz32(row & -row);
}

function buildMasks(rules: Rules, shape: number): ShapeMasks {
  const geometry = itemAt(rules.geometries, shape);
  const bounds = geometry.turns.map(boundsOf);
  const patterns = bounds.map(({ left, bottom, height }, turn) =>
    range(height).map((up) =>
      sum(
        itemAt(geometry.turns, turn)
          .filter(({ y }) => y === bottom + up)
          .map(({ x }) => 1 << (x - left)),
      ),
    ),
  );
  const outlines = bounds.map(({ left, bottom, width }, turn): Outline => {
    const rows = itemAt(patterns, turn);
    const turnings = Object.values(ROTATIONS).map((by) => {
      const to = (turn + by) % 4;
      const after = itemAt(bounds, to);
      const kicks = rules.kicks ? kicksFor(geometry, turn, by) : IN_PLACE;
      return { to, kicks: kicks.map(([x, y]): Kick => [x + after.left - left, y + after.bottom - bottom]) };
    });
    const columns = (1 << Math.max(0, rules.size.width - width + 1)) - 1;
    const sameAs = patterns.findIndex((other) => String(other) === String(rows));
    return { rows, left, bottom, columns, sameAs, turnings };
  });
  const { x, y, turn } = itemAt(spawned(rules, [{ shape, star: null }]), 0);
  const { left, bottom } = itemAt(bounds, turn);
  return {
    outlines,
    box: geometry.box,
    entrance: { turn, left: x + left, bottom: y + bottom },
    spins: rules.scoring === 'modern' && geometry.standard === 'T',
    isLong: geometry.standard === 'I',
  };
}

export const fieldOf = memoizeWeak((rules: Rules): Field => {
  const masksByShape: ShapeMasks[] = [];
  return {
    rules,
    fullRow: (1 << rules.size.width) - 1,
    masksOf: (shape) => (masksByShape[shape] ??= buildMasks(rules, shape)),
  };
});
