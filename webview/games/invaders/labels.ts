import { SPECIES } from '../../../src/games/invaders/bugs';
import { MAX_MULTIPLIER } from '../../../src/games/invaders/combo';
import { POWERS, type Power } from '../../../src/games/invaders/state';
import { range } from '../../../src/primitives/lists';
import { t } from '../../../src/primitives/words';
import { GIFTS } from './names';

/** Words on the field. `size` is in field units. */
export interface Label {
  readonly text: string;
  readonly size: number;
}

export const DODGED: Label = { text: '±1', size: 11 };
export const CAUGHT: Label = { text: t('Caught!'), size: 16 };
export const LIFE_LOST: Label = { text: t('−1 life'), size: 16 };

export function pointsLabel(points: number, size = 13): Label {
  return { text: `+${points}`, size };
}

export function giftLabel(power: Power): Label {
  return { text: GIFTS[power].name, size: 15 };
}

/** The digits of the number on a bug's shield. */
export const DIGIT_LABELS: readonly Label[] = range(10).map((digit) => ({ text: String(digit), size: 11 }));

const MULTIPLIERS = range(MAX_MULTIPLIER).map((step) => step + 1);

/** The combo multiplier's labels, from ×1 up. */
export const MULTIPLIER_LABELS: readonly Label[] = MULTIPLIERS.map((times) => ({
  text: `×${times}`,
  size: 18,
}));

/** Rendering text is slow, so these labels are prepared before play. */
export const COMMON_LABELS: readonly Label[] = [
  DODGED,
  CAUGHT,
  LIFE_LOST,
  ...MULTIPLIER_LABELS,
  ...DIGIT_LABELS,
  ...POWERS.map(giftLabel),
  ...Object.values(SPECIES).flatMap(({ points }) => MULTIPLIERS.map((times) => pointsLabel(points * times))),
];
