import { range } from '../../src/primitives/lists';
import { bundled } from './bundling';
import { atMost, type Measurement, percentile, timed } from './measurements';

type Built = typeof import('../../src/games/trace/generator') & typeof import('../../src/games/trace/hints');

const PUZZLES = 1000;
const HINTED_PUZZLES = 100;
/** The generator was tuned on seeds from 0. */
const FIRST_SEED = 7_000_000;

export function measureTrace(): Measurement[] {
  const { generate, hintFor } = bundled('games/trace/generator', 'games/trace/hints') as Built;
  const generating: number[] = [];
  const hinting: number[] = [];
  for (const index of range(PUZZLES)) {
    const start = performance.now();
    const puzzle = generate(8, 3, FIRST_SEED + index);
    generating.push(performance.now() - start);
    const lines: number[] = [];
    while (index < HINTED_PUZZLES && lines.length < 63)
      hinting.push(timed(() => lines.push(...(hintFor(puzzle, lines)?.edges ?? []))));
  }
  return [
    atMost(
      `Generating an 8×8 Trace puzzle, the median of ${PUZZLES}`,
      percentile(generating, 0.5),
      100,
      'ms',
    ),
    atMost('The slowest of those', Math.max(...generating), 1000, 'ms'),
    atMost(
      `The slowest hint in ${HINTED_PUZZLES} of those, from start to end`,
      Math.max(...hinting),
      16,
      'ms',
    ),
  ];
}
