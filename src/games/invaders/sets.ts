// Each of Refactor's upgrades belongs to a set, and enough picks from one set unlock its bonuses.

import { memoizeWeak } from '../../primitives/once';
import type { Bonus, State, Upgrade } from './state';

export const SET_NAMES = ['concurrency', 'analysis', 'cleanup', 'automation'] as const;
export type SetName = (typeof SET_NAMES)[number];

export const SETS: Readonly<Record<SetName, { upgrades: readonly Upgrade[]; bonuses: readonly Bonus[] }>> = {
  concurrency: {
    upgrades: ['hotReload', 'multithreading', 'vimMotions'],
    bonuses: ['threadPool', 'forkBomb'],
  },
  analysis: { upgrades: ['fuzzyMatch', 'deepSearch', 'strongTyping'], bonuses: ['regex', 'rootCause'] },
  cleanup: {
    upgrades: ['cascadeDelete', 'wildcard', 'garbageCollector'],
    bonuses: ['markAndSweep', 'cleanBuild'],
  },
  automation: { upgrades: ['codingAgent', 'rateLimit', 'techDebt'], bonuses: ['pipeline', 'agentSwarm'] },
};

export const PICKS_PER_BONUS = 3;

export function setOf(upgrade: Upgrade): SetName | undefined {
  return SET_NAMES.find((set) => SETS[set].upgrades.includes(upgrade));
}

/** Taking an upgrade again counts as another pick. */
export function picksIn(owned: readonly Upgrade[], set: SetName): number {
  return owned.filter((upgrade) => setOf(upgrade) === set).length;
}

/** The rules need this for every shot in every tick, so it is cached. */
export const bonusesOf = memoizeWeak((owned: readonly Upgrade[]): readonly Bonus[] =>
  SET_NAMES.flatMap((set) => SETS[set].bonuses.slice(0, Math.floor(picksIn(owned, set) / PICKS_PER_BONUS))),
);

export function hasBonus({ mode, upgrades }: State, bonus: Bonus): boolean {
  return mode === 'tiered' && upgrades !== undefined && bonusesOf(upgrades.owned).includes(bonus);
}

export interface BonusProgress {
  readonly set: SetName;
  readonly bonus: Bonus;
  readonly picks: number;
  readonly needed: number;
}

/** The bonus that taking this upgrade works toward, with that pick counted. A complete set has none. */
export function nextBonus(owned: readonly Upgrade[], upgrade: Upgrade): BonusProgress | undefined {
  const set = setOf(upgrade);
  if (!set) return undefined;
  const picks = picksIn(owned, set);
  const unlocked = Math.floor(picks / PICKS_PER_BONUS);
  const bonus = SETS[set].bonuses[unlocked];
  return bonus && { set, bonus, picks: picks + 1, needed: (unlocked + 1) * PICKS_PER_BONUS };
}
