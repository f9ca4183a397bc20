import type { Control } from '../../contract/descriptor';
import { GHOST, NEXT } from './settings';

/** The keys that mean the same in Tetris and Custom Tetris. */
export const SHARED_CONTROLS = {
  hardDrop: { label: 'Hard drop', keys: ['Space'] },
  clockwise: { label: 'Turn clockwise', keys: ['KeyX'] },
  anticlockwise: { label: 'Turn anticlockwise', keys: ['KeyZ'] },
  halfTurn: { label: 'Half turn', keys: ['KeyV'] },
  hold: { label: 'Hold', keys: ['KeyC'] },
  undo: { label: 'Undo, in Zen and in puzzles', keys: ['KeyU', 'Backspace'], repeats: true },
  ghost: { label: 'Ghost piece on or off', keys: ['KeyG'], toggles: GHOST },
  next: { label: 'Next pieces on or off', keys: ['KeyN'], toggles: NEXT },
} satisfies Record<string, Control>;
