import type { NextState } from './next-state';
import type { Hand, Keys } from './state';

export function changeKeys(next: NextState, hand: Hand, change: Partial<Keys>): void {
  const [first, second] = next.keys;
  next.keys = hand === 0 ? [{ ...first, ...change }, second] : [first, { ...second, ...change }];
}
