import type { Descriptor, Lesson, Mode, Performance } from '../../contract/descriptor';
import { PAD_DIRECTIONS } from '../../contract/pad';
import { valueOf } from '../../contract/setting';
import { range } from '../../primitives/lists';
import { formatDecimal, formatPercent, t, tAs, verbatim } from '../../primitives/words';
import { SPRINT_LINES } from '../blocks/model/rules';
import { SHARED_CONTROLS, SHARED_SETTINGS, START_LEVEL, ZEN_GRAVITY } from '../blocks/model/settings';
import { Strength, type TetrisSetup } from '../blocks/model/setup';
import { clearsPicture, type Palette } from '../blocks/picture';

const puzzles = (names: readonly string[]): Lesson['exercises'] =>
  names.map((name) => ({ game: 'custom-tetris', mode: `built-in/Puzzles/${name}` }));

const LESSONS: readonly Lesson[] = [
  {
    title: t('The basics'),
    words: t('Move, rotate, and drop. Fill a row to clear it.'),
    exercises: puzzles(verbatim(['Step Aside', 'About Turn'])),
  },
  {
    title: t('Holding a piece'),
    words: t('Save a piece for when you need it.'),
    exercises: puzzles(verbatim(['Wait Your Turn'])),
  },
  {
    title: t('Finesse'),
    words: t('Reach any spot in four key presses or fewer.'),
    exercises: [{ game: 'tetris', mode: 'finesse' }],
  },
  {
    title: t('Quads'),
    words: t('Stack flat and keep one column open, so the I can clear four lines.'),
    exercises: puzzles(verbatim(['The Well', 'Keep It Open'])),
  },
  {
    title: t('Tucks'),
    words: t('You can still move a piece after it lands.'),
    exercises: puzzles(verbatim(['Under the Eaves', 'Boot'])),
  },
  {
    title: t('T-spins'),
    words: t('Rotate a T into a slot it can’t drop into.'),
    exercises: puzzles(verbatim(['First Spin', 'Double', 'Triple'])),
  },
  {
    title: t('Perfect clears'),
    words: t('Clear every block from the board.'),
    exercises: puzzles(verbatim(['Clean Sweep', 'Three in a Box'])),
  },
];

const OPPONENTS: Readonly<Record<Strength, string>> = {
  1: t('Easy'),
  2: t('Medium'),
  3: t('Hard'),
  4: t('Expert'),
  5: t('Master'),
};
const OPPONENT_IDS: Readonly<Record<Strength, string>> = {
  1: 'easy',
  2: 'fair',
  3: 'hard',
  4: 'fierce',
  5: 'master',
};

const MODE_TITLES: Readonly<Record<TetrisSetup['mode'], string>> = {
  marathon: t('Marathon'),
  classic: t('Classic'),
  sprint: t('Sprint'),
  ultra: t('Ultra'),
  dig: t('Dig'),
  versus: t('Versus'),
  zen: t('Zen'),
  finesse: t('Finesse'),
};

const ROUNDS_TO_WIN = 3;

function familyOf(setup: TetrisSetup): string {
  return setup.mode === 'versus' && setup.firstTo
    ? t('First to {count}', { count: setup.firstTo })
    : MODE_TITLES[setup.mode];
}

function idOf(setup: TetrisSetup): string {
  if (setup.mode === 'versus') return `${setup.firstTo ? 'match' : 'versus'}-${OPPONENT_IDS[setup.strength]}`;
  return 'lines' in setup && setup.lines !== undefined ? `${setup.mode}-${setup.lines}` : setup.mode;
}

/** What tells a mode from the others of its family. */
function optionOf(setup: TetrisSetup): string | undefined {
  if (setup.mode === 'versus') return OPPONENTS[setup.strength];
  return setup.mode === 'sprint' || setup.mode === 'dig' ? String(setup.lines ?? SPRINT_LINES) : undefined;
}

function titleOf(setup: TetrisSetup): string {
  if (setup.mode === 'versus' && setup.firstTo)
    return t('First to {count} vs. {opponent}', {
      count: setup.firstTo,
      opponent: OPPONENTS[setup.strength],
    });
  return [MODE_TITLES[setup.mode], optionOf(setup)].join(' ').trim();
}

function goalOf(setup: TetrisSetup): string {
  if (setup.mode === 'sprint')
    return t('Clear {lines} lines as fast as you can.', { lines: setup.lines ?? SPRINT_LINES });
  if (setup.mode === 'dig')
    return t('Clear {lines} garbage lines as fast as you can.', { lines: setup.lines });
  if (setup.mode === 'finesse') return t('Place each piece on its target in the fewest key presses.');
  if (setup.mode === 'versus' && setup.firstTo)
    return t('Win {count} rounds before the computer does.', { count: setup.firstTo });
  if (setup.mode === 'versus') return t('Send garbage to top out the computer before it tops you out.');
  if (setup.firstLevel > 1)
    return t('Clear lines for as long as you can, starting at level {level}.', { level: setup.firstLevel });
  return setup.mode === 'ultra'
    ? t('Score as much as you can in two minutes.')
    : t('Clear lines for as long as you can.');
}

function mode(setup: TetrisSetup, summary: string): Mode<TetrisSetup> {
  const option = optionOf(setup);
  const isUsual = setup.mode === 'sprint' && setup.lines === undefined;
  const id = idOf(setup);
  return {
    id,
    title: titleOf(setup),
    summary,
    setup,
    table: setup.mode === 'zen' || setup.mode === 'finesse' ? undefined : id,
    family: option === undefined ? undefined : { title: familyOf(setup), option, isUsual },
  };
}

const firstLevel = 1;
const SPRINTS = [{ lines: 20 }, {}, { lines: 100 }];
const DIGS = [10, 18, 100];

const SQUARES: Palette = {
  spins: '🟪',
  quads: '🟥',
  triples: '🟧',
  doubles: '🟨',
  singles: '🟦',
  score: '🟩',
  blank: '⬜',
};

/** A match shows its rounds: won, lost and not played. */
function pictureOf(performance: Performance): string {
  const { roundsWon, roundsLost = 0 } = performance.measures ?? {};
  if (roundsWon === undefined) return clearsPicture(performance, SQUARES);
  const unplayed = 2 * ROUNDS_TO_WIN - 1 - roundsWon - roundsLost;
  return '✅'.repeat(roundsWon) + '❌'.repeat(roundsLost) + SQUARES.blank.repeat(unplayed);
}

export const tetrisDescriptor: Descriptor<TetrisSetup> = {
  id: 'tetris',
  title: t('Tetris'),
  tagline: t('Stack the pieces, clear the lines'),
  command: 'playTetris',
  tableSize: 10,
  levelName: tAs('of speed, in Tetris', 'Level'),
  controls: {
    left: { label: t('Move left'), keys: ['ArrowLeft'], pad: PAD_DIRECTIONS.left },
    right: { label: t('Move right'), keys: ['ArrowRight'], pad: PAD_DIRECTIONS.right },
    softDrop: { label: t('Soft drop'), keys: ['ArrowDown'], pad: PAD_DIRECTIONS.down },
    ...SHARED_CONTROLS,
    hardDrop: { ...SHARED_CONTROLS.hardDrop, pad: ['PadUp'] },
    halfTurn: { ...SHARED_CONTROLS.halfTurn, pad: ['PadX'] },
    clockwise: { ...SHARED_CONTROLS.clockwise, keys: ['ArrowUp', 'KeyX'] },
    advise: { label: t('Toggle suggested move (Zen)'), keys: ['KeyH'], pad: ['PadLT'] },
  },
  settings: [START_LEVEL, ZEN_GRAVITY, ...SHARED_SETTINGS],
  lessons: LESSONS,
  charts: [
    { key: 'apm', title: t('APM'), sign: 1, format: (tenths) => formatDecimal(tenths / 10, 1) },
    { key: 'pace', title: t('Pieces/s'), sign: 1, format: (hundredths) => formatDecimal(hundredths / 100) },
    { key: 'faults', title: t('Finesse faults'), sign: -1, format: (share) => formatPercent(share / 100) },
  ],
  modes: ({ settings }) => [
    mode(
      { mode: 'marathon', firstLevel: valueOf(settings, START_LEVEL) },
      t('Endless, speeds up every 10 lines'),
    ),
    mode({ mode: 'classic', firstLevel }, t('No hold, no kicks, no second chances')),
    ...SPRINTS.map((length) => mode({ mode: 'sprint', firstLevel, ...length }, t('Race to clear lines'))),
    mode({ mode: 'ultra', firstLevel }, t('Two-minute score attack')),
    ...DIGS.map((lines) => mode({ mode: 'dig', firstLevel, lines }, t('Dig through garbage lines'))),
    ...Strength.options.map((strength) =>
      mode({ mode: 'versus', firstLevel, strength }, t('Battle the computer')),
    ),
    ...Strength.options.map((strength) =>
      mode({ mode: 'versus', firstLevel, strength, firstTo: ROUNDS_TO_WIN }, t('Best of five')),
    ),
    mode({ mode: 'zen', firstLevel }, t('No clock, no game over, free undo')),
    mode({ mode: 'finesse', firstLevel }, t('Drill: use the fewest key presses')),
  ],
  challenge: () => ({ mode: 'ultra', firstLevel }),
  variants: ({ id, setup }) =>
    id === 'marathon'
      ? Object.fromEntries(
          range(START_LEVEL.most).map((below) => [
            below === 0 ? id : `${id}-${below + 1}`,
            { ...setup, firstLevel: below + 1 },
          ]),
        )
      : undefined,
  titleOf,
  goalOf,
  rankingOf: (setup) => [['sprint', 'dig', 'versus'].includes(setup.mode) ? 'fewest ticks' : 'most score'],
  picture: pictureOf,
};
