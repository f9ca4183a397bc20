import type { BugKind, Power, Upgrade } from '../../../src/games/invaders/state';

export interface Description {
  readonly name: string;
  /** Short enough for a banner. */
  readonly habit: string;
}

export const BUGS: Readonly<Record<BugKind, Description>> = {
  typo: { name: 'Typo', habit: 'falls straight down' },
  offByOne: { name: 'Off-by-one', habit: 'sidesteps the first shot' },
  regression: { name: 'Regression', habit: 'splits into two edge cases' },
  edgeCase: { name: 'Edge case', habit: 'is small and slow' },
  heisenbug: { name: 'Heisenbug', habit: 'fades, and moves while faint' },
  leak: { name: 'Memory leak', habit: 'swells, and takes more shots' },
  race: { name: 'Race condition', habit: 'overtakes all the others' },
};

export const GIFTS: Readonly<Record<Power, Description>> = {
  autocomplete: { name: 'Autocomplete', habit: 'fires twice as fast' },
  fork: { name: 'Fork', habit: 'fires three ways' },
  tryCatch: { name: 'Try/Catch', habit: 'saves the next life' },
  undo: { name: 'Undo', habit: 'gives a life back' },
};

/** `sign` stands for the upgrade where there is no room for its name. */
export const UPGRADE_WORDS: Readonly<Record<Upgrade, Description & { readonly sign: string }>> = {
  hotReload: { sign: 'F5', name: 'Hot Reload', habit: 'fires faster' },
  multithreading: {
    sign: '||',
    name: 'Multithreading',
    habit: 'fires one more shot abreast, a little slower',
  },
  lazyEvaluation: {
    sign: '=>',
    name: 'Lazy Evaluation',
    habit: 'saves up a fan of shots while you hold your fire',
  },
  deepSearch: { sign: '**', name: 'Deep Search', habit: 'takes each shot through one more bug' },
  fuzzyMatch: { sign: '~=', name: 'Fuzzy Match', habit: 'bends shots towards bugs' },
  wildcard: { sign: '.*', name: 'Wildcard', habit: 'makes shots wider' },
  roundTrip: { sign: '<>', name: 'Round Trip', habit: 'sends a miss back down from the top' },
  cascadeDelete: { sign: 'rm', name: 'Cascade Delete', habit: 'spreads a hit to the bugs nearby' },
  rateLimit: { sign: '429', name: 'Rate Limit', habit: 'makes bugs fall slower' },
  vimMotions: { sign: 'hl', name: 'Vim Motions', habit: 'moves you faster' },
  garbageCollector: {
    sign: 'gc',
    name: 'Garbage Collector',
    habit: 'forgives one more escaped bug in each wave',
  },
  techDebt: { sign: '$$', name: 'Tech Debt', habit: 'pays a fifth more, but bugs fall faster' },
};
