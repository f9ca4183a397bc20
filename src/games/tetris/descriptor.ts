import type { Descriptor, Mode } from '../../contract/descriptor';
import { valueOf } from '../../contract/setting';
import { dayNumber } from '../../primitives/dates';
import { range } from '../../primitives/lists';
import { capitalised } from '../../primitives/text';
import { SHARED_CONTROLS } from '../blocks/controls';
import { SHARED_SETTINGS, START_LEVEL } from '../blocks/settings';
import type { TetrisSetup } from '../blocks/setup';

function mode(id: TetrisSetup['mode'], summary: string, firstLevel = 1): Mode<TetrisSetup> {
  return { id, title: capitalised(id), summary, setup: { mode: id, firstLevel }, table: id };
}

/** The short ones, in turn. */
const DAILY_MODES = ['ultra', 'sprint'];

export const tetrisDescriptor: Descriptor<TetrisSetup> = {
  id: 'tetris',
  title: 'Tetris',
  tagline: 'Stack the pieces, clear the lines',
  command: 'playTetris',
  tableSize: 10,
  controls: {
    left: { label: 'Move left', keys: ['ArrowLeft'] },
    right: { label: 'Move right', keys: ['ArrowRight'] },
    softDrop: { label: 'Soft drop', keys: ['ArrowDown'] },
    ...SHARED_CONTROLS,
    clockwise: { ...SHARED_CONTROLS.clockwise, keys: ['ArrowUp', 'KeyX'] },
  },
  settings: [...SHARED_SETTINGS, START_LEVEL],
  modes: ({ settings }) => [
    mode('marathon', 'Endless, and faster every 10 lines', valueOf(settings, START_LEVEL)),
    mode('classic', 'No hold, no kicks, no second chances'),
    mode('sprint', 'Clear 40 lines against the clock'),
    mode('ultra', 'Score all you can in two minutes'),
  ],
  challenge: () => ({ mode: 'ultra', firstLevel: 1 }),
  dailyMode: (day) => DAILY_MODES[dayNumber(day) % DAILY_MODES.length],
  variants: ({ id, setup }) =>
    id === 'marathon'
      ? Object.fromEntries(
          range(START_LEVEL.most).map((below) => [
            below === 0 ? id : `${id}-${below + 1}`,
            { ...setup, firstLevel: below + 1 },
          ]),
        )
      : undefined,
  titleOf: (setup) => capitalised(setup.mode),
  rankingOf: (setup) => [setup.mode === 'sprint' ? 'fewest ticks' : 'most score'],
};
