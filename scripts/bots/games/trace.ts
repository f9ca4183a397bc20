import { cellsOf, neighborsOf } from '../../../src/games/trace/puzzle';
import { solutionOf } from '../../../src/games/trace/solver';
import type { Dice } from '../../../src/contract/random';
import type { Action, State } from '../../../src/games/trace/state';
import { type Bot, wait } from '../recordings';

function anyLine(dice: Dice, { puzzle }: State): Action {
  const from = dice.between(0, puzzle.columns * puzzle.rows - 1);
  return { type: 'draw', from, to: dice.pick(neighborsOf(puzzle, from)) };
}

/** Draws the solution's lines in any order, strays now and then, and undoes a wrong line at once. */
export const bot: Bot<State> = {
  player: (dice) => (state) => {
    const { puzzle, lines } = state;
    const solution = solutionOf(puzzle);
    if (lines.some((edge) => !solution.has(edge))) return [{ type: 'undo' }, ...wait(5)];
    const [from, to] = cellsOf(puzzle, dice.pick([...solution].filter((edge) => !lines.includes(edge))));
    const action: Action = dice.between(0, 9) > 0 ? { type: 'draw', from, to } : anyLine(dice, state);
    return [action, ...wait(5)];
  },
  randomAction: (dice, state) =>
    dice.between(0, 3) > 0
      ? anyLine(dice, state)
      : dice.pick([
          { type: 'follow', edges: [dice.between(0, 2 * state.puzzle.columns * state.puzzle.rows)] },
          { type: dice.pick(['undo', 'undo', 'redo', 'hint', 'hint', 'restart']) },
        ]),
};
