import type { Descriptor, Mode } from '../../contract/descriptor';
import { PAD_DIRECTIONS } from '../../contract/pad';
import { valueOf } from '../../contract/setting';
import { dayNumber } from '../../primitives/dates';
import { range } from '../../primitives/lists';
import { capitalised } from '../../primitives/text';
import { decimal, percent, t } from '../../primitives/words';
import { SHARED_CONTROLS } from '../blocks/controls';
import { SPRINT_LINES } from '../blocks/rules';
import { SHARED_SETTINGS, START_LEVEL, ZEN_GRAVITY } from '../blocks/settings';
import { Strength, type TetrisSetup } from '../blocks/setup';
import { LESSONS } from './lessons';

const OPPONENTS: Readonly<Record<Strength, string>> = {
  1: 'Easy',
  2: 'Fair',
  3: 'Hard',
  4: 'Fierce',
  5: 'Master',
};
const OPPONENT_IDS: Readonly<Record<Strength, string>> = {
  1: 'easy',
  2: 'fair',
  3: 'hard',
  4: 'fierce',
  5: 'master',
};

function idOf(setup: TetrisSetup): string {
  if (setup.mode === 'versus') return `versus-${OPPONENT_IDS[setup.strength]}`;
  return 'lines' in setup && setup.lines !== undefined ? `${setup.mode}-${setup.lines}` : setup.mode;
}

/** What tells a mode from the others of its family. */
function optionOf(setup: TetrisSetup): string | undefined {
  if (setup.mode === 'versus') return OPPONENTS[setup.strength];
  return setup.mode === 'sprint' || setup.mode === 'dig' ? String(setup.lines ?? SPRINT_LINES) : undefined;
}

function titleOf(setup: TetrisSetup): string {
  return [capitalised(setup.mode), optionOf(setup)].join(' ').trim();
}

function goalOf(setup: TetrisSetup): string {
  if (setup.mode === 'sprint') return `Clear ${setup.lines ?? SPRINT_LINES} lines as fast as you can.`;
  if (setup.mode === 'dig') return `Clear ${setup.lines} grey rows as fast as you can.`;
  if (setup.mode === 'finesse') return t('Put each piece on its target with the fewest keys.');
  if (setup.mode === 'versus') return 'Clear lines to fill the computer’s well before it fills yours.';
  if (setup.firstLevel > 1)
    return t('Clear lines for as long as you can, from level {level}.', { level: setup.firstLevel });
  return setup.mode === 'ultra' ? 'Score all you can in two minutes.' : 'Clear lines for as long as you can.';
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
    family: option === undefined ? undefined : { title: capitalised(setup.mode), option, isUsual },
  };
}

const firstLevel = 1;
const SPRINTS = [{ lines: 20 }, {}, { lines: 100 }];
const DIGS = [10, 18, 100];

export const tetrisDescriptor: Descriptor<TetrisSetup> = {
  id: 'tetris',
  title: 'Tetris',
  tagline: 'Stack the pieces, clear the lines',
  command: 'playTetris',
  tableSize: 10,
  controls: {
    left: { label: 'Move left', keys: ['ArrowLeft'], pad: PAD_DIRECTIONS.left },
    right: { label: 'Move right', keys: ['ArrowRight'], pad: PAD_DIRECTIONS.right },
    softDrop: { label: 'Soft drop', keys: ['ArrowDown'], pad: PAD_DIRECTIONS.down },
    ...SHARED_CONTROLS,
    hardDrop: { ...SHARED_CONTROLS.hardDrop, pad: ['PadUp'] },
    halfTurn: { ...SHARED_CONTROLS.halfTurn, pad: ['PadX'] },
    clockwise: { ...SHARED_CONTROLS.clockwise, keys: ['ArrowUp', 'KeyX'] },
    advise: { label: t('Master’s move on or off, in Zen'), keys: ['KeyH'], pad: ['PadLT'] },
  },
  settings: [START_LEVEL, ZEN_GRAVITY, ...SHARED_SETTINGS],
  lessons: LESSONS,
  charts: [
    { key: 'pace', title: t('Pieces/s'), sign: 1, format: (hundredths) => decimal(hundredths / 100) },
    { key: 'faults', title: t('Finesse faults'), sign: -1, format: (share) => percent(share / 100) },
  ],
  modes: ({ settings }) => [
    mode(
      { mode: 'marathon', firstLevel: valueOf(settings, START_LEVEL) },
      'Endless, and faster every 10 lines',
    ),
    mode({ mode: 'classic', firstLevel }, 'No hold, no kicks, no second chances'),
    ...SPRINTS.map((length) => mode({ mode: 'sprint', firstLevel, ...length }, 'Race to clear lines')),
    mode({ mode: 'ultra', firstLevel }, 'Score all you can in two minutes'),
    ...DIGS.map((lines) => mode({ mode: 'dig', firstLevel, lines }, 'Race to the floor')),
    ...Strength.options.map((strength) => mode({ mode: 'versus', firstLevel, strength }, 'The computer')),
    mode({ mode: 'zen', firstLevel }, 'No clock, no losing, and undo'),
    mode({ mode: 'finesse', firstLevel }, t('A drill: each piece in the fewest keys')),
  ],
  challenge: () => ({ mode: 'ultra', firstLevel }),
  week: ['sprint-20', 'ultra', 'sprint', 'dig-18', 'marathon-12', 'dig-10', 'ultra'],
  earlierDaily: (day) => (dayNumber(day) % 2 === 0 ? 'ultra' : 'sprint'),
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
};
