import type { Action, Event } from '../../../src/games/invaders/actions';
import { invadersCoach } from '../../../src/games/invaders/coach';
import { invadersDescriptor } from '../../../src/games/invaders/descriptor';
import { invaders } from '../../../src/games/invaders/game';
import type { Setup, State } from '../../../src/games/invaders/state';
import type { GameView } from '../../kit/game-view';
import { Board } from './Board';
import { cue } from './cues';
import { HINTS } from './hints';
import { MUSIC_LOOP } from './music';
import { Rules } from './Rules';
import { Tile } from './Tile';
import './invaders.css';

const NATURAL_POINTS: ReadonlySet<Event['type']> = new Set([
  'offered',
  'waveBegan',
  'bossArrived',
  'bossBeaten',
  'hurt',
]);

export const view: GameView<Setup, State, Action, Event> = {
  descriptor: invadersDescriptor,
  game: invaders,
  coach: invadersCoach,
  realTime: true,
  Tile,
  Rules,
  Board,
  hints: () => HINTS,
  control: (key, down) =>
    key === 'left' || key === 'right' || key === 'fire'
      ? { type: down ? 'press' : 'release', key }
      : undefined,
  isHold: ({ type }) => type === 'press',
  cue,
  isNaturalPoint: ({ type }) => NATURAL_POINTS.has(type),
  music: MUSIC_LOOP,
};
