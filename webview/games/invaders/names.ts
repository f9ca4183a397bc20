import type { BugKind, Power } from '../../../src/games/invaders/state';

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
