import * as v from 'valibot';
import { oneTouchDescriptor } from '../../../src/games/one-touch/descriptor';
import { Command, oneTouch, type Action, type Event } from '../../../src/games/one-touch/game';
import type { Setup } from '../../../src/games/one-touch/setup';
import { Arrow, type State } from '../../../src/games/one-touch/state';
import type { GameView } from '../../kit/game-view';
import { Board } from './Board';
import { Chooser } from './Chooser';
import { cueOf } from './cues';
import { Rules } from './Rules';
import { Tile } from './Tile';

export const oneTouchView: GameView<Setup, State, Action, Event> = {
  descriptor: oneTouchDescriptor,
  game: oneTouch,
  realTime: false,
  usesPacks: true,
  Tile,
  Rules,
  Board,
  Chooser,
  control(name, down) {
    if (!down) return undefined;
    return v.is(Arrow, name) ? { kind: 'aim', arrow: name } : { kind: v.parse(Command, name) };
  },
  cue: cueOf,
  isNaturalPoint: ({ kind }) => kind === 'drew' || kind === 'stuck' || kind === 'undid',
};
