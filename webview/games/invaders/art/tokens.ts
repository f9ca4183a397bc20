import type { Power } from '../../../../src/games/invaders/state';
import type { Hue, Theme } from '../../../kit/theme';
import { POWER_HUES } from './hues';
import { box, colorsOf, DARK, type Drawing, faded, line, oval, patch, solid, WHITE } from './shapes';

const HEART = 'M0 6.5C-11 -1 -5 -10 0 -3.5C5 -10 11 -1 0 6.5z';

const POWER_SIGNS: Readonly<Record<Power, string>> = {
  autocomplete: 'M-5 -1l5 -5l5 5M-5 5.5l5 -5l5 5',
  fork: 'M0 7v-14M0 4Q-6 2 -6 -4.5M0 4Q6 2 6 -4.5',
  tryCatch: 'M0 -6.5l5.5 2v4q0 5 -5.5 7.5q-5.5 -2.5 -5.5 -7.5v-4z',
  undo: HEART,
};

export function giftDrawing(theme: Theme, power: Power): Drawing {
  const colors = colorsOf(theme, POWER_HUES[power]);
  const shapes = [
    patch(oval(0, 0, 17), faded(colors.main, 0.25)),
    solid(oval(0, 0, 13), colors.main, colors.outline),
    patch(oval(0, 0, 10.5), colors.pale),
    line(POWER_SIGNS[power], DARK, 2),
  ];
  return { width: 36, height: 36, shapes };
}

/** The boss spits error marks. */
export function boltDrawing(theme: Theme): Drawing {
  const colors = colorsOf(theme, 'red');
  const shapes = [
    patch(oval(0, 0, 11), faded(colors.main, 0.3)),
    solid(oval(0, 0, 7), colors.main, theme.light ? colors.outline : WHITE),
    line('M-2.6 -2.6l5.2 5.2m0 -5.2l-5.2 5.2', WHITE, 1.9),
  ];
  return { width: 24, height: 24, shapes };
}

export function heartDrawing(theme: Theme): Drawing {
  const colors = colorsOf(theme, 'red');
  return { width: 16, height: 16, shapes: [solid(HEART, colors.main, colors.limb, 1)] };
}

/** The braces of Try/Catch, around the keyboard. */
export function bracesDrawing(theme: Theme): Drawing {
  const brace = (side: number): string =>
    `M${35 * side} -17q${5 * side} 0 ${5 * side} 6v6q0 5 ${4 * side} 6q${-4 * side} 1 ${-4 * side} 6v6q0 6 ${-5 * side} 6`;
  return { width: 94, height: 44, shapes: [line(brace(-1) + brace(1), theme.palette.teal, 2.6)] };
}

export function shardDrawing(theme: Theme, hue: Hue): Drawing {
  return { width: 10, height: 10, shapes: [patch('M-4 -2.5L2 -4.5L4.5 2L-1.5 4.5z', theme.palette[hue])] };
}

export function ringDrawing(theme: Theme, hue: Hue): Drawing {
  const color = theme.palette[hue];
  return { width: 64, height: 64, shapes: [solid(oval(0, 0, 29), faded(color, 0.15), color, 3)] };
}

/** A coding agent: a robot's head. */
export function agentDrawing(theme: Theme): Drawing {
  const colors = colorsOf(theme, 'orange');
  const shapes = [
    line('M0 -6v-5', colors.limb, 2),
    solid(box(-10, -6, 20, 15, 4), colors.main, colors.outline),
    patch(box(-7, -3, 14, 8, 3), DARK),
    patch(oval(-3, 1, 1.7) + oval(3, 1, 1.7), WHITE),
  ];
  return { width: 24, height: 26, shapes };
}

/** The badge behind the number of a bug's armor. */
export function shieldDrawing(theme: Theme): Drawing {
  const shield = 'M0 -9l8.5 2.5v6q0 7 -8.5 10.5q-8.5 -3.5 -8.5 -10.5v-6z';
  return { width: 20, height: 24, shapes: [solid(shield, theme.field, theme.foreground, 1.3)] };
}

/** The line that Mark and Sweep draws up the field. */
export function sweepDrawing({ palette }: Theme): Drawing {
  const shapes = [
    patch('M-150 -6h300v14h-300z', faded(palette.green, 0.15)),
    line('M-150 -6h300', palette.green, 2),
  ];
  return { width: 300, height: 18, shapes };
}
