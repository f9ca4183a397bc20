import { t, tAs } from '../../../src/primitives/words';
import type { Hint } from '../../kit/game-view';

export const HINTS: readonly Hint[] = [
  {
    label: t('Move'),
    hands: [['left', 'right']],
    mouse: tAs('with the mouse', 'Point'),
    touch: t('Drag'),
    isTaught: true,
  },
  { label: t('Fire'), hands: [['fire']], mouse: t('Press'), touch: t('Press'), isTaught: true },
];
