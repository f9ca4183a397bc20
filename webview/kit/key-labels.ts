import { signal } from '@preact/signals';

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

const STASH_KEY = 'key-labels';

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } | null;
}

/** What the user's layout prints on each physical key. Desktop VS Code refuses the browser's map, so key presses teach it too. */
const layout = signal<Readonly<Record<string, string>>>(
  JSON.parse(localStorage.getItem(STASH_KEY) ?? '{}') as Record<string, string>,
);

(navigator as LayoutSource).keyboard?.getLayoutMap().then(
  (map) => (layout.value = { ...layout.value, ...Object.fromEntries(map) }),
  () => undefined,
);

export function learnKey({ code, key, shiftKey }: KeyboardEvent): void {
  if (shiftKey || !/^\S$/u.test(key) || code.startsWith('Numpad') || keyLabel(code) === capOf(key)) return;
  layout.value = { ...layout.value, [code]: key };
  localStorage.setItem(STASH_KEY, JSON.stringify(layout.value));
}

/** The capital of ß is two letters, which no key shows. */
function capOf(key: string): string {
  return key.toUpperCase().length === key.length ? key.toUpperCase() : key;
}

export function keyLabel(code: string): string {
  const printed = layout.value[code];
  return printed
    ? capOf(printed)
    : (NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2'));
}
