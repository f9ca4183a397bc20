import type { Descriptor } from '../../contract/descriptor';
import { Setup, State } from './state';

export const invadersDescriptor: Descriptor<Setup, State> = {
  id: 'invaders',
  title: 'Bug Invaders',
  tagline: 'One keyboard against the bugs',
  command: 'playInvaders',
  tableSize: 10,
  controls: {
    left: { label: 'Move left', keys: ['ArrowLeft', 'KeyA'] },
    right: { label: 'Move right', keys: ['ArrowRight', 'KeyD'] },
    fire: { label: 'Fire', keys: ['Space'] },
  },
  settings: [],
  setupSchema: Setup,
  stateSchema: State,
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
  ],
  challenge: () => ({ title: 'Endless', setup: { mode: 'endless' } }),
};
