import { itemAt } from '../../../primitives/lists';
import { sum } from '../../../primitives/numbers';
import type { Task } from '../../../primitives/task';
import type { Line } from '../model/intent';
import { rulesAt } from '../model/rules';
import type { State } from '../model/state';
import { bitsIn, MAX_WELL_WIDTH } from './field';
import { continuations, firstMoves, type Move, type SearchContext, searchContextOf } from './lines-of-play';
import { TIDY } from './profiles';

/** The solver gives up after this many placements, which take about a second. */
const MAX_PLACEMENTS = 600_000;
const FIRST_WIDTH = 8;
const WIDENING = 8;

export type SolverResult = readonly Move[] | 'none' | 'too large';

interface Path {
  readonly line: Line;
  readonly moves: readonly Move[];
}

/** How many more cells the remaining pieces have than the goal needs. If negative, the line cannot win. */
function spareCells({ field, shapes }: SearchContext, line: Line, linesToGo: number): number {
  const { geometries, size, perfect } = field.rules;
  const left = [...shapes.slice(line.dealt), ...(line.held === null ? [] : [line.held])];
  const cells = sum(left.map((shape) => itemAt(itemAt(geometries, shape).turns, 0).length));
  const gaps = line.stack.map((row) => size.width - bitsIn(row)).sort((one, other) => one - other);
  const rows = Math.max(linesToGo - line.lines, perfect ? Math.max(1, gaps.length) : 0);
  return cells - sum(gaps.slice(0, rows)) - size.width * Math.max(0, rows - gaps.length);
}

function likeliestFirst({ line: one }: Path, { line: other }: Path): number {
  return other.streak - one.streak || other.worth - one.worth;
}

/**
 * The moves that finish a puzzle's level from here. It tries ever wider beams. If a beam wide enough for every viable
 * line finds nothing, there is no solution.
 */
export function* solve(state: State, maxPlacements = MAX_PLACEMENTS): Task<SolverResult> {
  const { goal = Infinity, perfect, size } = rulesAt(state);
  if (size.width > MAX_WELL_WIDTH) return 'too large';
  const context = searchContextOf(state, TIDY);
  const linesToGo = goal - state.linesTowardsGoal;
  const wins = ({ lines, stack }: Line): boolean => lines >= linesToGo && (!perfect || stack.length === 0);

  for (let width = FIRST_WIDTH, tried = 0; ; width *= WIDENING) {
    let isWhole = true;
    for (let paths: (Path | undefined)[] = [undefined]; paths.length > 0;) {
      const longer = new Map<string, Path>();
      for (const path of paths) {
        for (const { move, line } of path ? continuations(context, path.line) : firstMoves(context, state)) {
          if (wins(line)) return [...(path?.moves ?? []), move];
          tried++;
          if (tried > maxPlacements) return 'too large';
          if (spareCells(context, line, linesToGo) < 0) continue;
          const name = [line.dealt, line.held, line.lines, line.stack].join();
          if (!longer.has(name)) longer.set(name, { line, moves: [...(path?.moves ?? []), move] });
        }
        yield;
      }
      isWhole &&= longer.size <= width;
      paths = [...longer.values()].sort(likeliestFirst).slice(0, width);
    }
    if (isWhole) return 'none';
  }
}
