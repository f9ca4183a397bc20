import type { JSX } from 'preact';
import { type Bindings, bindingsOf, type KeyOwner } from '../../src/settings/keys';
import { keyLabel } from './key-labels';
import { usePreferences } from './preferences';

export function useBindings(owner: KeyOwner): Bindings {
  return bindingsOf(owner, usePreferences().all.value);
}

export function KeyCaps({ codes }: { readonly codes: readonly string[] }): JSX.Element {
  return (
    <span class="keys">
      {codes.map((code) => (
        <kbd key={code}>{keyLabel(code)}</kbd>
      ))}
    </span>
  );
}

interface KeysProps {
  readonly game: KeyOwner;
  readonly controls: readonly string[];
}

/** The first key of each control. */
export function Keys({ game, controls }: KeysProps): JSX.Element {
  const bindings = useBindings(game);
  return <KeyCaps codes={controls.flatMap((control) => bindings[control]?.slice(0, 1) ?? [])} />;
}
