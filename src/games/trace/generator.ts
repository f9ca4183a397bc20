// Draws a path, adds clues until the solver finishes it, and takes away those that it can do without.
// Every daily and every seed code depends on each choice here, and a fixture pins them.

import { Dice, seeded } from '../../contract/random';
import { itemAt, range } from '../../primitives/lists';
import { sum } from '../../primitives/numbers';
import { finished, type Task } from '../../primitives/task';
import { across, type Cell, Position } from './position';
import {
  cellsOf,
  directionOf,
  DIRECTIONS,
  edgeBetween,
  edgesAlong,
  type Grid,
  MAX_BREAKPOINTS,
  neighborsOf,
  type Puzzle,
  type Tier,
} from './puzzle';
import { deduceAll } from './solver';

const SHUFFLES_PER_CELL = 20;
const LONGEST_WALL = 3;
/** Of this many good puzzles, the least cluttered is dealt. */
const CANDIDATES = 3;
/** How many of the solver's steps must take a puzzle's own tier. */
const INSIGHTS: Readonly<Record<Tier, number>> = { 1: 1, 2: 2, 3: 2 };
const LEAST_BREAKPOINTS = 4;

/** A path through every cell. An end steps onto a neighbor and the loop that this makes is opened, over and over. */
function randomPath(grid: Grid, dice: Dice): number[] {
  const { columns, rows } = grid;
  const neighbors = range(columns * rows).map((cell) => neighborsOf(grid, cell));
  const path = range(rows).flatMap((row) =>
    range(columns).map((column) => row * columns + (row % 2 === 0 ? column : columns - 1 - column)),
  );
  for (let left = SHUFFLES_PER_CELL * path.length; left > 0; left--) {
    if (left % columns === 0) path.reverse();
    const joined = path.indexOf(dice.pick(itemAt(neighbors, itemAt(path, path.length - 1))));
    path.push(...path.splice(joined + 1).reverse());
  }
  return path;
}

/** The longest stretch of a path that stays on the border. */
function borderRun(grid: Grid, path: readonly number[]): number {
  const marks = path.map((cell) => (neighborsOf(grid, cell).length < 4 ? 'b' : ' ')).join('');
  return Math.max(...marks.split(' ').map(({ length }) => length));
}

/** Straight walls that the path does not cross, each with its image under a half turn of the board. The longest come first. */
function wallPairs(grid: Grid, solution: ReadonlySet<number>, dice: Dice): number[][] {
  const { columns, rows } = grid;
  const last = columns * rows - 1;
  const imageOf = (edge: number): number => 2 * (last - cellsOf(grid, edge)[1]) + (edge % 2);
  const taken = new Set(solution);
  const isFree = (edge: number): boolean =>
    edgeBetween(grid, ...cellsOf(grid, edge)) === edge && !taken.has(edge) && !taken.has(imageOf(edge));
  const starts = dice.shuffled(range(2 * (last + 1)));
  const pairs: number[][] = [];
  for (let length = LONGEST_WALL; length > 1; length--)
    for (const start of starts) {
      const isAcross = start % 2 === 1;
      const wall = range(length).map((step) => start + 2 * step * (isAcross ? 1 : columns));
      const wraps = isAcross && (cellsOf(grid, start)[0] % columns) + length > columns;
      if (wraps || !wall.every(isFree)) continue;
      const pair = [...new Set([...wall, ...wall.map(imageOf)])];
      for (const edge of pair) taken.add(edge);
      pairs.push(pair);
    }
  return pairs;
}

/**
 * Whether a path drawn from 1 with no thought reaches the end. It keeps a hand on the wall, hugs the border, or always
 * enters the cell with the fewest ways out, and where those leave a choice it turns to one side.
 */
function fallsToHabit(puzzle: Puzzle): boolean {
  const { columns, rows, breakpoints } = puzzle;
  const depthOf = ({ index }: Cell): number => {
    const column = index % columns;
    const row = Math.floor(index / columns);
    return Math.min(column, row, columns - 1 - column, rows - 1 - row);
  };
  const habits = [() => 0, depthOf, (cell: Cell, position: Position) => position.spareOf(cell)];
  function follows(habit: (typeof habits)[number], hand: number, firstHeading: number): boolean {
    const position = new Position(puzzle);
    let cell = itemAt(position.cells, itemAt(breakpoints, 0));
    let heading = firstHeading;
    for (;;) {
      const from = cell;
      const [best] = from.edges
        .filter((edge) => position.isOpen(edge))
        .map((edge) => {
          const to = across(edge, from);
          const way = DIRECTIONS.indexOf(directionOf(puzzle, from.index, to.index) ?? 'up');
          return { edge, to, way, rank: 4 * habit(to, position) + ((hand * (way - heading) + 5) % 4) };
        })
        .sort((one, other) => one.rank - other.rank);
      if (!best) return position.isSolved;
      position.draw(best.edge);
      cell = best.to;
      heading = best.way;
    }
  }
  return habits.some((habit) =>
    [1, -1].some((hand) => range(4).some((heading) => follows(habit, hand, heading))),
  );
}

function crowding(grid: Grid, breakpoints: readonly number[], cell: number): number {
  return neighborsOf(grid, cell).filter((other) => breakpoints.includes(other)).length;
}

/** Lower is better: few clues, and breakpoints that are spread out. */
function clutterOf(puzzle: Puzzle): number {
  const { breakpoints, walls } = puzzle;
  return sum(breakpoints.map((cell) => 4 + crowding(puzzle, breakpoints, cell))) + walls.length / 2;
}

/** One try at a puzzle, around one path. */
class Draft {
  private readonly solution: ReadonlySet<number>;
  /** The breakpoints between the two ends. */
  private readonly marked = new Set<number>();
  private readonly walls: Set<readonly number[]>;

  constructor(
    private readonly grid: Grid,
    private readonly tier: Tier,
    private readonly path: readonly number[],
    private readonly dice: Dice,
  ) {
    this.solution = new Set(edgesAlong(grid, path));
    this.walls = new Set(wallPairs(grid, this.solution, dice).slice(0, grid.columns - 4));
  }

  get puzzle(): Puzzle {
    const { grid, path, marked, tier } = this;
    return {
      columns: grid.columns,
      rows: grid.rows,
      breakpoints: path.filter((cell, index) => marked.has(cell) || index === 0 || index === path.length - 1),
      walls: [...this.walls]
        .flat()
        .sort((one, other) => one - other)
        .map((edge) => cellsOf(grid, edge)),
      tier,
    };
  }

  /** Puts each new breakpoint where the solver got stuck, apart from the others if it can. It gives up once there are too many. */
  addClues(): boolean {
    while (this.marked.size + 2 < MAX_BREAKPOINTS) {
      const position = this.solved();
      if (position.isSolved) return true;
      const open = position.cells.filter(({ needs, nearest }) => needs > 0 && nearest === 0);
      if (open.length === 0) return false;
      const { breakpoints } = position.puzzle;
      const apart = open.filter(({ index }) => crowding(this.grid, breakpoints, index) === 0);
      this.marked.add(this.dice.pick(apart.length > 0 ? apart : open).index);
    }
    return false;
  }

  removeClues(): void {
    const removeSpare = <Clue>(clues: Set<Clue>): void => {
      for (const clue of this.dice.shuffled([...clues])) {
        clues.delete(clue);
        if (!this.solved().isSolved) clues.add(clue);
      }
    };
    removeSpare(this.marked);
    removeSpare(this.walls);
  }

  /** How many of the solver's steps take this puzzle's tier. */
  get insights(): number {
    return deduceAll(new Position(this.puzzle), this.tier, this.solution).filter(
      ({ tier }) => tier === this.tier,
    ).length;
  }

  private solved(): Position {
    const position = new Position(this.puzzle);
    deduceAll(position, this.tier, this.solution);
    return position;
  }
}

export function generate(size: number, tier: Tier, seed: number): Puzzle {
  return finished(generating(size, tier, seed));
}

export function* generating(size: number, tier: Tier, seed: number): Task<Puzzle> {
  const grid = { columns: size, rows: size };
  const dice = new Dice(seeded(seed));
  const candidates: Puzzle[] = [];
  while (candidates.length < CANDIDATES) {
    yield;
    const path = randomPath(grid, dice);
    if (borderRun(grid, path) > 2 * size) continue;
    const draft = new Draft(grid, tier, path, dice);
    if (!draft.addClues()) continue;
    yield;
    draft.removeClues();
    const { puzzle } = draft;
    if (
      puzzle.breakpoints.length >= LEAST_BREAKPOINTS &&
      draft.insights >= INSIGHTS[tier] &&
      !fallsToHabit(puzzle)
    )
      candidates.push(puzzle);
  }
  return candidates.reduce((best, puzzle) => (clutterOf(puzzle) < clutterOf(best) ? puzzle : best));
}
