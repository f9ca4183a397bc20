import type { Descriptor, Mode } from '../../contract/descriptor';
import { PAD_DIRECTIONS } from '../../contract/pad';
import type { ChoiceSetting } from '../../contract/setting';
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
  label: 'Card backs',
  choices: { blue: 'Blue', teal: 'Teal', green: 'Green', orange: 'Orange', red: 'Red', purple: 'Purple' },
  default: 'blue',
};

export const OPPONENTS: Readonly<Record<Strength, string>> = { 1: 'Easy', 2: 'Fair', 3: 'Hard' };
const OPPONENT_IDS: Readonly<Record<Strength, string>> = { 1: 'easy', 2: 'fair', 3: 'hard' };

const COMPANY = [
  { players: 1 },
  { players: 2 },
  ...Strength.options.map((opponent) => ({ players: 2, opponent }) as const),
] as const;

function modeOf(setup: Setup): Mode<Setup> {
  const { rows, columns, players, opponent } = setup;
  const [id, title, summary] = [`${rows}x${columns}`, `${rows}×${columns}`, `${(rows * columns) / 2} pairs`];
  if (opponent) {
    return {
      id: `${id}-${OPPONENT_IDS[opponent]}`,
      title: `${title}, ${OPPONENTS[opponent]} computer`,
      summary,
      setup,
    };
  }
  return players === 1
    ? { id, title, summary, setup, table: id }
    : { id: `${id}-duel`, title: `${title}, two players`, summary, setup };
}

export const memoryDescriptor: Descriptor<Setup> = {
  id: 'memory',
  title: 'Memory',
  tagline: 'Turn the cards, find the pairs',
  command: 'playMemory',
  hasChooser: true,
  tableSize: 5,
  controls: {
    left: { label: 'Left', keys: ['ArrowLeft'], pad: PAD_DIRECTIONS.left, repeats: true },
    right: { label: 'Right', keys: ['ArrowRight'], pad: PAD_DIRECTIONS.right, repeats: true },
    up: { label: 'Up', keys: ['ArrowUp'], pad: PAD_DIRECTIONS.up, repeats: true },
    down: { label: 'Down', keys: ['ArrowDown'], pad: PAD_DIRECTIONS.down, repeats: true },
    turn: { label: 'Turn the card', keys: ['Enter', 'Space'], pad: ['PadA'] },
  },
  settings: [CARD_BACK],
  modes: () => COMPANY.flatMap((company) => SIZES.map((size) => modeOf({ ...size, ...company }))),
  challenge: () => ({ rows: 4, columns: 6, players: 1 }),
  week: ['4x4', '4x5', '4x6', '4x6', '6x6', '4x5', '4x6'],
  titleOf: (setup) => modeOf(setup).title,
  goalOf: ({ rows, columns, players }) =>
    players === 1 ? `Find all ${(rows * columns) / 2} pairs as fast as you can.` : 'Find the most pairs.',
  rankingOf: () => ['fewest ticks'],
};
