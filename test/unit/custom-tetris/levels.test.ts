import assert from 'node:assert/strict';
import { engine } from '../../../src/games/blocks/game';
import { customSetup } from '../../../src/games/blocks/model/setup';
import { canSkipLevel } from '../../../src/games/blocks/play/levels';
import { changesBetween, twistsOf } from '../../../webview/games/custom-tetris/twists';
import { assertWell, custom, keyDown, nameOf, PLAIN_LEVEL, tap, wait, well } from '../tetris/playing';

const clearOne = (state) => tap(well('#......... *##IIII###', state), 'hardDrop');
const skip = (state) => engine.act(state, { type: 'nextLevel' }).state;

function topOut(state) {
  const { level } = state;
  while (state.level === level && !engine.outcome(state)) state = tap(state, 'hardDrop');
  return state;
}

describe('Custom Tetris levels', () => {
  it('goes on at the goal, keeping score, bonus and the stack', () => {
    const almost = clearOne(custom([{ lines: 2 }, { lines: 5 }]));
    const next = clearOne(almost);
    assert.deepEqual(
      [almost.level, next.level, next.score, next.bonus, next.linesTowardsGoal],
      [1, 2, 200, 2, 0],
    );
    assertWell(next, '.......... #.........');
  });

  it('empties and turns the board when the direction changes, and forgets held keys', () => {
    const next = clearOne(keyDown(custom([{ lines: 1 }, { direction: 'left' }]), 'softDrop'));
    assert.deepEqual(next.well, { width: 20, depth: 10, rows: [] });
    assert.equal(wait(next, 100).score, next.score);
  });

  it('waits a second, then deals only the new level’s shapes', () => {
    const next = clearOne(tap(custom([{ lines: 1, shapes: ['I'] }, { shapes: ['O'] }]), 'hold'));
    assert.deepEqual([wait(next, 59).pieces, next.held], [[], null]);
    const begun = wait(next, 60);
    assert.deepEqual(
      [...begun.pieces, ...begun.queue].map((piece) => nameOf(begun, piece)),
      ['O', 'O'],
    );
  });

  it('is won at the last level’s goal', () => {
    const { won, result } = engine.outcome(
      clearOne(wait(clearOne(custom([{ lines: 1 }, { lines: 1 }])), 60)),
    );
    assert.deepEqual([won, result], [true, { score: 200, level: 2 }]);
  });

  it('is lost by topping out short of a goal', () => {
    const { won, result } = engine.outcome(topOut(custom([{ lines: 1 }, {}])));
    assert.deepEqual([won, result.level], [false, 1]);
  });

  it('goes on from a level with no goal by topping out, on an empty board, until the last', () => {
    const next = topOut(custom([{}, {}]));
    assert.deepEqual([next.level, next.well.rows, engine.outcome(next)], [2, [], undefined]);
    assert.equal(engine.outcome(topOut(wait(next, 60))).headline, 'Game over');
  });

  it('offers Next Level only where there is no goal and a level follows', () => {
    const games = [[{}, {}], [{ lines: 9 }, {}], [{}]].map((levels) => clearOne(custom(levels)));
    assert.deepEqual(games.map(canSkipLevel), [true, false, false]);
    assert.deepEqual(
      games.map(skip).map(({ level, well }) => [level, well.rows.length]),
      [
        [2, 0],
        [1, 1],
        [1, 1],
      ],
    );
  });

  it('can start at a later level', () => {
    const { game } = custom([{}, { direction: 'right' }]).setup;
    const { level, well } = engine.start(customSetup(game, [], 1), 1);
    assert.deepEqual([level, well.width], [2, 20]);
  });

  it('announces what changed, and the goal', () => {
    const twisted = {
      ...PLAIN_LEVEL,
      direction: 'up',
      pieces: 2,
      obstacles: 1,
      speed: 4,
      bonus: true,
      shapes: ['I'],
      lines: 3,
    };
    assert.equal(
      changesBetween(PLAIN_LEVEL, twisted).join(', '),
      'Falls up, Two pieces, 1 obstacle, Speed 4, New shapes, Bonus squares, Clear 3 lines',
    );
    assert.deepEqual(changesBetween(twisted, twisted), ['Clear 3 lines']);
  });

  it('lists the twists of all its levels', () => {
    const twists = (...levels) => twistsOf(custom(levels).setup);
    assert.deepEqual(twists({ speed: 9 }), []);
    assert.deepEqual(twists({ direction: 'left', bonus: true }, { direction: 'up', pieces: 2 }), [
      'Shifting gravity',
      'Two pieces at once',
      'Bonus squares',
    ]);
  });
});
