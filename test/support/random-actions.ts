import { COMMANDS } from '../../src/games/blocks/actions';
import { Arrow } from '../../src/games/one-touch/state';

const blocks = (dice) => ({
  type: dice.pick(['press', 'press', 'release']),
  command: dice.pick(COMMANDS),
  hand: dice.pick([0, 0, 1]),
});

/** For each game, something that a player might do next. */
export const RANDOM_ACTION = {
  tetris: blocks,
  'custom-tetris': blocks,
  memory: (dice, { cards }) =>
    dice.pick([
      { type: 'turn', card: dice.between(0, cards.length - 1) },
      { type: 'move', rows: 1, columns: 0 },
    ]),
  'one-touch': (dice, { figure }) =>
    dice.pick([
      { type: 'visit', node: dice.between(0, figure.nodes.length - 1) },
      { type: 'aim', arrow: dice.pick(Arrow.options) },
      { type: dice.pick(['next', 'take', 'take', 'undo', 'redo', 'hint']) },
    ]),
  invaders: (dice) => ({ type: dice.pick(['press', 'release']), key: dice.pick(['left', 'right', 'fire']) }),
};
