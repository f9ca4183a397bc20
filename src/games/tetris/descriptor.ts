import type { Descriptor, Mode } from '../../contract/descriptor';
import { valueOf } from '../../contract/setting';
import { SHARED_CONTROLS } from '../blocks/controls';
import { SHARED_SETTINGS, START_LEVEL } from '../blocks/settings';
import { TetrisSetup } from '../blocks/setup';
import { State } from '../blocks/state';

function mode(id: TetrisSetup['mode'], title: string, summary: string, firstLevel = 1): Mode<TetrisSetup> {
  return { id, title, summary, setup: { mode: id, firstLevel }, table: id };
}

const ULTRA = mode('ultra', 'Ultra', 'Score all you can in two minutes');

export const tetrisDescriptor: Descriptor<TetrisSetup, State> = {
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
  setupSchema: TetrisSetup,
  stateSchema: State,
  modes: ({ settings }) => [
    mode('marathon', 'Marathon', 'Endless, and faster every 10 lines', valueOf(settings, START_LEVEL)),
    mode('classic', 'Classic', 'No hold, no kicks, no second chances'),
    mode('sprint', 'Sprint', 'Clear 40 lines against the clock'),
    ULTRA,
  ],
  challenge: () => ({ title: ULTRA.title, setup: ULTRA.setup }),
};
