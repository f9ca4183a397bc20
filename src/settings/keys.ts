import type { Control, Descriptor } from '../contract/descriptor';
import type { Settings } from '../contract/setting';
import { mapValues } from '../primitives/lists';
import { t } from '../primitives/words';

/** Whatever has keys that can be rebound: a game, or the shell. */
export type KeyOwner = Pick<Descriptor, 'id' | 'controls'>;

/** Physical keys by control. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

export const SHELL_KEYS: KeyOwner = {
  id: 'shell',
  controls: {
    pause: { label: t('Pause'), keys: ['KeyP'], pad: ['PadStart'] },
    mute: { label: t('Mute'), keys: ['KeyM'], pad: ['PadSelect'] },
    restart: { label: t('Restart'), keys: ['KeyR'] },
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

/** Returns the valid part of a keys setting, and a sentence for each thing that is wrong with it. */
export function checkKeys(owner: KeyOwner, value: unknown): { chosen: Bindings; faults: string[] } {
  const setting = `breakArcade.${keysSetting(owner)}`;
  if (!isObject(value))
    return {
      chosen: {},
      faults: [t('{setting} must be an object that maps controls to keys.', { setting })],
    };
  const chosen: Record<string, string[]> = {};
  const faults: string[] = [];
  for (const [control, given] of Object.entries(value)) {
    const keys = typeof given === 'string' ? [given] : given;
    if (!Object.hasOwn(owner.controls, control)) {
      faults.push(
        t('{setting} has no control named "{control}" (valid controls: {controls}).', {
          setting,
          control,
          controls: Object.keys(owner.controls).join(', '),
        }),
      );
    } else if (isKeyList(keys)) {
      chosen[control] = keys;
    } else {
      faults.push(
        t('{setting} expects key codes like "KeyA" or "ArrowLeft" for "{control}", not {given}.', {
          setting,
          control,
          given: JSON.stringify(given),
        }),
      );
    }
  }
  return { chosen, faults };
}

function chosenKeys(owner: KeyOwner, settings: Settings): Bindings {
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

/** Like `bindingsOf`, but includes the gamepad's buttons. */
export function allBindingsOf(owner: KeyOwner, settings: Settings): Bindings {
  return mapValues(bindingsOf(owner, settings), (keys, name) => [
    ...keys,
    ...(owner.controls[name]?.pad ?? []),
  ]);
}

/** The shell's keys that work while a game is being played: the game's own come first. */
export function shellKeysIn(game: KeyOwner, settings: Settings): Bindings {
  const taken = Object.values(bindingsOf(game, settings)).flat();
  return mapValues(bindingsOf(SHELL_KEYS, settings), (keys) => keys.filter((key) => !taken.includes(key)));
}

/** The user's choices after giving `key` to `control` alone. A control that would be left with no key gets the one that came free. */
export function rebind(
  owner: KeyOwner,
  settings: Settings,
  control: string,
  key: string,
): { chosen: Bindings; displaced?: string } {
  const before = bindingsOf(owner, settings);
  const chosen = { ...chosenKeys(owner, settings), [control]: [key] };
  const displaced = controlsFor(before, key).find((other) => other !== control);
  if (displaced === undefined) return { chosen };
  const left = (before[displaced] ?? []).filter((held) => held !== key);
  return {
    chosen: { ...chosen, [displaced]: left.length > 0 ? left : (before[control] ?? []).slice(0, 1) },
    displaced,
  };
}

/** A sentence for each control that cannot be used in a game. Where the game has its own of that name, nothing is missing. */
export function keyConflicts(game: KeyOwner, settings: Settings): string[] {
  const unbound = (owner: KeyOwner, bindings: Bindings): [string, Control][] =>
    Object.entries(owner.controls).filter(([name]) => bindings[name]?.length === 0);
  return [
    ...unbound(game, bindingsOf(game, settings)).map(([, { label }]) =>
      t('“{label}” is unbound because another control uses its key.', { label }),
    ),
    ...unbound(SHELL_KEYS, shellKeysIn(game, settings))
      .filter(([name]) => !(name in game.controls))
      .map(([name, { label }]) =>
        name === 'pause'
          ? t('“{label}” is unbound here because this game uses its key. Esc still pauses.', { label })
          : t('“{label}” is unbound here because this game uses its key.', { label }),
      ),
  ];
}

export function controlsFor(bindings: Bindings, key: string): string[] {
  return Object.keys(bindings).filter((control) => bindings[control]?.includes(key));
}
