import { valueOf } from '../../settings/setting';
import type { Control, Descriptor, Mode } from '../descriptor';
import { GHOST, NEXT, SHARED_SETTINGS, START_LEVEL } from './settings';
import { State, TetrisSetup } from './state';

/** The keys that mean the same in Tetris and Custom Tetris. */
export const SHARED_CONTROLS = {
  hardDrop: { label: 'Hard drop', keys: ['Space'] },
  clockwise: { label: 'Turn clockwise', keys: ['KeyX'] },
  anticlockwise: { label: 'Turn anticlockwise', keys: ['KeyZ'] },
  halfTurn: { label: 'Half turn', keys: ['KeyV'] },
  hold: { label: 'Hold', keys: ['KeyC'] },
  ghost: { label: 'Ghost piece on or off', keys: ['KeyG'], toggles: GHOST },
  next: { label: 'Next pieces on or off', keys: ['KeyN'], toggles: NEXT },
} satisfies Record<string, Control>;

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
