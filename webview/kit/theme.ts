import { signal } from '@preact/signals';
import { verbatim } from '../../src/primitives/words';

export const HUES = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink', 'gray'] as const;
export type Hue = (typeof HUES)[number];

/** The editor's look, for canvases. DOM and SVG use the variables of styles/theme.css directly. */
export interface Theme {
  readonly light: boolean;
  readonly highContrast: boolean;
  readonly reducedMotion: boolean;
  readonly font: string;
  readonly foreground: string;
  readonly field: string;
  readonly grid: string;
  readonly palette: Readonly<Record<Hue, string>>;
  /** Any other CSS variable, such as a theme color from the manifest. */
  variable(name: string): string;
}

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

function readTheme(): Theme {
  const style = getComputedStyle(document.body);
  const color = (name: string): string => style.getPropertyValue(`--arcade-${name}`).trim();
  const has = (name: string): boolean => document.body.classList.contains(`vscode-${name}`);
  return {
    light: has('light') || has('high-contrast-light'),
    highContrast: has('high-contrast') || has('high-contrast-light'),
    reducedMotion: has('reduce-motion') || systemReducesMotion.matches,
    font: style.fontFamily,
    foreground: color('ink'),
    field: color('field'),
    grid: color('grid'),
    palette: Object.fromEntries(HUES.map((hue) => [hue, color(hue)])) as Record<Hue, string>,
    variable: (name) => style.getPropertyValue(name).trim(),
  };
}

export const theme = signal(readTheme());

const sources = (): string =>
  document.body.className + document.documentElement.style.cssText + String(systemReducesMotion.matches);
let lastSources = sources();

function refresh(): void {
  if (sources() !== lastSources) {
    lastSources = sources();
    theme.value = readTheme();
  }
}

// The editor swaps its classes and variables with no event.
const observer = new MutationObserver(refresh);
observer.observe(document.body, { attributeFilter: ['class'] });
observer.observe(document.documentElement, { attributeFilter: ['style'] });
systemReducesMotion.addEventListener('change', refresh);

/** A color for a canvas: `share` (0 to 1) of `added`, mixed into `base`. */
export function mix(base: string, added: string, share: number): string {
  return verbatim(`color-mix(in srgb, ${base}, ${added} ${Math.round(share * 100)}%)`);
}
