// A puzzle with some lines drawn, as the rules and the solver see it. The lines form pieces of path, which never branch.

import { range } from '../../primitives/lists';
import { cellsOf, edgeBetween, type Puzzle } from './puzzle';

export class Cell {
  readonly edges: Edge[] = [];
  /** How many more lines it must have. */
  needs = 2;
  /** These three are kept only at the ends of a piece. A cell with no line is a piece by itself. */
  farEnd: Cell = this;
  /** The first breakpoint along the piece from here, or 0 if it has none. */
  nearest = 0;
  length = 1;
  /** The last search for regions that reached it. */
  seenIn = 0;

  constructor(readonly index: number) {}
}

export interface Edge {
  readonly id: number;
  readonly one: Cell;
  readonly other: Cell;
  isDrawn: boolean;
}

/** Why a line cannot be drawn. `early` would complete the path with cells left over. */
export type Obstacle = 'branch' | 'loop' | 'order' | 'early';

/** What shows that a position cannot be finished. */
export type Flaw =
  | { readonly kind: 'dead-end' | 'cut-off'; readonly cells: readonly number[] }
  /** No way is left from this breakpoint to the next. */
  | { readonly kind: 'blocked'; readonly cells: readonly number[]; readonly breakpoint: number };

/** What drawing an edge overwrote. */
interface Change {
  readonly edge: Edge;
  readonly ends: readonly (readonly [end: Cell, farEnd: Cell, nearest: number, length: number])[];
  readonly gaps: number;
}

export function across({ one, other }: Edge, cell: Cell): Cell {
  return cell === one ? other : one;
}

export class Position {
  readonly cells: readonly Cell[];
  /** By id. A wall has no edge. */
  readonly edges = new Map<number, Edge>();
  private readonly changes: Change[] = [];
  /** Bit k is set while breakpoints k and k + 1 are in different pieces. */
  private gaps: number;
  private searches = 0;

  constructor(readonly puzzle: Puzzle) {
    const { columns, rows, breakpoints, walls } = puzzle;
    this.cells = range(columns * rows).map((index) => new Cell(index));
    this.gaps = (1 << breakpoints.length) - 2;
    for (const cell of this.cells) {
      cell.nearest = breakpoints.indexOf(cell.index) + 1;
      if (cell.nearest === 1 || cell.nearest === breakpoints.length) cell.needs = 1;
    }
    const walled = new Set(walls.map(([one, other]) => edgeBetween(puzzle, one, other)));
    for (const id of range(2 * this.cells.length)) {
      const [low, high] = cellsOf(puzzle, id);
      const one = this.cells[low];
      const other = this.cells[high];
      if (!one || !other || walled.has(id) || edgeBetween(puzzle, low, high) !== id) continue;
      const edge = { id, one, other, isDrawn: false };
      this.edges.set(id, edge);
      one.edges.push(edge);
      other.edges.push(edge);
    }
  }

  /** Nothing, if the rules do not allow these lines. */
  static of(puzzle: Puzzle, lines: readonly number[]): Position | undefined {
    const position = new Position(puzzle);
    for (const id of lines) {
      const edge = position.edges.get(id);
      if (!edge || position.obstacleTo(edge)) return undefined;
      position.draw(edge);
    }
    return position;
  }

  get lineCount(): number {
    return this.changes.length;
  }

  /** In the order in which they were drawn. */
  get lines(): number[] {
    return this.changes.map(({ edge }) => edge.id);
  }

  get isSolved(): boolean {
    return this.changes.length === this.cells.length - 1;
  }

  obstacleTo({ one, other }: Edge): Obstacle | undefined {
    if (one.needs === 0 || other.needs === 0) return 'branch';
    if (one.farEnd === other) return 'loop';
    if (one.nearest === 0 || other.nearest === 0) return undefined;
    if (Math.abs(one.nearest - other.nearest) !== 1) return 'order';
    const isLastGap = (this.gaps & (this.gaps - 1)) === 0;
    return isLastGap && one.length + other.length < this.cells.length ? 'early' : undefined;
  }

  /** An edge that is drawn is not open, as its cells are in one piece or have all their lines. */
  isOpen(edge: Edge): boolean {
    return !edge.isDrawn && this.obstacleTo(edge) === undefined;
  }

  /** How many more open edges a cell has than it needs. */
  spareOf(cell: Cell): number {
    let open = 0;
    for (const edge of cell.edges) if (this.isOpen(edge)) open++;
    return open - cell.needs;
  }

  draw(edge: Edge): void {
    const { one, other } = edge;
    const first = one.farEnd;
    const last = other.farEnd;
    this.changes.push({
      edge,
      ends: [
        [first, one, first.nearest, first.length],
        [last, other, last.nearest, last.length],
      ],
      gaps: this.gaps,
    });
    if (one.nearest > 0 && other.nearest > 0) this.gaps &= ~(1 << Math.min(one.nearest, other.nearest));
    const firstNearest = first.nearest || other.nearest;
    last.nearest ||= one.nearest;
    first.nearest = firstNearest;
    first.length = last.length = one.length + other.length;
    first.farEnd = last;
    last.farEnd = first;
    one.needs--;
    other.needs--;
    edge.isDrawn = true;
  }

  /** Takes back the latest lines, until this many are left. */
  undoTo(lineCount: number): void {
    for (const { edge, ends, gaps } of this.changes.splice(lineCount).reverse()) {
      for (const [end, farEnd, nearest, length] of ends) {
        end.farEnd = farEnd;
        end.nearest = nearest;
        end.length = length;
      }
      this.gaps = gaps;
      edge.one.needs++;
      edge.other.needs++;
      edge.isDrawn = false;
    }
  }

  /** Only what can be seen at a glance. A position with no flaw may still have no solution. */
  flaw(): Flaw | undefined {
    const stuck = this.cells.find((cell) => cell.needs > 0 && this.spareOf(cell) < 0);
    return stuck ? { kind: 'dead-end', cells: [stuck.index] } : this.flawInRegions();
  }

  /** The path crosses each free region between two breakpoints in a row, and each such pair needs a way. */
  private flawInRegions(): Flaw | undefined {
    this.searches++;
    let bridged = 0;
    for (const cell of this.cells) {
      if (cell.needs === 0 || cell.seenIn === this.searches) continue;
      if (cell.nearest > 0) {
        for (const edge of cell.edges)
          if (across(edge, cell).nearest === cell.nearest + 1 && this.isOpen(edge))
            bridged |= 1 << cell.nearest;
        continue;
      }
      const { region, touched } = this.regionAround(cell);
      const served = touched & (touched >> 1) & this.gaps;
      if (served === 0) return { kind: 'cut-off', cells: region.map(({ index }) => index) };
      bridged |= served;
    }
    const unbridged = this.gaps & ~bridged;
    if (unbridged === 0) return undefined;
    const breakpoint = 31 - Math.clz32(unbridged & -unbridged);
    return {
      kind: 'blocked',
      breakpoint,
      cells: this.puzzle.breakpoints.slice(breakpoint - 1, breakpoint + 1),
    };
  }

  /** The free cells that connect to one, through pieces with no breakpoint, and a bit for each breakpoint that they reach. */
  private regionAround(start: Cell): { region: Cell[]; touched: number } {
    const region: Cell[] = [];
    let touched = 0;
    const reach = (cell: Cell): void => {
      if (cell.nearest > 0) touched |= 1 << cell.nearest;
      else if (cell.seenIn !== this.searches) {
        cell.seenIn = this.searches;
        region.push(cell);
      }
    };
    reach(start);
    for (const cell of region) {
      reach(cell.farEnd);
      for (const edge of cell.edges) if (this.isOpen(edge)) reach(across(edge, cell));
    }
    return { region, touched };
  }
}
