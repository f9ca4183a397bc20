import type { Hint } from '../../kit/game-view';

export const HINTS: readonly Hint[] = [
  { label: 'Move', hands: [['left', 'right']], mouse: 'Point', touch: 'Drag', isTaught: true },
  { label: 'Fire', hands: [['fire']], mouse: 'Press', touch: 'Press', isTaught: true },
];
