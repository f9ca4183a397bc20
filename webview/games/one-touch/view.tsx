import type { JSX } from 'preact';
import * as v from 'valibot';
import { oneTouchCoach } from '../../../src/games/one-touch/coach';
import { oneTouchDescriptor } from '../../../src/games/one-touch/descriptor';
import type { Edge, Figure } from '../../../src/games/one-touch/figure';
import { oneTouch } from '../../../src/games/one-touch/game';
import type { Setup } from '../../../src/games/one-touch/setup';
import { type Action, Command, type Event, type State } from '../../../src/games/one-touch/state';
import { t } from '../../../src/primitives/words';
import type { GameView } from '../../kit/game-view';
import { Board } from './Board';
import { Chooser } from './Chooser';
import { Drawing, FigurePicture } from './Drawing';
import { layoutOf } from './layout';
import { cueOf } from './speech';

type Pair = readonly [number, number];

function sample(points: readonly Pair[], pairs: readonly Pair[], firstEdge: Partial<Edge> = {}): Figure {
  return {
    name: '',
    nodes: points.map(([x, y], index) => ({ id: String(index), x, y })),
    edges: pairs.map(([from, to], index) => ({
      from,
      to,
      oneWay: false,
      times: 1,
      ...(index === 0 && firstEdge),
    })),
  };
}

// prettier-ignore
const HOUSE = sample(
  [[4, 0], [0, 3], [8, 3], [0, 9], [8, 9]],
  [[0, 1], [0, 2], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]],
);
const HOUSE_BEGUN = [3, 1, 0, 2, 1, 4];

// prettier-ignore
const triangle = (base: Partial<Edge>): Figure => sample([[0, 7], [8, 7], [4, 0]], [[0, 1], [1, 2], [2, 0]], base);

const WITH_ONE_WAY = triangle({ oneWay: true });
const WITH_DOUBLE = triangle({ times: 2 });

function Rules(): JSX.Element {
  return (
    <>
      <p class="one-touch-rule">
        <FigurePicture bold figure={HOUSE} stroke={HOUSE_BEGUN} label={t('A house, partly drawn')} />
        {t(
          'Draw every line in one stroke. Start at any dot, then click or drag from dot to dot. No retracing, no jumping.',
        )}
      </p>
      <p class="one-touch-rule">
        <FigurePicture bold figure={WITH_DOUBLE} label={t('A triangle with a double line for its base')} />
        {t('Draw a double line twice.')}
      </p>
      <p class="one-touch-rule">
        <FigurePicture bold figure={WITH_ONE_WAY} label={t('A triangle with an arrow on its base')} />
        {t('A line with an arrow can only be drawn in that direction.')}
      </p>
      <h3>{t('With the keyboard')}</h3>
      <p>
        {t(
          'Use the arrow keys to pick a starting dot, then a line. Press the same arrow again for the next line on that side.',
        )}
      </p>
      <h3>{t('If you get stuck')}</h3>
      <p>
        {t(
          'Undo as much as you want. A hint shows a correct next line or how far to undo. Also try counting the lines at each dot: if two dots have an odd number, start at one and end at the other.',
        )}
      </p>
      <h3>{t('Levels and Endless')}</h3>
      <p>
        {t(
          'Each chapter’s first level is unlocked. Solve a level to unlock the next, and solve it without hints to earn a star. Endless generates a new puzzle each time and ranks your time if you don’t use a hint.',
        )}
      </p>
    </>
  );
}

const LAYOUT = layoutOf(HOUSE, true);

function Tile(): JSX.Element {
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <g transform="translate(48 48) scale(0.7)">
        <Drawing figure={HOUSE} layout={LAYOUT} stroke={HOUSE_BEGUN} />
      </g>
    </svg>
  );
}

export const view: GameView<Setup, State, Action, Event> = {
  descriptor: oneTouchDescriptor,
  game: oneTouch,
  coach: oneTouchCoach,
  realTime: false,
  Tile,
  Rules,
  Board,
  Chooser,
  hints: () => [
    { label: t('Aim'), hands: [['left', 'up', 'down', 'right']], isTaught: true },
    {
      label: t('Draw'),
      hands: [['take']],
      mouse: t('Drag from a dot'),
      touch: t('Drag from a dot'),
      isTaught: true,
      doneBy: 'drew',
    },
    { label: t('Undo'), hands: [['undo']] },
    { label: t('Hint'), hands: [['hint']] },
  ],
  control: (name, down) => (down && v.is(Command, name) ? { type: name } : undefined),
  cue: cueOf,
  isNaturalPoint: ({ type }) => type === 'drew' || type === 'stuck' || type === 'undid',
};
