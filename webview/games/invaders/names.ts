import type { BonusProgress, SetName } from '../../../src/games/invaders/sets';
import type { Bonus, BugKind, Power, Upgrade } from '../../../src/games/invaders/state';
import { t } from '../../../src/primitives/words';

export interface Description {
  readonly name: string;
  /** What it does, in few enough words for a banner. */
  readonly summary: string;
}

export const BUGS: Readonly<Record<BugKind, Description>> = {
  typo: { name: t('Typo'), summary: t('Falls straight down.') },
  offByOne: { name: t('Off-by-one'), summary: t('Dodges the first shot.') },
  regression: { name: t('Regression'), summary: t('Splits into two edge cases.') },
  edgeCase: { name: t('Edge case'), summary: t('Small and slow.') },
  heisenbug: { name: t('Heisenbug'), summary: t('Fades out and moves while faded.') },
  leak: { name: t('Memory leak'), summary: t('Grows and takes more hits.') },
  race: { name: t('Race condition'), summary: t('Outruns all the others.') },
};

export const GIFTS: Readonly<Record<Power, Description>> = {
  autocomplete: { name: t('Autocomplete'), summary: t('Fires twice as fast.') },
  fork: { name: t('Fork'), summary: t('Fires a 3-way spread.') },
  tryCatch: { name: t('Try/Catch'), summary: t('Saves you from losing a life, once.') },
  undo: { name: t('Undo'), summary: t('Restores a life.') },
};

/** `sign` stands for the upgrade where there is no room for its name. */
export const UPGRADE_WORDS: Readonly<Record<Upgrade, Description & { readonly sign: string }>> = {
  hotReload: { sign: 'F5', name: t('Hot Reload'), summary: t('−18% reload time') },
  multithreading: { sign: '||', name: t('Multithreading'), summary: t('+1 parallel shot, +25% reload time') },
  lazyEvaluation: {
    sign: '=>',
    name: t('Lazy Evaluation'),
    summary: t('Stop firing to charge a spread shot'),
  },
  deepSearch: { sign: '**', name: t('Deep Search'), summary: t('Shots pierce 1 more bug') },
  fuzzyMatch: { sign: '~=', name: t('Fuzzy Match'), summary: t('Shots curve toward bugs') },
  wildcard: { sign: '.*', name: t('Wildcard'), summary: t('+57% shot size') },
  roundTrip: { sign: '<>', name: t('Round Trip'), summary: t('Missed shots bounce back') },
  cascadeDelete: { sign: 'rm', name: t('Cascade Delete'), summary: t('Shots deal splash damage') },
  rateLimit: { sign: '429', name: t('Rate Limit'), summary: t('−10% bug speed') },
  vimMotions: { sign: 'hl', name: t('Vim Motions'), summary: t('+30% move speed') },
  garbageCollector: {
    sign: 'gc',
    name: t('Garbage Collector'),
    summary: t('Catches 1 more escaped bug per wave'),
  },
  techDebt: { sign: '$$', name: t('Tech Debt'), summary: t('+20% score, +8% bug speed') },
  strongTyping: { sign: ':T', name: t('Strong Typing'), summary: t('+33% damage') },
  codingAgent: { sign: 'AI', name: t('Coding Agent'), summary: t('+1 agent that fires on its own') },
};

export const SET_TITLES: Readonly<Record<SetName, string>> = {
  concurrency: t('Concurrency'),
  analysis: t('Analysis'),
  cleanup: t('Cleanup'),
  automation: t('Automation'),
};

export const BONUSES: Readonly<Record<Bonus, Description>> = {
  threadPool: { name: t('Thread Pool'), summary: t('+2 angled shots') },
  forkBomb: { name: t('Fork Bomb'), summary: t('×2 fire rate; each kill fires 3 shots') },
  regex: { name: t('Regex'), summary: t('Shots home in on bugs') },
  rootCause: { name: t('Root Cause'), summary: t('×3 damage') },
  markAndSweep: { name: t('Mark and Sweep'), summary: t('Hits everything every 3 seconds') },
  cleanBuild: { name: t('Clean Build'), summary: t('Sweeps every second for ×3 damage and clears errors') },
  pipeline: { name: t('Pipeline'), summary: t('+1 agent') },
  agentSwarm: { name: t('Agent Swarm'), summary: t('+3 agents, ×3 agent fire rate') },
};

export const MONOLITH_PHASES: readonly Description[] = [
  { name: t('The Monolith'), summary: t('Nobody knows how it works.') },
  { name: t('Microservices'), summary: t('Now you have six problems.') },
  { name: t('Distributed Monolith'), summary: t('The worst of both worlds.') },
];

/** For example: "Cleanup 3/3". */
export function progressWords({ set, picks, needed }: BonusProgress): string {
  return `${SET_TITLES[set]} ${picks}/${needed}`;
}
