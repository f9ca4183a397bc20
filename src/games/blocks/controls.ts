import type { Control } from '../../contract/descriptor';
import { GHOST, NEXT } from './settings';

/** The keys that mean the same in Tetris and Custom Tetris. */
export const SHARED_CONTROLS = {
  hardDrop: { label: 'Hard drop', keys: ['Space'] },
  clockwise: { label: 'Turn clockwise', keys: ['KeyX'], pad: ['PadA'] },
  anticlockwise: { label: 'Turn anticlockwise', keys: ['KeyZ'], pad: ['PadB'] },
  halfTurn: { label: 'Half turn', keys: ['KeyV'] },
  hold: { label: 'Hold', keys: ['KeyC'], pad: ['PadLB', 'PadRB'] },
  undo: { label: 'Undo, in Zen and in puzzles', keys: ['KeyU', 'Backspace'], pad: ['PadY'], repeats: true },
  ghost: { label: 'Ghost piece on or off', keys: ['KeyG'], toggles: GHOST },
  next: { label: 'Next pieces on or off', keys: ['KeyN'], toggles: NEXT },
} satisfies Record<string, Control>;
