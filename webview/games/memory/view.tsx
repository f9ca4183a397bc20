import type { JSX } from 'preact';
import { memoryCoach } from '../../../src/games/memory/coach';
import { memoryDescriptor } from '../../../src/games/memory/descriptor';
import { memory } from '../../../src/games/memory/game';
import {
  type Action,
  type Event,
  isComputersTurn,
  pairsOf,
  playerName,
  type Setup,
  type State,
} from '../../../src/games/memory/state';
import { itemAt } from '../../../src/primitives/lists';
import { plural, t } from '../../../src/primitives/words';
import type { Cue, GameView } from '../../kit/game-view';
import { arpeggio, type Sound } from '../../kit/tones';
import { Board } from './Board';
import { describePosition, nameOf } from './Card';
import { Chooser } from './Chooser';
import './memory.css';

const FLIP: Sound = [
  { wave: 'noise', hertz: 1800, slideTo: 3600, seconds: 0.06, volume: 0.6 },
  { wave: 'sine', hertz: 440, slideTo: 620, seconds: 0.08, volume: 0.3 },
];
const MATCH = arpeggio([72, 76, 79]);
const LAST_MATCH = arpeggio([72, 76, 79, 84, 79, 84, 88], 0.09);

function cue(event: Event, state: State): Cue | undefined {
  const duel = state.setup.players === 2;
  const player = playerName(state.setup, state.turn);
  const isYou = state.setup.opponent !== undefined && !isComputersTurn(state);
  if (event.type === 'closed')
    return duel ? { say: isYou ? t('Your turn') : t('{player}’s turn', { player }) } : undefined;

  // The player knows where their own card is, but not where the computer's is.
  const position = isComputersTurn(state) ? `${describePosition(state, event.card)}: ` : '';
  const name = position + nameOf(itemAt(state.cards, event.card).face);
  switch (event.type) {
    case 'opened':
      return { sound: FLIP, say: name };
    case 'missed':
      return { sound: FLIP, say: t('{name}, no match', { name }) };
    case 'matched': {
      const left = state.cards.length / 2 - pairsOf(state);
      const pairs = pairsOf(state, state.turn);
      const tally = duel
        ? isYou
          ? plural(pairs, 'You have {count} pair', 'You have {count} pairs')
          : plural(pairs, '{player} has {count} pair', '{player} has {count} pairs', { player })
        : t('{left} to go', { left });
      return { sound: left === 0 ? LAST_MATCH : MATCH, say: t('{name}, match. {tally}', { name, tally }) };
    }
  }
}

function Rules(): JSX.Element {
  return (
    <>
      <p>
        {t(
          'Every picture is on two cards. Flip two: if they match, they stay face up. If not, they flip back after half a second.',
        )}
      </p>
      <h3>{t('One player')}</h3>
      <p>
        {t(
          'Find every pair as fast as you can. The clock starts on your first flip and stops while paused. Your five best times are saved for each size. Par is the number of moves you’d need on the same layout with perfect memory.',
        )}
      </p>
      <h3>{t('Two players')}</h3>
      <p>
        {t(
          'Take turns on one keyboard or mouse. The first player is chosen at random. Find a pair and you go again; miss and your turn ends. Whoever finds the most pairs wins.',
        )}
      </p>
      <h3>{t('Against the computer')}</h3>
      <p>
        {t(
          'Same rules as two players. The computer only knows cards that have been flipped, and it forgets some: most on Easy, very few on Hard.',
        )}
      </p>
    </>
  );
}

function Tile(): JSX.Element {
  const back = (x: number, y: number): JSX.Element => (
    <g transform={`translate(${x} ${y})`}>
      <rect width="40" height="40" rx="7" fill="var(--arcade-blue)" />
      <path
        d="M20 9 31 20 20 31 9 20Z"
        fill="none"
        stroke="var(--arcade-ground)"
        stroke-width="2.5"
        opacity=".6"
      />
    </g>
  );
  const front = (x: number, y: number, tilt: number): JSX.Element => (
    <g transform={`translate(${x} ${y}) rotate(${tilt} 20 20)`}>
      <rect
        width="40"
        height="40"
        rx="7"
        fill="var(--arcade-ground)"
        stroke="var(--arcade-orange)"
        stroke-width="2"
      />
      <path
        d="m20 7 4 8.5 9 1.2-6.6 6.4 1.7 9.2L20 27.8l-8.1 4.5 1.7-9.2L7 16.7l9-1.2z"
        fill="var(--arcade-orange)"
      />
    </g>
  );
  return (
    <svg viewBox="0 0 96 96">
      {back(5, 5)}
      {back(51, 51)}
      {front(51, 5, 6)}
      {front(5, 51, -6)}
    </svg>
  );
}

const MOVES: Readonly<Record<string, Action>> = {
  left: { type: 'move', rows: 0, columns: -1 },
  right: { type: 'move', rows: 0, columns: 1 },
  up: { type: 'move', rows: -1, columns: 0 },
  down: { type: 'move', rows: 1, columns: 0 },
};

export const view: GameView<Setup, State, Action, Event> = {
  descriptor: memoryDescriptor,
  game: memory,
  coach: memoryCoach,
  realTime: false,
  Tile,
  Rules,
  Board,
  Chooser,
  hints: () => [
    { label: t('Pick a card'), hands: [['left', 'up', 'down', 'right']], isTaught: true },
    {
      label: t('Flip a card'),
      hands: [['turn']],
      mouse: t('Click'),
      touch: t('Tap'),
      isTaught: true,
      doneBy: 'opened',
    },
  ],
  control(name, down, { cursor }) {
    if (!down) return undefined;
    return name === 'turn' ? { type: 'turn', card: cursor } : MOVES[name];
  },
  cue,
  isNaturalPoint: () => true,
};
