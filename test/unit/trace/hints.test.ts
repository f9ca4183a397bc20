import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { ROOT } from '../../../scripts/project';
import { Dice, seeded } from '../../../src/contract/random';
import { traceCoach } from '../../../src/games/trace/coach';
import { trace } from '../../../src/games/trace/game';
import { generate } from '../../../src/games/trace/generator';
import { hintFor } from '../../../src/games/trace/hints';
import { LESSON_BOARDS } from '../../../src/games/trace/lessons';
import { cellsOf, edgesAlong } from '../../../src/games/trace/puzzle';
import { range } from '../../../src/primitives/lists';
import { pathsThrough, sidesOf } from './brute-force';
import { assertFair, assertWeekOf, KINDS } from './checks';

const startOf = (puzzle) =>
  trace.start({ kind: 'generated', size: puzzle.columns, tier: puzzle.tier, dealt: puzzle }, 0);

/** A second reading of a board, written for this test from the rules alone. */
class Board {
  constructor(puzzle, lines) {
    this.puzzle = puzzle;
    this.sides = sidesOf(puzzle);
    this.links = this.sides.map(() => []);
    for (const edge of lines) this.draw(...cellsOf(puzzle, edge));
  }

  draw(one, other) {
    this.links[one].push(other);
    this.links[other].push(one);
  }

  numberAt = (cell) => this.puzzle.breakpoints.indexOf(cell) + 1;
  needs = (cell) =>
    ([1, this.puzzle.breakpoints.length].includes(this.numberAt(cell)) ? 1 : 2) - this.links[cell].length;

  /** From one of its ends. */
  piece(end) {
    const cells = [end];
    for (const cell of cells) cells.push(...this.links[cell].filter((next) => !cells.includes(next)));
    return cells;
  }

  nearest = (end) => this.piece(end).map(this.numberAt).find(Boolean);

  /** The words that say why a side is closed, or nothing if it is open. */
  closure(cell, other) {
    if (this.needs(other) === 0 || this.links[cell].includes(other)) return 'finished';
    if (this.piece(cell).includes(other)) return 'would close a loop';
    const [low, high] = [cell, other].map(this.nearest).sort((first, second) => first - second);
    if (high && high !== low + 1) return `would connect ${low} to ${high} out of order`;
    const joined = [...this.piece(cell), ...this.piece(other)];
    const isEarly =
      this.puzzle.breakpoints.every((one) => joined.includes(one)) && joined.length < this.sides.length;
    return isEarly ? 'with cells still empty' : undefined;
  }

  ways = (cell) =>
    this.needs(cell) === 0 ? [] : this.sides[cell].filter((other) => !this.closure(cell, other));

  /** The cells that a path can cross from these before it meets a breakpoint, and the breakpoints that it meets. */
  reach(starts) {
    const cells = [...starts];
    const numbers = new Set();
    for (const cell of cells)
      for (const next of [...this.ways(cell), ...(this.nearest(cell) ? [] : [this.piece(cell).at(-1)])]) {
        if (this.nearest(next)) numbers.add(this.nearest(next));
        else if (!cells.includes(next)) cells.push(next);
      }
    return { cells, numbers };
  }

  areJoined = (number) =>
    this.piece(this.puzzle.breakpoints[number - 1]).includes(this.puzzle.breakpoints[number]);
}

function assertFlaw(board, { kind, cells, breakpoint }) {
  if (kind === 'dead-end') return assert.ok(board.ways(cells[0]).length < board.needs(cells[0]));
  if (kind === 'cut-off') {
    const { cells: region, numbers } = board.reach(cells.slice(0, 1));
    assert.deepEqual(region.toSorted(), cells.toSorted());
    return assert.ok([...numbers].every((number) => !numbers.has(number + 1) || board.areJoined(number)));
  }
  const ends = range(board.sides.length).filter(
    (cell) => board.needs(cell) > 0 && board.nearest(cell) === breakpoint,
  );
  assert.deepEqual(cells.map(board.numberAt), [breakpoint, breakpoint + 1]);
  assert.ok(!board.areJoined(breakpoint) && !board.reach(ends).numbers.has(breakpoint + 1));
}

function assertReason(puzzle, lines, { cell, edges, crossed, trial, words }) {
  const board = new Board(puzzle, lines);
  const endOf = (edge) => cellsOf(puzzle, edge).find((other) => other !== cell);
  const left = board.ways(cell).filter((other) => !trial || other !== endOf(trial.edge));
  assert.deepEqual([left.toSorted(), left.length], [edges.map(endOf).toSorted(), board.needs(cell)]);
  for (const edge of crossed.filter((one) => one !== trial?.edge))
    assert.ok(words.includes(board.closure(cell, endOf(edge))), words);
  assert.equal(
    words.includes('corner'),
    sidesOf({ ...puzzle, walls: [] })[cell].length === 2 && left.length === 2,
  );
  if (!trial) return;
  board.draw(cell, endOf(trial.edge));
  for (const [one, other] of trial.forced.map((edge) => cellsOf(puzzle, edge))) {
    assert.ok(
      board.ways(one).includes(other) &&
        [one, other].some((end) => board.ways(end).length === board.needs(end)),
    );
    board.draw(one, other);
  }
  assertFlaw(board, trial.flaw);
}

describe('Trace’s hints', () => {
  it('solve any puzzle from any position, with reasons that are true and lines that are right', () => {
    const kinds = new Set();
    for (const seed of range(48)) {
      const puzzle = generate(...KINDS[seed % KINDS.length], seed);
      const [path] = pathsThrough(puzzle);
      const solution = edgesAlong(puzzle, path);
      const sides = sidesOf(puzzle);
      const dice = new Dice(seeded(seed));
      for (const [right, random] of [
        [0, 0],
        [5, 0],
        [20, 0],
        [10, 3],
        [0, 60],
      ]) {
        const pairs = [
          ...dice
            .shuffled(solution)
            .slice(0, right)
            .map((edge) => cellsOf(puzzle, edge)),
          ...range(random)
            .map(() => dice.pick(path))
            .map((cell) => [cell, dice.pick(sides[cell])]),
        ];
        let state = pairs.reduce(
          (before, [from, to]) => trace.act(before, { type: 'draw', from, to }).state,
          startOf(puzzle),
        );
        for (let left = path.length; !trace.outcome(state); left--) {
          const hint = hintFor(puzzle, state.lines);
          assert.ok(left > 0 && hint.edges.every((edge) => solution.includes(edge) !== hint.isErasing));
          if (!hint.isErasing) assertReason(puzzle, state.lines, hint);
          kinds.add(hint.isErasing ? 'wrong' : (hint.trial?.flaw.kind ?? 'counted'));
          state = trace.act(trace.act(state, { type: 'hint' }).state, {
            type: 'follow',
            edges: hint.edges,
          }).state;
        }
      }
    }
    assert.deepEqual([...kinds].sort(), ['blocked', 'counted', 'cut-off', 'dead-end', 'wrong']);
  });

  it('make the solution that is shown, for lessons too', () => {
    for (const start of [startOf(generate(7, 3, 1)), trace.start({ kind: 'lesson', lesson: 3 }, 0)]) {
      const task = traceCoach.solve(start);
      let step = task.next();
      while (!step.done) step = task.next();
      const { setup, log } = step.value.solution;
      const end = log.reduce((state, { action }) => trace.act(state, action).state, trace.start(setup, 0));
      assert.ok(trace.outcome(end).won);
    }
  });
});

describe('Trace’s puzzles', () => {
  it('have one solution, which takes their tier, in the lessons and the first dailies', () => {
    for (const { puzzle } of LESSON_BOARDS) assertFair(puzzle);
    for (const day of ['2027-01-01', '2027-01-15', '2027-01-22']) assertWeekOf(day);
  });

  it('are printed by a script, which refuses a day that has none', () => {
    const run = (day) =>
      spawnSync(process.execPath, ['--import', 'tsx', 'scripts/puzzles.ts', 'trace', day], {
        cwd: ROOT,
        encoding: 'utf8',
      });
    const friday = JSON.parse(run('2027-01-22').stdout);
    assert.deepEqual(
      [Object.keys(friday).join(), friday.rows, friday.tier],
      ['columns,rows,breakpoints,walls,tier', 8, 3],
    );
    const { status, stderr } = run('2027-02-30');
    assert.deepEqual([status, stderr.includes('not a date')], [2, true]);
  });

  it('would be caught with a clue missing', () => {
    const open = { columns: 3, rows: 3, breakpoints: [0, 8], walls: [], tier: 1 };
    assert.deepEqual(
      [pathsThrough(open).length, pathsThrough({ ...open, breakpoints: [0, 1] }).length],
      [2, 0],
    );
    assert.throws(() => assertFair(open));
  });
});
