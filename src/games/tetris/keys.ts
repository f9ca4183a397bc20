import type { Draft } from './draft';
import type { Hand, Keys, State } from './state';

const NOTHING_HELD: Keys = { sideways: [], ticksToRepeat: 0, softFall: null };
export const NO_KEYS: State['keys'] = [NOTHING_HELD, NOTHING_HELD];

export function changeKeys(draft: Draft, hand: Hand, change: Partial<Keys>): void {
  const [first, second] = draft.keys;
  draft.keys = hand === 0 ? [{ ...first, ...change }, second] : [first, { ...second, ...change }];
}
