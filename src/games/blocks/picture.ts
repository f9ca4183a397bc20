import type { Performance } from '../../contract/descriptor';
import { meter } from '../../contract/picture';
import { range } from '../../primitives/lists';

/** The measures that count each kind of clear, the best first, and how many lines each is worth in the picture. */
const WEIGHTS = { spins: 2, quads: 4, triples: 3, doubles: 2, singles: 1 };
type Clear = keyof typeof WEIGHTS;
const CLEARS = Object.keys(WEIGHTS) as Clear[];

const LENGTH = 8;
const SCORE_STEPS = [250, 500, 1000, 2000, 4000, 8000, 16000, 32000];

export type Palette = Readonly<Record<Clear | 'score' | 'blank', string>>;

/** Shares a row among the kinds of clear, by the lines that each took. */
export function clearsPicture({ measures, result }: Performance, palette: Palette): string {
  let total = 0;
  const shares = CLEARS.map((clear) => {
    total += WEIGHTS[clear] * (measures?.[clear] ?? 0);
    return { clear, upTo: total };
  });
  if (!measures || !('singles' in measures)) {
    // An older run has no count of clears. Its bar gains a cell each time the score doubles.
    const filled = result?.ticks ? LENGTH : SCORE_STEPS.filter((step) => (result?.score ?? 0) >= step).length;
    return meter(filled, LENGTH, palette.score, palette.blank);
  }
  const cells = range(LENGTH).map((place) => {
    // With fewer lines than cells, each line has a cell and the rest stay blank.
    const middle = (place + 0.5) * Math.max(1, total / LENGTH);
    return palette[shares.find(({ upTo }) => middle < upTo)?.clear ?? 'blank'];
  });
  return cells.join('') + (measures.perfects ? '✨' : '');
}
