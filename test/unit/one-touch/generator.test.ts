import assert from 'node:assert/strict';
import { generate } from '../../../src/games/one-touch/generator';
import { oneTouch } from '../../../src/games/one-touch/game';
import { verdictOf } from '../../../src/games/one-touch/verdict';
import { range } from '../../../src/primitives/lists';
import { crowdedNodes } from './legibility';
import { playOut } from './playing';

/** 10,000 in all. */
const FIGURES = { small: 6000, medium: 3000, large: 1000 };

describe('generated figures', () => {
  for (const [size, count] of Object.entries(FIGURES)) {
    it(`${size}: ${count} are solved by playing the solver's answer`, () => {
      for (const seed of range(count)) {
        const outcome = oneTouch.outcome(playOut(oneTouch.start({ kind: 'generated', size }, seed)));
        assert.equal(outcome?.won, true, `seed ${seed}`);
      }
    });

    it(`${size}: they are readable, all differ, and have at most two starts`, () => {
      const figures = range(100).map((seed) => generate(size, seed));
      assert.deepEqual(figures.flatMap(crowdedNodes), []);
      assert.equal(new Set(figures.map((figure) => JSON.stringify(figure))).size, figures.length);
      assert.ok(figures.every((figure) => verdictOf(figure).starts.length <= 2));
    });
  }

  it('are the same for the same seed', () => {
    assert.deepEqual(generate('large', 5), generate('large', 5));
  });
});
