/** Refactor's last wave, in which the Monolith comes. */
export const FINAL_WAVE = 12;
export const TIERS = [1, 2, 3, 4, 5] as const;
export type Tier = (typeof TIERS)[number];

/** How much harder a tier is than the first, in percent: the bugs' speed, and their armor and the bosses' health. */
export function handicapOf(tier: number): Readonly<Record<'speed' | 'health', number>> {
  return { speed: 15 * (tier - 1), health: 40 * (tier - 1) };
}
