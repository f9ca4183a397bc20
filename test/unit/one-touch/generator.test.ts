import assert from 'node:assert/strict';
import { readBuiltIn } from '../../../scripts/bots/built-in';
import { chanceOf, ratingOf } from '../../../src/games/one-touch/difficulty';
import { oneTouch } from '../../../src/games/one-touch/game';
import { hardFigure, mirrorFigure } from '../../../src/games/one-touch/mirror-figures';
import { verdictOf } from '../../../src/games/one-touch/verdict';
import { range } from '../../../src/primitives/lists';
import { sum } from '../../../src/primitives/numbers';
import { fingerprint } from '../../../src/primitives/text';
import { crowdedNodes } from './legibility';
import { begin, playOut } from './playing';

/** 10,000 in all. */
const FIGURES = { small: 6000, medium: 3000, large: 1000 };

/** Where its edges lie, as they are or in a mirror. */
const linesOf = ({ nodes, edges }, sign) =>
  edges
    .map(
      ({ from, to, times }) =>
        `${[from, to].map((end) => `${sign * nodes[end].x} ${nodes[end].y}`).sort()} ${times}`,
    )
    .sort();

describe('generated figures', () => {
  for (const [size, count] of Object.entries(FIGURES)) {
    it(`${size}: ${count} are symmetric and legible, and solved by playing the solver's answer`, () => {
      for (const seed of range(count)) {
        const start = oneTouch.start({ kind: 'generated', size, mirrored: true }, seed);
        assert.equal(oneTouch.outcome(playOut(start))?.won, true, `seed ${seed}`);
        assert.deepEqual(
          [crowdedNodes(start.figure), linesOf(start.figure, -1)],
          [[], linesOf(start.figure, 1)],
          `seed ${seed}`,
        );
      }
    });

    it(`${size}: most differ, and they have at most two starts`, () => {
      const figures = range(100).map((seed) => mirrorFigure(size, seed));
      assert.ok(new Set(figures.map((figure) => String(linesOf(figure, 1)))).size >= 85);
      assert.ok(figures.every((figure) => verdictOf(figure).starts.length <= 2));
    });

    it(`${size}: the grids of the first seed codes are legible and solved too`, () => {
      for (const seed of range(100)) {
        const start = oneTouch.start({ kind: 'generated', size }, seed);
        assert.deepEqual([oneTouch.outcome(playOut(start))?.won, crowdedNodes(start.figure)], [true, []]);
      }
    });
  }

  it('are the same for the same seed', () => {
    assert.deepEqual(mirrorFigure('large', 5), mirrorFigure('large', 5));
  });
});

describe('hard figures', () => {
  let figures;
  before(() => (figures = range(40).map(hardFigure)));

  it('are legible and can be solved', () => {
    for (const figure of figures)
      assert.deepEqual([oneTouch.outcome(playOut(begin(figure)))?.won, crowdedNodes(figure)], [true, []]);
  });

  it('defeat the habits at least four times in five', () => {
    assert.ok(sum(figures.map((figure) => chanceOf(figure, 100))) / figures.length < 0.2);
  });

  it('stay the same for each seed, since codes and replays depend on them', () => {
    assert.equal(fingerprint(JSON.stringify(figures)), 'izb89n');
  });
});

describe('a figure’s rating', () => {
  it('is easy where the habits always work, however large the figure', () => {
    assert.equal(ratingOf(readBuiltIn('One Touch').pack.figures[35]), 'Easy');
  });

  it('is higher where they mislead', () => {
    assert.equal(ratingOf(hardFigure(1)), 'Hard');
  });
});
