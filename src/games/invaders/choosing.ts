import { itemAt } from '../../primitives/lists';
import { clamp } from '../../primitives/numbers';
import type { Action, NextStep } from './actions';
import type { Choosing } from './state';
import { GUARD_TICKS } from './upgrades';
import { beginNextWave } from './waves';

export function actOnChoice(step: NextStep, choice: Choosing, action: Action): void {
  if (action.type === 'choose') take(step, choice, action.offer);
  else if (action.type === 'release') return;
  else if (action.key !== 'fire') point(step, choice, action.key === 'left' ? -1 : 1);
  // Someone who is still hammering the fire key has not read the offers.
  else if (choice.guardTicks > 0) step.state.phase = { ...choice, guardTicks: GUARD_TICKS };
  else take(step, choice, choice.cursor);
}

function point({ state, events }: NextStep, choice: Choosing, by: -1 | 1): void {
  const cursor = clamp(0, choice.offers.length - 1, choice.cursor + by);
  state.phase = { ...choice, cursor };
  events.push({ type: 'pointed', upgrade: itemAt(choice.offers, cursor) });
}

function take(step: NextStep, { offers }: Choosing, offer: number): void {
  const { state, events } = step;
  const upgrade = offers[offer];
  if (!upgrade || !state.upgrades) return;
  state.upgrades = { ...state.upgrades, owned: [...state.upgrades.owned, upgrade] };
  state.phase = { name: 'fighting' };
  events.push({ type: 'upgraded', upgrade });
  beginNextWave(step);
}
