import type { JSX } from 'preact';
import { clamp } from '../../src/primitives/numbers';

/** A bar that repeats what the words beside it say. `share` is from 0 to 1. */
export function Meter({ share }: { readonly share: number }): JSX.Element {
  return (
    <span class="meter" aria-hidden="true" style={{ '--share': `${clamp(0, 100, 100 * share || 0)}%` }} />
  );
}
