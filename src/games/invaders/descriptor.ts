import type { Descriptor } from '../../contract/descriptor';
import { PAD_DIRECTIONS } from '../../contract/pad';
import { capitalised } from '../../primitives/text';
import type { Setup } from './state';

export const invadersDescriptor: Descriptor<Setup> = {
  id: 'invaders',
  title: 'Bug Invaders',
  tagline: 'One keyboard against the bugs',
  command: 'playInvaders',
  tableSize: 10,
  levelName: 'Wave',
  controls: {
    left: { label: 'Move left', keys: ['ArrowLeft', 'KeyA'], pad: PAD_DIRECTIONS.left },
    right: { label: 'Move right', keys: ['ArrowRight', 'KeyD'], pad: PAD_DIRECTIONS.right },
    // Some keyboards cannot report Space together with two arrows.
    fire: { label: 'Fire', keys: ['Space', 'KeyZ'], pad: ['PadA', 'PadB', 'PadX', 'PadRT'] },
  },
  settings: [],
  modes: () => [
    {
      id: 'classic',
      title: 'Classic',
      summary: 'Reach 150, then beat the Boss Bug',
      setup: { mode: 'classic' },
      table: 'classic',
    },
    {
      id: 'endless',
      title: 'Endless',
      summary: 'Rising waves, power-ups and combos',
      setup: { mode: 'endless' },
      table: 'endless',
    },
    {
      id: 'refactor',
      title: 'Refactor',
      summary: 'Pick one of three upgrades after each wave',
      setup: { mode: 'refactor' },
      table: 'refactor',
    },
  ],
  challenge: () => ({ mode: 'endless' }),
  week: ['classic', 'classic', 'refactor', 'refactor', 'endless', 'classic', 'refactor'],
  titleOf: ({ mode }) => capitalised(mode),
  goalOf: ({ mode }) =>
    mode === 'classic'
      ? 'Score 150, then beat the Boss Bug.'
      : 'Squash all the bugs you can. Each that gets past costs a life.',
  rankingOf: ({ mode }) =>
    mode === 'classic' ? ['most lives', 'fewest ticks', 'most score'] : ['most score'],
};
