import * as v from 'valibot';
import { type Action, Command, type Event } from '../../../src/games/one-touch/actions';
import { oneTouchCoach } from '../../../src/games/one-touch/coach';
import { oneTouchDescriptor } from '../../../src/games/one-touch/descriptor';
import { oneTouch } from '../../../src/games/one-touch/game';
import type { Setup } from '../../../src/games/one-touch/setup';
import { Arrow, type State } from '../../../src/games/one-touch/state';
import { t } from '../../../src/primitives/words';
import type { GameView } from '../../kit/game-view';
import { Board } from './Board';
import { Chooser } from './Chooser';
import { cueOf } from './cues';
import { Rules } from './Rules';
import { Tile } from './Tile';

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
  control(name, down) {
    if (!down) return undefined;
    return v.is(Arrow, name) ? { type: 'aim', arrow: name } : { type: v.parse(Command, name) };
  },
  cue: cueOf,
  isNaturalPoint: ({ type }) => type === 'drew' || type === 'stuck' || type === 'undid',
};
