import type { JSX } from 'preact';
import { invadersCoach } from '../../../src/games/invaders/coach';
import { invadersDescriptor } from '../../../src/games/invaders/descriptor';
import { invaders } from '../../../src/games/invaders/game';
import type { Action, Event, Setup, State } from '../../../src/games/invaders/state';
import type { GameView } from '../../kit/game-view';
import { theme } from '../../kit/theme';
import { bugDrawing } from './art/bugs';
import { keyboardDrawing, LETTERS, shotDrawing } from './art/keyboard';
import { Board } from './Board';
import { cueOncePerStep } from './cues';
import { HINTS } from './Hud';
import { MUSIC_LOOP } from './music';
import { Shapes } from './Picture';
import { Rules } from './Rules';
import './invaders.css';

function Tile(): JSX.Element {
  const look = theme.value;
  return (
    <svg viewBox="0 0 96 96" aria-hidden="true">
      <Shapes of={bugDrawing(look, 'offByOne', 1)} transform="translate(15 35) rotate(-14) scale(.62)" />
      <Shapes of={bugDrawing(look, 'heisenbug')} transform="translate(81 35) rotate(14) scale(.62)" />
      <Shapes of={bugDrawing(look, 'typo')} transform="translate(48 22) scale(.95)" />
      <Shapes of={shotDrawing(look, LETTERS[0])} transform="translate(48 49) scale(.85)" />
      <Shapes of={keyboardDrawing(look, 0, true)} transform="translate(48 78)" />
    </svg>
  );
}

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
  cue: cueOncePerStep,
  isNaturalPoint: ({ type }) => NATURAL_POINTS.has(type),
  music: MUSIC_LOOP,
};
