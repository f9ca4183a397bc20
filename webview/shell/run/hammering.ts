import { signal } from '@preact/signals';

const CALM_AFTER_MS = 600;

/** True from a stop that the player did not ask for until their fingers have noticed it. */
export const hammering = signal(false);

let timer: number | undefined;

export function guardAgainstHammering(): void {
  hammering.value = true;
  clearTimeout(timer);
  timer = setTimeout(() => (hammering.value = false), CALM_AFTER_MS);
}
