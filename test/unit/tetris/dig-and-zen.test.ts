import assert from 'node:assert/strict';
import { playPiece } from '../../../scripts/bots/blocks';
import { engine } from '../../../src/games/blocks/game';
import { isGarbage } from '../../../src/games/blocks/play/garbage';
import { assertIgnores, heardFrom, tap, tetris, wait, well, withSettings } from './playing';

const grayRows = (state) => state.well.rows.filter(isGarbage);

describe('Dig', () => {
  for (const lines of [10, 18, 100]) {
    it(`brings ${lines} gray rows, nine at most at once, and never a hole above a hole`, () => {
      let state = tetris('dig', 1, 3, { lines });
      let risen = 9;
      while (!engine.outcome(state)) {
        state = playPiece(state, (_, { state: after, events }) => {
          risen += events.find(({ type }) => type === 'rose')?.lines ?? 0;
          assert.ok(grayRows(after).length <= 9);
          assert.ok(
            after.well.rows[0] === undefined ||
              !isGarbage(after.well.rows[0]) ||
              after.well.rows[0] !== after.well.rows[1],
          );
        });
      }
      const { headline, result } = engine.outcome(state);
      assert.deepEqual(
        [risen, grayRows(state), headline, result],
        [lines, [], `${lines} garbage lines cleared`, { ticks: state.ticks }],
      );
    });
  }

  it('does not count a line without gray in it', () => {
    const state = tap(well('IIII###### .#########', tetris('dig', 1, 1, { lines: 10 })), 'hardDrop');
    assert.deepEqual([state.lines, state.linesTowardsGoal], [1, 0]);
  });
});

describe('Zen', () => {
  const zen = tetris('zen');
  const seen = ({ well, pieces, queue, held, score, lines }) => ({ well, pieces, queue, held, score, lines });

  it('lets a piece wait, unless gravity is asked for', () => {
    assert.deepEqual([wait(zen, 600).pieces, engine.restsFor(zen)], [zen.pieces, Infinity]);
    assert.equal(
      wait(withSettings(zen, { 'tetris.zenGravity': true }), 120).pieces[0].y,
      zen.pieces[0].y - 2,
    );
  });

  it('sweeps a full well instead of ending', () => {
    const { state, events } = heardFrom(zen, ...Array(100).fill('hardDrop'));
    assert.deepEqual([engine.outcome(state), state.tally.pieces], [undefined, 100]);
    assert.ok(events.some(({ type }) => type === 'swept'));
  });

  it('takes back one piece at a time, with its hold and points, and deals the same again', () => {
    const one = tap(zen, 'left', 'hardDrop');
    const two = tap(one, 'hold', 'hardDrop');
    assert.deepEqual(
      [tap(two, 'undo'), tap(two, 'undo', 'undo'), tap(two, 'undo', 'undo', 'undo')].map(seen),
      [one, zen, zen].map(seen),
    );
    assert.deepEqual(seen(tap(two, 'undo', 'hold', 'hardDrop')), seen(two));
  });

  it('is the only mode with undo', () => assertIgnores(tap(tetris(), 'hardDrop'), 'undo'));
});
