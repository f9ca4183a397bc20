import { buttonsDown, type PadButton, type PadState } from '../../../src/contract/pad';
import type { Timing } from '../../kit/timing';

const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 100;

export interface PadListener {
  press(button: PadButton, repeat: boolean): void;
  release(button: PadButton): void;
}

/** A gamepad has no events for its buttons, so it is read each frame, for as long as there is one to read. */
export class PadPoller {
  /** When each button that is down next repeats. */
  private readonly down = new Map<PadButton, number>();
  private cancel?: () => void;

  constructor(
    private readonly read: () => readonly PadState[],
    private readonly listener: PadListener,
    private readonly timing: Timing,
  ) {}

  /** A button that is down already, such as the one that woke the gamepad, is not a press. */
  start(): void {
    this.stop();
    for (const button of this.buttons()) this.down.set(button, Infinity);
    this.pollLater();
  }

  stop(): void {
    this.cancel?.();
    this.down.clear();
  }

  private buttons(): PadButton[] {
    return this.read().flatMap((pad) => buttonsDown(pad, (button) => this.down.has(button)));
  }

  private pollLater(): void {
    if (this.read().length > 0) this.cancel = this.timing.nextFrame((now) => this.poll(now));
  }

  private poll(now: number): void {
    this.pollLater();
    const buttons = this.buttons();
    for (const button of this.down.keys())
      if (!buttons.includes(button) && this.down.delete(button)) this.listener.release(button);
    for (const button of buttons) {
      const repeatsAt = this.down.get(button);
      if (repeatsAt !== undefined && now < repeatsAt) continue;
      this.down.set(button, now + (repeatsAt === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
      this.listener.press(button, repeatsAt !== undefined);
    }
  }
}
