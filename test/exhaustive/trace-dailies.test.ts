import { daysAfter } from '../../src/primitives/dates';
import { range } from '../../src/primitives/lists';
import { assertWeekOf } from '../unit/trace/checks';

describe('Trace’s dailies of two years', () => {
  for (const half of range(4))
    it(`are as pinned, each with one solution that takes its tier, in half-year ${half + 1}`, function () {
      this.timeout(120_000);
      for (const week of range(27)) assertWeekOf(daysAfter('2027-01-01', 7 * (27 * half + week)));
    });
});
