import { computed, signal } from '@preact/signals';
import type { Descriptor } from '../../../src/contract/descriptor';
import type { Setting } from '../../../src/contract/setting';
import { allBindingsOf, controlsFor } from '../../../src/settings/keys';
import type { Preferences } from '../../kit/preferences';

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
    private readonly tell: (control: string, down: boolean, code: string) => void,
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
      else this.tell(name, true, code);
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
    for (const name of controls) if (!stillHeld.includes(name)) this.tell(name, false, code);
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
