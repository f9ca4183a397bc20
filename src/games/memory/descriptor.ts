import type { Descriptor, Mode, Performance } from '../../contract/descriptor';
import { PAD_DIRECTIONS } from '../../contract/pad';
import { GAVE_UP, meter } from '../../contract/picture';
import type { ChoiceSetting } from '../../contract/setting';
import { plural, t } from '../../primitives/words';
import { type Setup, Strength } from './state';

const SIZES = [
  { rows: 4, columns: 4 },
  { rows: 4, columns: 5 },
  { rows: 4, columns: 6 },
  { rows: 6, columns: 6 },
];

export const CARD_BACK: ChoiceSetting<'blue' | 'teal' | 'green' | 'orange' | 'red' | 'purple'> = {
  kind: 'choice',
  key: 'memory.cardBack',
  label: t('Card backs'),
  choices: {
    blue: t('Blue'),
    teal: t('Teal'),
    green: t('Green'),
    orange: t('Orange'),
    red: t('Red'),
    purple: t('Purple'),
  },
  default: 'blue',
};

export const OPPONENTS: Readonly<Record<Strength, string>> = { 1: t('Easy'), 2: t('Medium'), 3: t('Hard') };
const OPPONENT_IDS: Readonly<Record<Strength, string>> = { 1: 'easy', 2: 'fair', 3: 'hard' };

const PLAYER_SETUPS = [
  { players: 1 },
  { players: 2 },
  ...Strength.options.map((opponent) => ({ players: 2, opponent }) as const),
] as const;

function modeOf(setup: Setup): Mode<Setup> {
  const { rows, columns, players, opponent } = setup;
  const id = `${rows}x${columns}`;
  const title = `${rows}×${columns}`;
  const summary = plural((rows * columns) / 2, '{count} pair', '{count} pairs');
  if (opponent) {
    return {
      id: `${id}-${OPPONENT_IDS[opponent]}`,
      title: t('{size} vs. computer ({strength})', { size: title, strength: OPPONENTS[opponent] }),
      summary,
      setup,
    };
  }
  return players === 1
    ? { id, title, summary, setup, table: id }
    : { id: `${id}-duel`, title: t('{size}, two players', { size: title }), summary, setup };
}

const CHALLENGE: Setup = { rows: 4, columns: 6, players: 1 };

/** What a perfect memory needs on average. The par of the deal itself would tell something about it. */
const MOVES_PER_PAIR = 1.6;
const PICTURE_LENGTH = 8;

function picture({ won, result, measures }: Performance): string {
  if (!won) return '⬜'.repeat(PICTURE_LENGTH) + GAVE_UP;
  if (!result?.moves) return '🟩'.repeat(PICTURE_LENGTH) + '✅';
  const pairs = measures?.pairs ?? (CHALLENGE.rows * CHALLENGE.columns) / 2;
  const share = Math.round(MOVES_PER_PAIR * pairs) / result.moves;
  return meter(Math.floor(PICTURE_LENGTH * share), PICTURE_LENGTH, '🟩', '🟥') + (share >= 1 ? '🐘' : '');
}

export const memoryDescriptor: Descriptor<Setup> = {
  id: 'memory',
  title: t('Memory'),
  tagline: t('Flip the cards, find the pairs'),
  command: 'playMemory',
  hasChooser: true,
  tableSize: 5,
  controls: {
    left: { label: t('Left'), keys: ['ArrowLeft'], pad: PAD_DIRECTIONS.left, repeats: true },
    right: { label: t('Right'), keys: ['ArrowRight'], pad: PAD_DIRECTIONS.right, repeats: true },
    up: { label: t('Up'), keys: ['ArrowUp'], pad: PAD_DIRECTIONS.up, repeats: true },
    down: { label: t('Down'), keys: ['ArrowDown'], pad: PAD_DIRECTIONS.down, repeats: true },
    turn: { label: t('Flip a card'), keys: ['Enter', 'Space'], pad: ['PadA'] },
  },
  settings: [CARD_BACK],
  modes: () => PLAYER_SETUPS.flatMap((company) => SIZES.map((size) => modeOf({ ...size, ...company }))),
  challenge: () => CHALLENGE,
  titleOf: (setup) => modeOf(setup).title,
  goalOf: ({ rows, columns, players }) =>
    players === 1
      ? t('Find all {pairs} pairs as fast as you can.', { pairs: (rows * columns) / 2 })
      : t('Find the most pairs.'),
  rankingOf: () => ['fewest ticks'],
  picture,
};
