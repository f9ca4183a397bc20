import { signal } from '@preact/signals';
import type { Timing } from '../../kit/timing';

const CALM_AFTER_MS = 600;

/** Keeps a player's busy fingers from pressing whatever appears when a game stops unasked. */
export class HammerGuard {
  readonly isUp = signal(false);
  private cancel?: () => void;

  constructor(private readonly timing: Timing) {}

  /** It stays up until the keys have been still for a moment. */
  raise(): void {
    this.isUp.value = true;
    this.cancel?.();
    this.cancel = this.timing.after(CALM_AFTER_MS, () => (this.isUp.value = false));
  }
}
