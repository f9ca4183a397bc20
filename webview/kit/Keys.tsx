import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { bindingsOf, type Bindings, type KeyOwner } from '../../src/settings/keys';
import { usePreferences } from './preferences';

const NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } | null;
}

/** What the user's layout prints on each physical key, where the browser tells. */
const layout = signal<ReadonlyMap<string, string>>(new Map());
(navigator as LayoutSource).keyboard?.getLayoutMap().then(
  (map) => (layout.value = map),
  () => undefined, // Refused inside some frames; the US names stand in.
);

export function keyLabel(code: string): string {
  const printed = layout.value.get(code)?.toUpperCase();
  return printed ?? NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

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
