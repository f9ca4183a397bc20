import assert from 'node:assert/strict';
import { engine } from '../../../src/games/blocks/game';
import { customSetup } from '../../../src/games/blocks/model/setup';
import { fullRows } from '../../../src/games/blocks/model/well';
import { isBlinking, obstaclesIn } from '../../../src/games/blocks/play/obstacles';
import { DEFAULT_LEVEL } from '../../../src/games/custom-tetris/pack/draft';
import { range } from '../../../src/primitives/lists';
import { assertWell, custom, dealtFrom, tap, wait, well } from '../tetris/playing';

/** A tick in which the piece stays where it is, so that only the obstacles act. */
const hover = (state) =>
  engine.tick({ ...state, fall: 0, pieces: state.pieces.map((piece) => ({ ...piece, restingTicks: 0 })) });

function until(state, condition) {
  while (!condition(state)) state = hover(state).state;
  return state;
}
const warned = (state) => until(state, ({ obstacleMove }) => obstacleMove);
const settled = (state) => until(state, ({ obstacleMove }) => !obstacleMove);

describe('Custom Tetris obstacles', () => {
  it('never change the deal, at any pace', () => {
    const dealAfter = (ticks) => {
      const game = {
        name: 'A',
        rows: 50,
        columns: 10,
        levels: [{ ...DEFAULT_LEVEL, obstacles: 5, shapes: [] }],
      };
      const waited = range(ticks).reduce(
        (state) => engine.tick(state).state,
        engine.start(customSetup(game, []), 1),
      );
      return dealtFrom(waited, 21).map(({ name }) => name);
    };
    assert.deepEqual(dealAfter(700), dealAfter(0));
  });

  it('start in the far two-thirds, and complete no line', () => {
    for (const seed of range(30)) {
      const { well } = custom([{ obstacles: 12 }], { rows: 30, columns: 4, seed });
      assert.deepEqual([obstaclesIn(well).length, fullRows(well)], [12, []]);
      assert.ok(well.rows.length <= 20);
    }
  });

  it('keep out of where a tall shape enters', () => {
    for (const seed of range(10)) {
      const state = custom([{ obstacles: 6, shapes: ['X'] }], {
        rows: 6,
        drawn: { X: Array(5).fill('#') },
        seed,
      });
      assert.equal(state.well.rows.length, 1);
    }
  });

  it('move one at a time, every 6 to 10 seconds, to the place shown for the last second', () => {
    let state = custom([{ obstacles: 3 }]);
    const waits = range(12).map(() => {
      const warning = warned(state);
      const since = state.ticks;
      const { from, to } = warning.obstacleMove;
      state = settled(warning);
      const expected = obstaclesIn(warning.well).map((cell) =>
        cell.x === from.x && cell.y === from.y ? to : cell,
      );
      assert.deepEqual(new Set(obstaclesIn(state.well)), new Set(expected));
      assert.equal(state.ticks - warning.ticks, 60);
      return state.ticks - since;
    });
    assert.ok(
      Math.min(...waits) >= 360 && Math.max(...waits) <= 600 && new Set(waits).size > 6,
      String(waits),
    );
  });

  it('blink twice in that second', () => {
    const warning = warned(custom([{ obstacles: 1 }]));
    assert.deepEqual(
      [0, 15, 30, 45, 60].map((ticks) => isBlinking(wait(warning, ticks))),
      [true, false, true, false, false],
    );
  });

  it('wait when every free place would complete a line', () => {
    let state = well('#.## @##.', custom([{ obstacles: 1, shapes: ['O'] }], { rows: 4, columns: 4 }));
    for (let tick = 0; tick < 1300; tick++) assert.equal((state = hover(state).state).obstacleMove, null);
    assertWell(state, '#.## @##.');
  });

  it('stay put when a piece takes the place that was shown', () => {
    const warning = {
      ...warned(custom([{ obstacles: 1 }])),
      obstacleMove: { from: { x: 0, y: 0 }, to: { x: 4, y: 0 } },
    };
    assertWell(settled(well('@..IIII...', warning)), '@..IIII...');
  });

  it('stop a piece', () => {
    assertWell(
      tap(
        well('OO........ OO........ .......... @......... ..........', custom([{ obstacles: 1 }])),
        'hardDrop',
      ),
      '##........ ##........ @......... ..........',
    );
  });

  it('sink with the stack, as does a move that is being shown', () => {
    const move = { from: { x: 0, y: 2 }, to: { x: 5, y: 3 } };
    const state = tap(
      well('@......... .......... ###IIII###', { ...custom([{ obstacles: 1 }]), obstacleMove: move }),
      'hardDrop',
    );
    assertWell(state, '.......... @......... ..........');
    assert.deepEqual(state.obstacleMove, { from: { x: 0, y: 1 }, to: { x: 5, y: 2 } });
  });

  it('count toward a line, go with it, and come back elsewhere', () => {
    const state = tap(well('@#@IIII###', custom([{ obstacles: 2 }])), 'hardDrop');
    assert.deepEqual([state.lines, obstaclesIn(state.well).length], [1, 2]);
  });

  it('do not stay for a level that has none', () => {
    assertWell(
      tap(well('@#........ ###IIII###', custom([{ obstacles: 1, lines: 1 }, {}])), 'hardDrop'),
      '.#........',
    );
  });
});
