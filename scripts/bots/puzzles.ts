import type { Command } from '../../src/games/blocks/actions';
import { engine } from '../../src/games/blocks/game';
import { TURNS } from '../../src/games/blocks/kicks';
import { fits, ghostOf, moved, turned } from '../../src/games/blocks/piece';
import { rulesAt } from '../../src/games/blocks/rules';
import type { Piece, State } from '../../src/games/blocks/state';
import { EMPTY } from '../../src/games/blocks/well';
import { itemAt, range } from '../../src/primitives/lists';
import { sum } from '../../src/primitives/numbers';

const MOVES = {
  left: (_, piece) => moved(piece, -1, 0),
  right: (_, piece) => moved(piece, 1, 0),
  clockwise: (state, piece) => turned(state, piece, TURNS.clockwise),
  anticlockwise: (state, piece) => turned(state, piece, TURNS.anticlockwise),
  softDrop: (_, piece) => moved(piece, 0, -1),
} satisfies Record<string, (state: State, piece: Piece) => Piece | undefined>;
type Move = keyof typeof MOVES;

export const STRAIGHT_MOVES: readonly Move[] = ['left', 'right', 'clockwise', 'anticlockwise'];

interface Attempt {
  readonly state: State;
  readonly keys: readonly Command[];
}

function tapped({ state, keys }: Attempt, command: Command): Attempt {
  return { state: engine.act(state, { type: 'press', command, hand: 0 }).state, keys: [...keys, command] };
}

/** The piece in play, locked in each place that these moves reach. */
function placings({ state, keys }: Attempt, moves: readonly Move[]): Attempt[] {
  const nameOf = ({ x, y, turn }: Piece): string => `${x} ${y} ${turn}`;
  const reached = new Map(state.pieces.map((piece) => [nameOf(piece), { piece, keys }]));
  const places = new Map<string, Attempt>();
  for (const { piece, keys: before } of reached.values()) {
    const place = nameOf(ghostOf(state, piece));
    if (!places.has(place))
      places.set(place, tapped({ state: { ...state, pieces: [piece] }, keys: before }, 'hardDrop'));
    for (const move of moves) {
      const to = MOVES[move](state, piece);
      if (to && !reached.has(nameOf(to)) && fits(state, to))
        reached.set(nameOf(to), { piece: to, keys: [...before, move] });
    }
  }
  return [...places.values()];
}

/** Whether the pieces that are left have the cells to fill the lines that are left. */
function hasEnoughCells(state: State): boolean {
  const { goal = 0, perfect, forms } = rulesAt(state);
  const { well, pieces, queue, held, bag, linesTowardsGoal } = state;
  const shapes = [...bag, ...[...pieces, ...queue, ...(held ? [held] : [])].map(({ shape }) => shape)];
  const gaps = well.rows.map((row) => row.split(EMPTY).length - 1).sort((one, other) => one - other);
  const lines = perfect ? gaps.length : goal - linesTowardsGoal;
  return (
    sum(range(lines).map((line) => gaps[line] ?? well.width)) <=
    sum(shapes.map((shape) => itemAt(itemAt(forms, shape).turns, 0).length))
  );
}

/** Keys that solve a puzzle, if there are any. `moves` are the keys to do it with, besides hold and hard drop. */
export function solve(
  puzzle: State,
  moves: readonly Move[] = [...STRAIGHT_MOVES, 'softDrop'],
): readonly Command[] | undefined {
  const seen = new Set<string>();
  const search = (attempt: Attempt): readonly Command[] | undefined => {
    const { state, keys } = attempt;
    const outcome = engine.outcome(state);
    if (outcome) return outcome.won ? keys : undefined;
    const name = JSON.stringify([
      state.well.rows.join().replace(/[^.,]/g, '#'),
      state.tally.pieces,
      state.held,
      state.pieces[0]?.shape,
    ]);
    if (seen.has(name) || !hasEnoughCells(state)) return undefined;
    seen.add(name);
    const tries = [attempt, tapped(attempt, 'hold')].flatMap((start) => placings(start, moves));
    for (const placed of tries.sort((one, other) => other.state.lines - one.state.lines)) {
      const solution = search(placed);
      if (solution) return solution;
    }
    return undefined;
  };
  return search({ state: puzzle, keys: [] });
}
