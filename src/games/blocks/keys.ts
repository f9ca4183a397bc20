import type { NextState } from './next-state';
import type { Hand, Keys, State } from './state';

const NOTHING_HELD: Keys = { sideways: [], ticksToRepeat: 0, softFall: null };
export const NO_KEYS: State['keys'] = [NOTHING_HELD, NOTHING_HELD];

export function changeKeys(next: NextState, hand: Hand, change: Partial<Keys>): void {
  const [first, second] = next.keys;
  next.keys = hand === 0 ? [{ ...first, ...change }, second] : [first, { ...second, ...change }];
}
