import { signal } from '@preact/signals';
import { ticksIn } from '../../../src/contract/time';
import type { Timing } from '../../kit/timing';

const RESUME_MS = 720;
const RACE_MS = 900;

/** The moment before a real-time run's clock starts. A move cuts it short, except at the start of a race. */
export class CountIn {
  readonly kind = signal<'resume' | 'race' | undefined>(undefined);
  /** When each control that is being held for the start of a race went down. */
  private readonly heldSince = new Map<string, number>();
  private cancel?: () => void;

  constructor(private readonly timing: Timing) {}

  /** `start` is given each control that is held, with the ticks that it has been held for. */
  begin(kind: 'resume' | 'race', start: (held: [control: string, ticks: number][]) => void): void {
    this.kind.value = kind;
    this.cancel = this.timing.after(kind === 'race' ? RACE_MS : RESUME_MS, () =>
      start([...this.heldSince].map(([control, since]) => [control, ticksIn(this.timing.now() - since)])),
    );
  }

  note(control: string, down: boolean): void {
    if (down) this.heldSince.set(control, this.timing.now());
    else this.heldSince.delete(control);
  }

  end(): void {
    this.cancel?.();
    this.heldSince.clear();
    this.kind.value = undefined;
  }
}
