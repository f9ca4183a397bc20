import type { Descriptor } from '../contract/descriptor';
import type { Settings } from '../contract/setting';

/** Whatever has keys that can be rebound: a game, or the shell. */
export type KeyOwner = Pick<Descriptor, 'id' | 'controls'>;

/** Physical keys by control. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

export const SHELL_KEYS: KeyOwner = {
  id: 'shell',
  controls: {
    pause: { label: 'Pause', keys: ['KeyP'] },
    mute: { label: 'Mute', keys: ['KeyM'] },
    restart: { label: 'Restart, when paused or over', keys: ['KeyR'] },
  },
};

/** Escape, Tab, the F keys, Ctrl, Cmd and Alt are left out: they belong to the editor. */
export const BINDABLE_KEY =
  /^(Key[A-Z]|Digit\d|Numpad\w+|Arrow(Left|Right|Up|Down)|Shift(Left|Right)|Bracket(Left|Right)|Intl\w+|Page(Up|Down)|Space|Enter|Backspace|Delete|Insert|Home|End|Minus|Equal|Backslash|Semicolon|Quote|Backquote|Comma|Period|Slash)$/;

export function keysSetting({ id }: KeyOwner): string {
  return `keys.${id}`;
}

function isKeyList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((key) => typeof key === 'string' && BINDABLE_KEY.test(key));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The sound part of a keys setting, and a phrase for each thing that is wrong with it. */
export function checkKeys(owner: KeyOwner, value: unknown): { chosen: Bindings; faults: string[] } {
  if (!isObject(value)) return { chosen: {}, faults: ['must be an object of controls and their keys'] };
  const chosen: Record<string, string[]> = {};
  const faults: string[] = [];
  for (const [control, given] of Object.entries(value)) {
    const keys = typeof given === 'string' ? [given] : given;
    if (!Object.hasOwn(owner.controls, control)) {
      faults.push(`has no control "${control}" (there are ${Object.keys(owner.controls).join(', ')})`);
    } else if (isKeyList(keys)) {
      chosen[control] = keys;
    } else {
      faults.push(
        `needs key codes such as "KeyA" or "ArrowLeft" for "${control}", not ${JSON.stringify(given)}`,
      );
    }
  }
  return { chosen, faults };
}

export function chosenKeys(owner: KeyOwner, settings: Settings): Bindings {
  return checkKeys(owner, settings[keysSetting(owner)]).chosen;
}

/** A key that the user gave to one control is no longer another's default, nor is one given to Pause or Mute. */
export function bindingsOf(owner: KeyOwner, settings: Settings): Bindings {
  const chosen = chosenKeys(owner, settings);
  const { pause = [], mute = [] } = chosenKeys(SHELL_KEYS, settings);
  const taken = [...Object.values(chosen).flat(), ...pause, ...mute];
  return Object.fromEntries(
    Object.entries(owner.controls).map(([control, { keys }]) => [
      control,
      chosen[control] ?? keys.filter((key) => !taken.includes(key)),
    ]),
  );
}

/** The user's choices after giving `key` to `control` alone. */
export function rebound(chosen: Bindings, control: string, key: string): Bindings {
  const others = Object.entries(chosen).map(
    ([name, keys]) => [name, keys.filter((held) => held !== key)] as const,
  );
  return { ...Object.fromEntries(others), [control]: [key] };
}

export function controlsFor(bindings: Bindings, key: string): string[] {
  return Object.keys(bindings).filter((control) => bindings[control]?.includes(key));
}
