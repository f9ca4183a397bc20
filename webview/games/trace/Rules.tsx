import type { ComponentChildren, JSX } from 'preact';
import type { Hint } from '../../../src/games/trace/hints';
import { edgesAlong, type Puzzle } from '../../../src/games/trace/puzzle';
import { t } from '../../../src/primitives/words';
import { Drawing, viewBoxOf } from './Drawing';

const OPEN: Puzzle = { columns: 3, rows: 3, breakpoints: [0, 4, 8], walls: [], tier: 1 };
const WALLED: Puzzle = {
  ...OPEN,
  breakpoints: [0, 8],
  walls: [
    [0, 1],
    [4, 5],
  ],
};
const CORNER: Hint = {
  edges: edgesAlong(OPEN, [1, 2, 5]),
  isErasing: false,
  words: '',
  cell: 2,
  crossed: [],
};

interface RuleProps {
  readonly puzzle: Puzzle;
  /** The cells of each piece of path. */
  readonly pieces: readonly (readonly number[])[];
  readonly hint?: Hint;
  readonly children: ComponentChildren;
}

function Rule({ puzzle, pieces, hint, children }: RuleProps): JSX.Element {
  return (
    <p class="trace-rule">
      <svg viewBox={viewBoxOf(puzzle)} aria-hidden="true">
        <Drawing puzzle={puzzle} lines={pieces.flatMap((cells) => edgesAlong(puzzle, cells))} hint={hint} />
      </svg>
      {children}
    </p>
  );
}

export function Rules(): JSX.Element {
  return (
    <>
      <Rule puzzle={OPEN} pieces={[[0, 1, 2, 5, 4, 3, 6, 7, 8]]}>
        {t(
          'Draw one path through every cell. Start at 1, hit the breakpoints in order, and end at the last one.',
        )}
      </Rule>
      <Rule puzzle={WALLED} pieces={[[0, 3, 6, 7, 4, 1, 2, 5, 8]]}>
        {t('The path can go up, down, left, or right. It can’t cross a wall or itself.')}
      </Rule>
      <Rule
        puzzle={OPEN}
        pieces={[
          [0, 1],
          [3, 6, 7],
        ]}
      >
        {t(
          'Drag from any cell to draw the parts you’re sure of, then connect them later. Drag backward or tap a line to erase it.',
        )}
      </Rule>
      <h3>{t('With the keyboard')}</h3>
      <p>
        {t(
          'The arrow keys draw with the yellow pen. Lift the pen to move without drawing, then lower it again.',
        )}
      </p>
      <h3>{t('If you get stuck')}</h3>
      <Rule puzzle={OPEN} pieces={[]} hint={CORNER}>
        {t(
          'Every puzzle has exactly one solution, and you never have to guess. Press Hint once to see the next step explained, and again to draw it. Your time only counts if you don’t use a hint.',
        )}
      </Rule>
    </>
  );
}
