import assert from 'node:assert/strict';
import { assertWell, keyDown, tap, tetris, wait, well } from './playing';

/** An upright I piece that has landed and fills this many lines. */
const linesReady = (lines) =>
  [0, 1, 2, 3].map((row) => (row < 4 - lines ? 'I.........' : 'I#########')).join(' ') + ' #########.';
const pointsOf = (before, ...commands) => tap(before, ...commands, 'hardDrop').score - before.score;
const clear = (state, lines) => tap(well(linesReady(lines), state), 'hardDrop');

const T_SPINS = [
  [
    'a T-spin with no line',
    400,
    'clockwise',
    `
    ..#T......
    ...TT.....
    ..#T#.....`,
  ],
  [
    'a T-spin single',
    800,
    'clockwise',
    `
    ..#T......
    ...TT.....
    ###T######`,
  ],
  [
    'a T-spin double',
    1200,
    'clockwise',
    `
    ..#T......
    ##.TT#####
    ###T######`,
  ],
  [
    'a T-spin triple',
    1600,
    'clockwise',
    `
    ##T.......
    #TTT......
    #.########
    #..#######
    #.########`,
  ],
  [
    'a mini T-spin with no line',
    100,
    'clockwise',
    `
    ..........
    .T........
    TTT.......
    .#........`,
  ],
  [
    'a mini T-spin single',
    200,
    'clockwise',
    `
    .T........
    TTT.......
    .#########`,
  ],
  [
    'a mini T-spin double',
    400,
    'anticlockwise',
    `
    .##.......
    .TTT......
    .#T.......
    ##..######
    ##.#######`,
  ],
  [
    'a T-spin single that the fifth kick makes full',
    800,
    'clockwise',
    `
    ##T.......
    #TTT......
    #.########
    #..######.
    #..#######`,
  ],
];
const spin = (state, [, , turn, picture]) => tap(well(picture, state), turn, 'hardDrop');
const [NO_LINE_SPIN, , DOUBLE_SPIN, , , MINI_SINGLE] = T_SPINS;

const PERFECT_CLEARS = [
  [100 + 800, '###IIII###'],
  [300 + 1200, 'OO######## OO########'],
  [500 + 1800, 'JJ######## J######### J#########'],
  [800 + 2000, 'I######### I######### I######### I#########'],
];

describe('Tetris scoring', () => {
  for (const level of [1, 3]) {
    describe(`at level ${level}`, () => {
      const start = tetris('marathon', level);

      [0, 100, 300, 500, 800].forEach((points, lines) => {
        it(`gives ${points} a level for ${lines} lines`, () =>
          assert.equal(clear(start, lines).score, points * level));
      });

      for (const tSpin of T_SPINS) {
        const [name, points] = tSpin;
        it(`gives ${points} a level for ${name}`, () =>
          assert.equal(spin(start, tSpin).score, points * level));
      }

      PERFECT_CLEARS.forEach(([points, picture], index) => {
        it(`gives ${points} a level for a perfect clear of ${index + 1} lines`, () => {
          assert.equal(pointsOf(well(picture, start)), points * level);
        });
      });

      it('adds 3200 a level for a back-to-back perfect four', () => {
        assert.equal(pointsOf(well(PERFECT_CLEARS[3][1], clear(clear(start, 4), 0))), (1200 + 3200) * level);
      });

      it('adds 50 a level for each step of a combo, which a lock with no line ends', () => {
        let state = start;
        const points = [1, 1, 1, 0, 1].map((lines) => -state.score + (state = clear(state, lines)).score);
        assert.deepEqual(
          points,
          [100, 150, 200, 0, 100].map((points) => points * level),
        );
      });

      it('gives 1 a cell for a soft drop and 2 for a hard drop', () => {
        const high = well('OO........ OO........ .......... .......... ..........', start);
        assert.equal(wait(keyDown(high, 'softDrop'), 20).score, 3);
        assert.equal(pointsOf(high), 6);
      });

      [40, 100, 300, 1200].forEach((points, index) => {
        it(`gives ${points} a level for ${index + 1} lines in Classic, however often`, () => {
          const lines = index + 1;
          assert.equal(clear(clear(tetris('classic', level), lines), lines).score, 2 * points * level);
        });
      });
    });
  }

  describe('back-to-back', () => {
    const four = (state) => clear(state, 4);
    const lastPoints = (...moves) => {
      const before = moves.slice(0, -1).reduce((state, move) => clear(move(state), 0), tetris());
      return moves.at(-1)(before).score - before.score;
    };

    it('is half as much again for four lines or a T-spin with lines, after either', () => {
      assert.equal(lastPoints(four, four), 1200);
      assert.equal(
        lastPoints(four, (state) => spin(state, DOUBLE_SPIN)),
        1800,
      );
      assert.equal(
        lastPoints(four, (state) => spin(state, MINI_SINGLE)),
        300,
      );
      assert.equal(
        lastPoints((state) => spin(state, MINI_SINGLE), four),
        1200,
      );
    });

    it('is broken by a plain clear', () =>
      assert.equal(
        lastPoints(four, (state) => clear(state, 1), four),
        800,
      ));

    it('is neither started, paid nor broken by a T-spin with no line', () => {
      const noLine = (state) => spin(state, NO_LINE_SPIN);
      assert.equal(lastPoints(noLine, four), 800);
      assert.equal(lastPoints(four, noLine), 400);
      assert.equal(lastPoints(four, noLine, four), 1200);
    });

    it('does not multiply the combo', () => assert.equal(four(four(tetris())).score, 800 + 1200 + 50));
  });

  it('sees no T-spin when the piece fell after its turn', () => {
    const above = well(`
      ..T.......
      .TTT......
      ..........
      .#........
      ..........
      .#.#......`);
    assert.equal(pointsOf(above, 'clockwise'), 2 * 3);
  });

  it('sees no T-spin with two corners filled', () => {
    assert.equal(pointsOf(well('...T...... ...TT..... ..#T#.....'), 'clockwise'), 0);
  });

  it('gives nothing for drops or T-spins in Classic', () => {
    assert.equal(pointsOf(tetris('classic'), 'softDrop'), 0);
    assert.equal(spin(tetris('classic'), DOUBLE_SPIN).score, 100);
  });

  it('scores the clear that raises the level at the level before', () => {
    const state = [4, 0, 3, 0, 2, 0].reduce(clear, tetris());
    const after = clear(state, 2);
    assert.deepEqual([state.level, after.level, after.score - state.score], [1, 2, 300]);
  });

  it('clears rows that are not adjacent, and keeps those between', () => {
    const state = tap(
      well(`
      ...#......
      I#########
      I.#.#.#.#.
      I#########
      I##..##..#`),
      'hardDrop',
    );
    assertWell(
      state,
      `
      ..........
      ...#......
      #.#.#.#.#.
      ###..##..#`,
    );
    assert.deepEqual([state.lines, state.score], [2, 300]);
  });
});
