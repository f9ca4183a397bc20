import { hasLanded } from './piece';
import { hasGravity, MILLITICKS_PER_TICK, rulesAt } from './rules';
import type { State } from './state';

/** Gravity is all that counts the ticks: no rival, obstacle, held key or lock delay does. */
function fallsFreely(state: State): boolean {
  return (
    state.phase.name === 'falling' &&
    hasGravity(state) &&
    !state.rival &&
    rulesAt(state).obstacles === 0 &&
    state.keys.every(({ sideways, softFall }) => sideways.length === 0 && softFall === null) &&
    !state.pieces.some((piece) => hasLanded(state, piece))
  );
}

export function coast(state: State, ticks: number): State | undefined {
  if (!fallsFreely(state)) return undefined;
  return { ...state, ticks: state.ticks + ticks, fall: state.fall + ticks * MILLITICKS_PER_TICK };
}
