import { computed, signal } from '@preact/signals';
import type { Descriptor } from '../../../src/contract/descriptor';
import type { Setting } from '../../../src/contract/setting';
import { allBindingsOf, controlsFor } from '../../../src/settings/keys';
import type { Preferences } from '../../kit/preferences';
import type { Timing } from '../../kit/timing';
import { device } from '../../kit/controls/device';
import type { HostLink } from '../link/host-link';

const QUIET_PERIOD_MS = 600;
/** A player cannot have reacted to a change in less time than this. */
const REACTION_MS = 100;
/** For this long, the key that resumed a run may turn out to be the start of a word meant for the editor. */
const JUST_RESUMED_MS = 1500;

/**
 * Keeps keys that were meant for the game from pressing something else, such as a dialog that has just interrupted
 * it.
 */
export class InputGuard {
  readonly isUp = signal(false);
  private cancel?: () => void;
  private suppressed = { controls: [] as readonly string[], until: 0 };
  private resumedAt = -Infinity;

  constructor(private readonly timing: Timing) {}

  get hasJustResumed(): boolean {
    return this.timing.now() - this.resumedAt < JUST_RESUMED_MS;
  }

  markResumed(): void {
    this.resumedAt = this.timing.now();
  }

  /** These controls are ignored for a moment, since they were meant for something that has gone. */
  suppress(controls: readonly string[]): void {
    if (controls.length > 0) this.suppressed = { controls, until: this.timing.now() + REACTION_MS };
  }

  isSuppressed(control: string): boolean {
    return this.suppressed.controls.includes(control) && this.timing.now() < this.suppressed.until;
  }

  /** Raises the guard until no key has been pressed for a moment. */
  raise(): void {
    this.isUp.value = true;
    this.cancel?.();
    this.cancel = this.timing.after(QUIET_PERIOD_MS, () => (this.isUp.value = false));
  }
}

/** Turns keys and a gamepad's buttons into a game's controls going down and up. */
export class HeldKeys {
  /** The setting that a key has switched last. */
  readonly switched = signal<{ readonly setting: Setting; readonly code: string } | undefined>(undefined);
  /** Each key keeps the controls that it pressed, so that rebinding it cannot leave one stuck. */
  private readonly held = new Map<string, readonly string[]>();
  private readonly bindings = computed(() => allBindingsOf(this.descriptor, this.preferences.all.value));

  constructor(
    private readonly descriptor: Descriptor,
    private readonly preferences: Preferences,
    private readonly onControl: (control: string, down: boolean, code: string) => void,
  ) {}

  uses(code: string, control?: string): boolean {
    return controlsFor(this.bindings.value, code).some((name) => name === (control ?? name));
  }

  press(code: string, repeat: boolean): void {
    const controls = controlsFor(this.bindings.value, code);
    if (!repeat) this.held.set(code, controls);
    for (const name of controls) {
      const control = this.descriptor.controls[name];
      if (repeat && !control?.repeats) continue;
      if (control?.toggles) this.toggle(control.toggles, code);
      else this.onControl(name, true, code);
    }
  }

  /** Takes over the keys that went down before play began. Gives their controls. */
  takeOver(codes: Iterable<string>): string[] {
    const fresh = [...codes].filter((code) => !this.held.has(code));
    for (const code of fresh) this.held.set(code, controlsFor(this.bindings.value, code));
    return fresh.flatMap((code) => this.held.get(code) ?? []);
  }

  release(code: string): void {
    const controls = this.held.get(code) ?? [];
    this.held.delete(code);
    const stillHeld = [...this.held.values()].flat();
    for (const name of controls) if (!stillHeld.includes(name)) this.onControl(name, false, code);
  }

  releaseAll(): void {
    for (const code of [...this.held.keys()]) this.release(code);
  }

  forget(): void {
    this.held.clear();
  }

  private toggle(setting: Setting, code: string): void {
    this.preferences.toggle(setting);
    this.switched.value = { setting, code };
  }
}

/** Notes which device a game is being played with, so that its next run teaches that one. */
export function rememberDevice(host: Pick<HostLink, 'habits' | 'updateHabit'>, game: string): void {
  const playsWith = device.peek();
  if (host.habits.peek()[game]?.playsWith !== playsWith) host.updateHabit(game, { playsWith });
}
