import { Dice, seeded } from '../../contract/random';
import { ticksIn } from '../../contract/time';
import { SET_NAMES, SETS } from './sets';
import { ENDLESS_UPGRADES, type NextStep, type State, type Upgrade } from './state';

const OFFERS = 3;
export const GUARD_TICKS = ticksIn(400);

/** Offers have their own random stream, so that a seed brings the same bugs whatever is chosen. */
export function noUpgrades(seed: number): State['upgrades'] {
  return { random: seeded(seed, 1), owned: [], lastFiredAt: 0, swept: 0 };
}

export function maxLevelOf(upgrade: Upgrade): number {
  return upgrade === 'roundTrip' ? 1 : 3;
}

export function timesTaken(owned: readonly Upgrade[], upgrade: Upgrade): number {
  return owned.filter((each) => each === upgrade).length;
}

/** How many times an upgrade was taken. It is 0 in modes without upgrades, so rules need no mode check. */
export function levelOf({ upgrades }: Pick<State, 'upgrades'>, upgrade: Upgrade): number {
  return upgrades ? timesTaken(upgrades.owned, upgrade) : 0;
}

/** The upgrades that can still be taken, shuffled. Refactor has one from each set, so that any build can grow. */
function candidatesFor(state: State, dice: Dice): Upgrade[] {
  const isAvailable = (upgrade: Upgrade): boolean => levelOf(state, upgrade) < maxLevelOf(upgrade);
  if (state.mode !== 'tiered') return dice.shuffled(ENDLESS_UPGRADES).filter(isAvailable);
  return dice
    .shuffled(SET_NAMES)
    .map((set) => dice.shuffled(SETS[set].upgrades).find(isAvailable))
    .filter((upgrade) => upgrade !== undefined);
}

/** Stops the fight for a choice, if there is anything to choose. */
export function offerUpgrades({ state, events }: NextStep): boolean {
  if (!state.upgrades) return false;
  const dice = new Dice(state.upgrades.random);
  const offers = candidatesFor(state, dice).slice(0, OFFERS);
  state.upgrades = { ...state.upgrades, random: dice.save(), swept: 0 };
  if (offers.length === 0) return false;
  state.phase = { name: 'choosing', offers, cursor: Math.floor(offers.length / 2), guardTicks: GUARD_TICKS };
  state.shots = [];
  events.push({ type: 'offered', offers });
  return true;
}
