import assert from 'node:assert/strict';
import { DIRECTIONS } from '../../../src/games/blocks/model/definition';
import { cellsOf } from '../../../src/games/blocks/model/piece';
import { commandOf, onScreen } from '../../../src/games/blocks/model/screen';
import { range } from '../../../src/primitives/lists';
import { assertWell, custom, dealtFrom, keyDown, tap, wait, well } from '../tetris/playing';

const only = (rows, board = {}) => custom([{ shapes: ['X'] }], { drawn: { X: rows }, ...board });
const columnsOf = (state) => cellsOf(state, state.pieces[0]).map(({ x }) => x);

describe('Custom Tetris boards', () => {
  for (const width of [4, 15, 50]) {
    for (const direction of DIRECTIONS) {
      const board = ['down', 'up'].includes(direction)
        ? { rows: 12, columns: width }
        : { rows: width, columns: 12 };

      it(`lets a piece reach both walls, ${width} wide and falling ${direction}`, () => {
        const start = custom([{ direction }], board);
        assert.equal(Math.min(...columnsOf(wait(keyDown(start, 'left'), 70))), 0);
        assert.equal(Math.max(...columnsOf(wait(keyDown(start, 'right'), 70))), width - 1);
      });

      it(`clears a line, ${width} wide and falling ${direction}`, () => {
        const dropAt = (state, x) => {
          const steps = x - columnsOf(state)[0];
          return tap(state, ...Array(Math.abs(steps)).fill(steps < 0 ? 'left' : 'right'), 'hardDrop');
        };
        const start = custom([{ direction, shapes: ['Dot'] }], { ...board, drawn: { Dot: ['#'] } });
        const almost = range(width - 1).reduce(dropAt, start);
        const full = dropAt(almost, width - 1);
        assert.deepEqual([almost.lines, full.lines, full.well.rows], [0, 1, []]);
      });
    }
  }

  it('falls at its speed, in cells a second', () => {
    for (const speed of [1, 7, 20]) {
      const start = custom([{ speed }], { rows: 50 });
      assert.equal(start.pieces[0].y - wait(start, 121).pieces[0].y, 2 * speed);
    }
  });

  it('moves a piece the way that each arrow points, and turns it with the one against gravity', () => {
    const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
    const OPPOSITES = { left: 'right', right: 'left', up: 'down', down: 'up' };
    for (const direction of DIRECTIONS) {
      const start = custom([{ direction, shapes: ['T'] }]);
      const seen = (state) => onScreen(cellsOf(state, state.pieces[0])[0], state.well, direction);
      for (const arrow of DIRECTIONS) {
        const after = tap(start, commandOf(arrow, direction));
        const step = [seen(after).column - seen(start).column, seen(after).row - seen(start).row];
        if (arrow === OPPOSITES[direction]) assert.equal(after.pieces[0].turn, 1);
        else assert.deepEqual(step, STEPS[arrow]);
      }
    }
  });
});

describe('Custom Tetris shapes', () => {
  it('deals from one bag of the level’s shapes', () => {
    const state = custom([{ shapes: ['I', 'T', 'Dot'] }], { drawn: { Dot: ['#'] } });
    const names = dealtFrom(state, 12).map(({ name }) => name);
    for (const bag of range(4)) assert.deepEqual(names.slice(3 * bag, 3 * bag + 3).sort(), ['Dot', 'I', 'T']);
  });

  it('prefers a drawn shape to the standard one of its name', () => {
    assert.equal(columnsOf(custom([{ shapes: ['I'] }], { drawn: { I: ['##'] } })).length, 2);
  });

  it('spawns a shape centered, as it was drawn', () => {
    assertWell(only(['#.#', '.#.'], { rows: 4, columns: 7 }), '..X.X.. ...X... ....... .......');
    assertWell(only(['###', '.#.'], { rows: 4, columns: 7 }), '..XXX.. ...X... ....... .......');
  });

  it('turns a shape that fits the well only the other way', () => {
    assertWell(only(['#####'], { rows: 5, columns: 4 }), '.X.. .X.. .X.. .X.. .X..');
  });

  it('turns a shape about the middle of its box', () => {
    assertWell(
      tap(well('..... .XXX. .....', only(['###'], { columns: 5 })), 'clockwise'),
      '..X.. ..X.. ..X..',
    );
  });

  it('gives a standard piece its own kicks, in whichever turn it was drawn', () => {
    const upright = well('X......... X......... X......... X.........', only(['#', '#', '#', '#']));
    assertWell(tap(upright, 'clockwise'), '.......... .......... XXXX...... ..........');
  });

  it('kicks any other shape to the nearest place, within half its box', () => {
    const beam = only(['#####'], { columns: 7 });
    const atWall = 'X...... X...... X...... X...... X......';
    assertWell(tap(well(atWall, beam), 'clockwise'), '....... ....... XXXXX.. ....... .......');
    const blocked = 'X..#... X..#... X..#... X..#... X..#...';
    assertWell(tap(well(blocked, beam), 'clockwise'), blocked);
  });
});

describe('Custom Tetris scoring', () => {
  [100, 300, 500, 800, 1200, 1600].forEach((points, index) => {
    it(`gives ${points} times the speed for ${index + 1} lines, with no combo or other extra`, () => {
      const picture = range(6)
        .map((row) => (row < 5 - index ? 'X...' : 'X###'))
        .join(' ');
      const start = custom([{ speed: 3, shapes: ['X'] }], { columns: 4, drawn: { X: Array(6).fill('#') } });
      const clear = (state) => tap(well(picture, state), 'hardDrop');
      assert.equal(clear(clear(start)).score, 2 * 3 * points);
    });
  });

  it('gives nothing more for a T-spin', () => {
    assert.equal(
      tap(well('..#T...... ##.TT##### ###T######', custom([{}])), 'clockwise', 'hardDrop').score,
      300,
    );
  });

  it('gives 1 and 2 a cell for drops, at any speed', () => {
    assert.equal(tap(custom([{ speed: 5, shapes: ['O'] }]), 'softDrop', 'hardDrop').score, 1 + 2 * 17);
  });
});
