import { useContext, useMemo } from 'preact/hooks';
import { type Shape, STANDARD_SHAPE_NAMES } from '../../../src/games/blocks/definition';
import { MARKS, PALETTE } from '../../../src/games/blocks/settings';
import { itemAt } from '../../../src/primitives/lists';
import { PreferencesContext } from '../../kit/preferences';
import type { Hue } from '../../kit/theme';

/** Blocks are drawn, on a canvas and in SVG alike, in a square of this many units. */
export const BLOCK_UNITS = 12;
export const BLOCK_PATH = 'M2.2.7h7.6q1.5 0 1.5 1.5v7.6q0 1.5-1.5 1.5H2.2Q.7 11.3.7 9.8V2.2Q.7.7 2.2.7z';
export const STAR_PATH = 'M6 1.4l1.4 3 3.2.4-2.4 2.2.6 3.2L6 8.7 3.2 10.2l.6-3.2-2.4-2.2 3.2-.4z';
export const STAR_FILL = '#fff';
export const STAR_EDGE = '#1c1c1c';
export const MARK_WIDTH = 1.3;
export const MARK_OPACITY = 0.6;

// By a shape's number in its run. The first seven have theme colours, in the manifest.
const HUES: readonly Hue[] = ['blue', 'pink', 'orange', 'teal', 'purple', 'yellow', 'green', 'red'];
const MARK_PATHS = [
  'M3.8 6h4.4',
  'M4.1 4.1h3.8v3.8H4.1z',
  'M3.8 7.2L6 4.6l2.2 2.6',
  'M4.2 7.8l3.6-3.6',
  'M4.2 4.2l3.6 3.6',
  'M5.4 6a.6.6 0 1 0 1.2 0a.6.6 0 1 0-1.2 0',
  'M4.4 4v3.6H8',
  'M6 3.8v4.4M3.8 6h4.4',
  'M3.9 6a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0-4.2 0',
  'M4.8 4v4M7.2 4v4',
  'M4.2 4.2l3.6 3.6m0-3.6L4.2 7.8',
  'M6 3.6L8.4 6 6 8.4 3.6 6z',
  'M3.8 4.8L6 7.4l2.2-2.6',
  'M4 4.8h4M4 7.2h4',
  'M6 3.8v4.4',
  'M4 4h.1M8 4h-.1M4 8h.1M8 8h-.1',
  'M4 6h.1M8 6h-.1',
  'M4 4.4h4M6 4.4V8',
  'M7.2 3.8L4.6 6l2.6 2.2',
];

function hueOf(number: number): Hue {
  return itemAt(HUES, number % HUES.length);
}

/** A line drawn on each block, so that shapes differ without colour. */
export function markOf(number: number): string {
  return itemAt(MARK_PATHS, number % MARK_PATHS.length);
}

/** What the player has chosen of how pieces look. */
export interface Look {
  readonly palette: typeof PALETTE.default;
  readonly hasMarks: boolean;
}

/** A page with no settings, such as the pack editor, gets the usual look. */
export function useLook(): Look {
  const preferences = useContext(PreferencesContext);
  const [palette, hasMarks] = [preferences?.get(PALETTE) ?? PALETTE.default, preferences?.get(MARKS) ?? true];
  return useMemo(() => ({ palette, hasMarks }), [palette, hasMarks]);
}

/** The CSS variable that colours a shape with no colour of its own. */
export function colorVariable(number: number, palette: Look['palette']): string {
  const name = STANDARD_SHAPE_NAMES[number];
  if (name === undefined) return `--arcade-${hueOf(number)}`;
  return `--vscode-breakArcade-${palette === 'familiar' ? 'familiarPiece' : 'piece'}${name}`;
}

/** The CSS colour of the shape with this number: its own, or else one of the palette. */
export function colorOf({ color }: Pick<Shape, 'color'>, number: number, palette = PALETTE.default): string {
  return color ?? `var(${colorVariable(number, palette)})`;
}

/** Black or white, whichever shows on a "#rrggbb" colour that a player chose. */
export function inkOn(color: string): string {
  const channel = (at: number): number => parseInt(color.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.6 * channel(3) + 0.1 * channel(5) > 110 ? '#000' : '#fff';
}
