import assert from 'node:assert/strict';
import { readBuiltIn } from '../../../scripts/bots/built-in';
import { ratingOf } from '../../../src/games/one-touch/difficulty';
import { oneTouch } from '../../../src/games/one-touch/game';
import { mirrorFigure } from '../../../src/games/one-touch/mirror-figures';
import { verdictOf } from '../../../src/games/one-touch/verdict';
import { range } from '../../../src/primitives/lists';
import { crowdedNodes } from './legibility';
import { playOut } from './playing';
import { sketch } from './sketch';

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

describe('a figure’s rating', () => {
  it('rises from a triangle to the last masterwork', () => {
    const { figures } = readBuiltIn('One Touch').pack;
    assert.deepEqual([sketch('a-b b-c c-a'), figures[18], figures[44], figures.at(-1)].map(ratingOf), [
      'Easy',
      'Medium',
      'Hard',
      'Fiendish',
    ]);
  });
});
