import assert from 'node:assert/strict';
import { engine } from '../../../src/games/blocks/game';
import { range } from '../../../src/primitives/lists';
import { assertWell, keyDown, keyUp, tap, tetris, wait, well, withSettings } from './playing';

const hasLocked = (state) => state.well.rows.length > 0;
const fallen = (state, ticks) => state.pieces[0].y - wait(state, ticks).pieces[0].y;

function ticksUntil(state, condition) {
  let ticks = 0;
  for (; !condition(state); ticks++) state = wait(state, 1);
  return ticks;
}

describe('Tetris gravity', () => {
  const ticksForRows = (state, rows) =>
    ticksUntil(state, ({ pieces }) => state.pieces[0].y - pieces[0].y >= rows);

  it('follows the modern curve', () => {
    const ticks = [1, 2, 5, 10, 15].map((level) => ticksForRows(tetris('marathon', level), 10));
    assert.deepEqual(ticks, [600, 476, 214, 39, 5]);
  });

  it('stops rising at level 20, where a piece lands in one tick', () => {
    for (const level of [20, 21, 200]) assert.ok(fallen(tetris('marathon', level), 1) >= 20);
  });

  it('takes 800 ms a row in Classic, 15% less each level, down to 50 ms', () => {
    const ticks = [1, 2, 3, 19, 40].map((level) => ticksForRows(tetris('classic', level), 10));
    assert.deepEqual(ticks, [480, 408, 347, 30, 30]);
  });

  it('soft-drops one row at once, then at 20 times the speed, until the key is released', () => {
    const dropping = keyDown(tetris(), 'softDrop');
    assert.equal(tetris().pieces[0].y - dropping.pieces[0].y, 1);
    assert.equal(fallen(dropping, 30), 10);
    assert.equal(fallen(keyUp(wait(dropping, 30), 'softDrop'), 59), 0);
  });

  it('takes the soft drop factor from the settings', () => {
    assert.equal(
      fallen(keyDown(withSettings(tetris(), { 'tetris.softDropFactor': 5 }), 'softDrop'), 120),
      10,
    );
  });
});

describe('Tetris lock delay', () => {
  const landed = well('....OO.... ....OO....');
  const shuffle = (state, moves) =>
    range(moves).reduce((state, move) => tap(wait(state, 1), move % 2 ? 'left' : 'right'), state);

  it('locks half a second after landing', () => {
    assert.equal(ticksUntil(well('....OO.... ....OO.... ..........'), hasLocked), 60 + 30);
  });

  it('is restarted by a move or a turn, but not by one that is blocked', () => {
    assert.equal(ticksUntil(tap(wait(landed, 29), 'left'), hasLocked), 30);
    assert.equal(ticksUntil(tap(wait(landed, 29), 'clockwise'), hasLocked), 30);
    assert.equal(ticksUntil(tap(wait(well('OO........ OO........'), 29), 'left'), hasLocked), 1);
  });

  it('is restarted 15 times and no more', () => {
    assert.deepEqual(
      [15, 16, 20].map((moves) => ticksUntil(shuffle(landed, moves), hasLocked)),
      [30, 29, 25],
    );
  });

  it('does not count moves made before landing', () => {
    const late = tap(shuffle(well('....OO.... ....OO.... ..........'), 20), 'softDrop');
    assert.equal(ticksUntil(shuffle(late, 15), hasLocked), 30);
  });

  it('has all its restarts again at a new lowest row', () => {
    const onLedge = shuffle(well('...OO..... ...OO..... #####.....'), 20);
    const lower = tap(onLedge, 'right', 'right', 'softDrop');
    assert.equal(
      ticksUntil(shuffle(lower, 15), (state) => state.well.rows.length > 1),
      30,
    );
  });

  it('gets none back by being kicked up and falling again', () => {
    let state = well('....T..... ...TTT....');
    for (let spins = 0; spins < 100 && !hasLocked(state); spins++) {
      state = wait(tap(state, 'halfTurn', 'halfTurn', 'softDrop'), 10);
    }
    assert.ok(hasLocked(state));
  });

  it('does not exist in Classic, where a held soft drop ends with its piece', () => {
    const classic = well('....OO.... ....OO.... ..........', tetris('classic'));
    assert.equal(ticksUntil(classic, hasLocked), 48);
    const next = keyDown(classic, 'softDrop');
    assert.ok(hasLocked(next));
    assert.equal(fallen(next, 47), 0);
  });
});

describe('Tetris auto-repeat', () => {
  const middle = well('....OO.... ....OO.... .......... ..........');
  const columnsOver = (state, ticks) =>
    range(ticks)
      .map((tick) => wait(state, tick).pieces[0].x)
      .join('');

  it('moves at once, again after 167 ms, then every 33 ms', () => {
    assert.equal(columnsOver(keyDown(middle, 'left'), 17), '33333333332211000');
  });

  it('goes straight to the wall with an ARR of 0', () => {
    const keen = withSettings(middle, { 'tetris.das': 50, 'tetris.arr': 0 });
    assert.equal(columnsOver(keyDown(keen, 'right'), 5), '55588');
  });

  it('lets the last direction win, and returns to the one still held', () => {
    const both = keyDown(wait(keyDown(middle, 'left'), 20), 'right');
    assert.equal(columnsOver(both, 13), '1111111111223');
    assert.equal(columnsOver(keyUp(wait(both, 12), 'right'), 13), '3333333333221');
  });

  it('is not disturbed by releasing the earlier direction', () => {
    const both = wait(keyDown(keyDown(middle, 'left'), 'right'), 8);
    assert.equal(columnsOver(keyUp(both, 'left'), 3), '445');
  });

  it('stays charged for the next piece', () => {
    const next = tap(wait(keyDown(middle, 'left'), 20), 'hardDrop');
    assert.equal(wait(next, 1).pieces[0].x, next.pieces[0].x - 1);
  });

  it('stops when the player steps away', () => {
    const left = engine.letGo(keyDown(keyDown(middle, 'left'), 'softDrop'));
    assertWell(wait(left, 30), '...OO..... ...OO..... ..........');
  });
});

describe('the DAS cut delay', () => {
  const floating = well('....T..... ...TTT.... .......... .......... ..........');
  const withCut = (dasCut, more) =>
    withSettings(floating, { 'tetris.arr': 0, 'tetris.dasCut': dasCut, ...more });
  const charged = (dasCut) => wait(keyDown(withCut(dasCut), 'left'), 20);
  const ticksToMove = (state) => ticksUntil(state, ({ pieces }) => pieces[0].x !== state.pieces[0].x);
  const delaysAfter = (command) =>
    [0, 17, 100].map((dasCut) => ticksToMove(tap(charged(dasCut), command)) - 1);

  it('pauses auto-repeat for that long after a piece spawns, from the queue or by a hold', () => {
    assert.deepEqual(delaysAfter('hardDrop'), [0, 1, 6]);
    assert.deepEqual(delaysAfter('hold'), [0, 1, 6]);
  });

  it('pauses auto-repeat for that long after a rotation', () => {
    assert.deepEqual(delaysAfter('clockwise'), [0, 1, 6]);
  });

  it('keeps the charge, so the piece then goes straight to the wall', () => {
    assert.equal(wait(tap(charged(100), 'hardDrop'), 7).pieces[0].x, 0);
  });

  it('neither delays a tap nor shortens a DAS that is still charging', () => {
    const dropped = tap(charged(100), 'hardDrop');
    assert.equal(keyDown(dropped, 'right').pieces[0].x, dropped.pieces[0].x + 1);
    assert.equal(ticksToMove(tap(keyDown(withCut(50), 'left'), 'clockwise')), 10);
  });

  it('leaves no trace at 0', () => {
    assert.equal(JSON.stringify(withCut(0).handling), '{"dasTicks":10,"arrTicks":0,"softDropFactor":20}');
  });
});

describe('Tetris at rest', () => {
  it('sleeps from row to row, and through the lock delay', () => {
    assert.equal(engine.restsFor(tetris()), 60);
    assert.equal(engine.restsFor(wait(tetris(), 25)), 35);
    assert.equal(engine.restsFor(wait(well('OO........ OO........', wait(tetris(), 50)), 5)), 25);
  });

  it('sleeps on while keys press a piece against the wall and the floor', () => {
    assert.equal(engine.restsFor(keyDown(keyDown(well('OO........ OO........'), 'left'), 'softDrop')), 30);
  });

  it('wakes for each second of a clock that is shown', () => {
    const late = (mode) => tap(wait(tetris(mode), 45), 'hardDrop');
    assert.deepEqual(
      ['marathon', 'sprint', 'ultra'].map((mode) => engine.restsFor(late(mode))),
      [60, 15, 15],
    );
  });
});
