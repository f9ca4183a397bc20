import type { JSX } from 'preact';
import { traceCoach } from '../../../src/games/trace/coach';
import { traceDescriptor } from '../../../src/games/trace/descriptor';
import { trace } from '../../../src/games/trace/game';
import { hintFor } from '../../../src/games/trace/hints';
import { edgesAlong, type Puzzle } from '../../../src/games/trace/puzzle';
import type { Action, Event, Setup, State } from '../../../src/games/trace/state';
import { t } from '../../../src/primitives/words';
import type { GameView } from '../../kit/game-view';
import { Board } from './Board';
import { Drawing } from './Drawing';
import { Rules } from './Rules';
import { cueOf } from './speech';

const SAMPLE: Puzzle = { columns: 3, rows: 3, breakpoints: [0, 4, 8], walls: [[4, 7]], tier: 1 };
const BEGUN = edgesAlong(SAMPLE, [0, 1, 2, 5, 4, 3, 6, 7]);

/** The tile's numbers are strokes, since any text would become part of the name of a button that shows it. */
const DIGITS = {
  hit: 'M17 17l3.5-2.5v11M56.5 57c1-3.5 7-3.5 7 .5 0 2.5-4 5-7 8h7.5',
  waiting: 'M96.5 95.5c3-2.5 7-1 6.5 1.5q-.5 2.5-3.5 2.7c5.5 0 5.5 8.3-3.2 5.3',
};

function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <g class="trace-tile" transform="translate(6 6) scale(0.7)">
        <Drawing puzzle={SAMPLE} lines={BEGUN} pen={{ cell: 7, isDown: true, facing: 'right' }}>
          <path class="trace-digits hit" d={DIGITS.hit} />
          <path class="trace-digits" d={DIGITS.waiting} />
        </Drawing>
      </g>
    </svg>
  );
}

export const view: GameView<Setup, State, Action, Event> = {
  descriptor: traceDescriptor,
  game: trace,
  coach: traceCoach,
  realTime: false,
  Tile,
  Rules,
  Board,
  hints: () => [
    {
      label: t('Draw'),
      hands: [['left', 'up', 'down', 'right']],
      mouse: t('Drag from any cell'),
      touch: t('Drag from any cell'),
      isTaught: true,
      doneBy: 'drew',
    },
    { label: t('Toggle pen up/down'), hands: [['pen']] },
    { label: t('Undo'), hands: [['undo']], mouse: t('Drag backward'), touch: t('Drag backward') },
    { label: t('Hint'), hands: [['hint']] },
  ],
  // The board hears the other controls, as they depend on where its pen is.
  control(name, down, { puzzle, lines, isHinting }) {
    if (!down) return undefined;
    if (name === 'undo' || name === 'redo' || name === 'restart') return { type: name };
    if (name !== 'hint') return undefined;
    const hint = isHinting && hintFor(puzzle, lines);
    return hint ? { type: 'follow', edges: [...hint.edges] } : { type: 'hint' };
  },
  cue: cueOf,
  isNaturalPoint: ({ type }) => type === 'drew' || type === 'erased' || type === 'undid',
};
