import fc from 'fast-check';
import { COMMANDS } from '../../../src/games/blocks/model/actions';
import { handlingOf } from '../../../src/games/blocks/model/settings';
import { tetris as engine } from '../../../src/games/tetris/game';
import { range } from '../../../src/primitives/lists';

const keyed = (type, command, hand) => ({ type, command, hand });
const command = fc.constantFrom(...COMMANDS);
const hand = fc.constantFrom(0, 0, 1);
const tapped = (command, hand) => [keyed('press', command, hand), keyed('release', command, hand)];

const handling = fc
  .record({
    'tetris.das': fc.integer({ min: 17, max: 500 }),
    'tetris.arr': fc.constantFrom(0, 17, 33, 200),
    'tetris.dasCut': fc.constantFrom(0, 0, 17, 333),
    'tetris.softDropFactor': fc.constantFrom(2, 20, 1200),
    'tetris.turnOnEntry': fc.boolean(),
    'tetris.zenGravity': fc.boolean(),
  })
  .map(handlingOf);

const move = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(command, hand).map((key) => tapped(...key)) },
  {
    weight: 4,
    arbitrary: fc.tuple(fc.constantFrom('press', 'release'), command, hand).map((key) => [keyed(...key)]),
  },
  { weight: 3, arbitrary: fc.integer({ min: 1, max: 60 }).map((ticks) => range(ticks).map(() => 'tick')) },
  { weight: 1, arbitrary: handling.map((handling) => [{ type: 'adopt', handling }]) },
  { weight: 1, arbitrary: fc.constant([...tapped('hardDrop', 0), ...tapped('hardDrop', 1)]) },
);

/** Keys tapped, held and released at random, among ticks and changes of settings. */
export const script = fc.array(move, { minLength: 40, maxLength: 90 }).map((moves) => moves.flat());

export const stepOf = (state, input) => (input === 'tick' ? engine.tick(state) : engine.act(state, input));

/** Plays a script, showing `see` each step with the state before it. */
export function follow(state, inputs, see = () => {}) {
  for (const input of inputs) {
    const step = stepOf(state, input);
    see(state, step, input);
    state = step.state;
  }
  return state;
}

export const forAll = (numRuns, ...property) => fc.assert(fc.property(...property), { numRuns, seed: 1984 });
