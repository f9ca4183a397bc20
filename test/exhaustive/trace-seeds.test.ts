import { generate } from '../../src/games/trace/generator';
import { range } from '../../src/primitives/lists';
import { assertFair, KINDS } from '../unit/trace/checks';

describe('Trace’s endless puzzles', () => {
  it('have one solution, which takes their tier, for 1,000 seeds', function () {
    this.timeout(300_000);
    for (const index of range(1000)) assertFair(generate(...KINDS[index % KINDS.length], 4_294_967 * index));
  });
});
