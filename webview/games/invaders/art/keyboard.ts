import { range } from '../../../../src/primitives/lists';
import { mix, type Theme } from '../../../kit/theme';
import { box, colorsOf, DARK, faded, line, patch, solid, WHITE, type Drawing } from './shapes';

const CASE = '#454c5e';
const CAP = '#f1f3f8';
const CAP_SIDE = '#a9b1c4';
const KEY_PITCH = 6;

/** The shots spell DEBUG. */
export const LETTERS = [
  'M-2 -3.8h1.4a2.8 2.8 0 0 1 0 5.6h-1.4z',
  'M2 -3.8h-3.8v5.6h3.8M-1.8 -1h3',
  'M-1.8 -1h2.4a1.4 1.4 0 0 1 0 2.8h-2.4v-5.6h2a1.4 1.4 0 0 1 0 2.8',
  'M-2.1 -3.8v3.5a2.1 2.1 0 0 0 4.2 0v-3.5',
  'M1.8 -3.2a2.7 2.9 0 1 0 .6 3.6v-1.2h-1.8',
] as const;

/** `column` and `span` are in keys, from the left edge. */
function key(row: number, column: number, span = 1): string {
  return box(-29.5 + column * KEY_PITCH, -11 + row * 5.6, span * KEY_PITCH - 1.1, 4.5, 1);
}

function keys(row: number, firstColumn: number, count: number): string {
  return range(count)
    .map((index) => key(row, firstColumn + index))
    .join('');
}

/** Its arrow keys and space bar light up with the player's own, and its cable trails behind. */
export function keyboardDrawing(theme: Theme, heading = 0, firing = false): Drawing {
  const edge = theme.highContrast ? theme.foreground : theme.light ? DARK : CAP_SIDE;
  const lit = (isDown: boolean): string => (isDown ? colorsOf(theme, 'yellow').main : CAP);
  const shapes = [
    line(`M0 14C0 24 ${7 - heading * 12} 18 ${3 - heading * 20} 41`, theme.palette.gray, 1.8),
    solid(box(-32.5, -13.5, 65, 29, 4), mix(CASE, DARK, 0.5), edge, 1.1),
    patch(box(-31.9, -12.9, 63.8, 25.4, 3.4), CASE),
    patch(keys(0, 1, 9) + keys(1, 1.5, 7) + keys(2, 2, 6), CAP),
    patch(key(1, 0, 1.5) + key(2, 0, 2) + key(2, 8, 2) + keys(3, 0, 2), CAP_SIDE),
    patch(key(0, 0), colorsOf(theme, 'red').main),
    patch(key(1, 8.5, 1.5), colorsOf(theme, 'blue').main),
    patch(key(3, 2, 6), lit(firing)),
    patch(key(3, 8), lit(heading < 0)),
    patch(key(3, 9), lit(heading > 0)),
  ];
  return { width: 68, height: 84, shapes };
}

export function keyCapDrawing(theme: Theme, letter: string): Drawing {
  const shapes = [
    solid(box(-7.5, -7.5, 15, 15, 3), CAP_SIDE, theme.highContrast ? theme.foreground : DARK, 1),
    patch(box(-5.6, -6.6, 11.2, 11.2, 2), WHITE),
    line(letter, DARK, 1.3),
  ];
  return { width: 18, height: 18, shapes };
}

export function shotDrawing(theme: Theme, letter: string): Drawing {
  const shapes = [
    patch('M-6 5L0 27L6 5z', faded(theme.palette.blue, 0.25)),
    patch('M-3.5 5L0 18L3.5 5z', faded(theme.palette.blue, 0.45)),
    ...keyCapDrawing(theme, letter).shapes,
  ];
  return { width: 18, height: 56, shapes };
}
