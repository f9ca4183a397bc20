import { hintFor } from '../../../src/games/one-touch/solver';
import { Command, type State } from '../../../src/games/one-touch/state';
import { choicesOf, progressOf } from '../../../src/games/one-touch/stroke';
import { type Bot, wait } from '../recordings';

/** Follows the solver, strays now and then, and undoes any step that leads to a dead end. */
export const bot: Bot<State> = {
  player:
    (dice) =>
    ({ figure, stroke }) => {
      const hint = hintFor(figure, stroke);
      if (hint && hint.keep < stroke.length) return [{ type: 'undo' }, ...wait(5)];
      const node = hint && dice.between(0, 9) > 0 ? hint.next : dice.between(0, figure.nodes.length - 1);
      return [{ type: 'visit', node }, ...wait(5)];
    },
  randomAction: (dice, { figure, stroke }) =>
    dice.pick([
      { type: 'visit', node: dice.between(0, figure.nodes.length - 1) },
      { type: 'visit', node: dice.pick([0, ...choicesOf(progressOf(figure, stroke))]) },
      { type: dice.pick(Command.options) },
    ]),
};
