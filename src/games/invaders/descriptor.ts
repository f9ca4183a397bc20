import type { Descriptor, Mode, ModeSources, Performance } from '../../contract/descriptor';
import { PAD_DIRECTIONS } from '../../contract/pad';
import { meter } from '../../contract/picture';
import { clamp } from '../../primitives/numbers';
import { t } from '../../primitives/words';
import type { Setup } from './state';
import { FINAL_WAVE, handicapOf, type Tier, TIERS } from './tiers';

const TITLES = { classic: t('Classic'), endless: t('Endless'), refactor: t('Endless Refactor') };

function titleOf(setup: Setup): string {
  return setup.mode === 'tiered' ? t('Refactor {tier}', { tier: setup.tier }) : TITLES[setup.mode];
}

function tierId(tier: number): string {
  return `refactor-${tier}`;
}

function tierMode(tier: Tier, solved: ModeSources['solved']): Mode<Setup> {
  const id = tierId(tier);
  const setup = { mode: 'tiered', tier } as const;
  return {
    id,
    title: titleOf(setup),
    summary:
      tier === 1
        ? t('Beat the Monolith to unlock the next tier')
        : t('+{speed}% bug speed, +{health}% armor', handicapOf(tier)),
    setup,
    table: id,
    family: { title: t('Refactor'), option: String(tier) },
    tier: {
      locked: tier > 1 && !solved.has(tierId(tier - 1)),
      next: tier < TIERS.length ? tierId(tier + 1) : undefined,
    },
  };
}

const PICTURE_LENGTH = 8;
const WAVES_PER_CELL = 3;
/** Classic has no waves. Its cells are filled by the time the boss comes. */
const POINTS_PER_CELL = 20;

/** The lives that a win has left, or else how far the player got before the bugs did. */
function picture({ result }: Performance): string {
  const { lives, level, score = 0 } = result ?? {};
  if (lives) return `👾💥${meter(lives, Math.max(3, lives), '❤️', '🖤')}🏆`;
  const reached = level === undefined ? score / POINTS_PER_CELL : level / WAVES_PER_CELL;
  const cleared = clamp(0, PICTURE_LENGTH + 1, Math.floor(reached));
  return `${'🟩'.repeat(cleared)}💥${'👾'.repeat(Math.max(0, PICTURE_LENGTH - 1 - cleared))}`;
}

export const invadersDescriptor: Descriptor<Setup> = {
  id: 'invaders',
  title: t('Bug Invaders'),
  tagline: t('One keyboard against the bugs'),
  command: 'playInvaders',
  tableSize: 10,
  levelName: t('Wave'),
  controls: {
    left: { label: t('Move left'), keys: ['ArrowLeft', 'KeyA'], pad: PAD_DIRECTIONS.left },
    right: { label: t('Move right'), keys: ['ArrowRight', 'KeyD'], pad: PAD_DIRECTIONS.right },
    // Some keyboards cannot report Space together with two arrows.
    fire: { label: t('Fire'), keys: ['Space', 'KeyZ'], pad: ['PadA', 'PadB', 'PadX', 'PadRT'] },
  },
  settings: [],
  modes: ({ solved }) => [
    {
      id: 'classic',
      title: TITLES.classic,
      summary: t('Score 150, then beat the Boss Bug'),
      setup: { mode: 'classic' },
      table: 'classic',
    },
    {
      id: 'endless',
      title: TITLES.endless,
      summary: t('Ever-faster waves, power-ups, and combos'),
      setup: { mode: 'endless' },
      table: 'endless',
    },
    ...TIERS.map((tier) => tierMode(tier, solved)),
    {
      id: 'refactor',
      title: TITLES.refactor,
      summary: t('Upgrades and waves, with no final boss'),
      setup: { mode: 'refactor' },
      table: 'refactor',
    },
  ],
  challenge: () => ({ mode: 'endless' }),
  titleOf,
  goalOf: ({ mode }) =>
    mode === 'classic'
      ? t('Score 150, then beat the Boss Bug.')
      : mode === 'tiered'
        ? t('Stack upgrades, then beat the Monolith in wave {wave}.', { wave: FINAL_WAVE })
        : t('Squash as many bugs as you can. Each one that gets past you costs a life.'),
  rankingOf: ({ mode }) =>
    mode === 'classic'
      ? ['most lives', 'fewest ticks', 'most score']
      : mode === 'tiered'
        ? ['most lives', 'most score']
        : ['most score'],
  picture,
};
