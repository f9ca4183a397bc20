import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';

interface StatProps {
  readonly label: string;
  /** The number's `data-hud` name. */
  readonly hud?: string;
  /** A signal updates the text without rendering anything. */
  readonly value: string | number | ReadonlySignal<string | number>;
  readonly outOf?: number;
}

/** A number with its caption. It stays in sight while a run is paused. */
export function Stat({ label, hud, value, outOf }: StatProps): JSX.Element {
  return (
    <div class="stat">
      <span class="stat-label">{label}</span>
      <span class="stat-value" data-hud={hud} data-out-of={outOf}>
        {value}
      </span>
    </div>
  );
}
