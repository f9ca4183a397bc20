import { range } from '../../../../src/primitives/lists';
import type { Theme } from '../../../kit/theme';
import {
  box,
  colorsOf,
  DARK,
  type Drawing,
  line,
  oval,
  pair,
  patch,
  type Pose,
  type Shape,
  solid,
  WHITE,
} from './shapes';

const SLAB = '#34324a';
const SIZE = { width: 140, height: 112 };

function edgeOf({ highContrast, light, foreground, palette }: Theme): string {
  return highContrast ? foreground : light ? DARK : palette.gray;
}

/** One slab of code, with a face. */
function slab(theme: Theme, pose: Pose, isWincing: boolean): Shape[] {
  const red = colorsOf(theme, 'red');
  const eye = isWincing
    ? [line('M34 -9L14 0L34 5', red.pale, 4)]
    : [solid('M9 -2L40 -13V6H9z', red.main, red.pale), patch(box(19 + 2 * pose, -4, 7, 9, 1), DARK)];
  return [
    solid(box(-56, -44, 112, 88, 4), SLAB, edgeOf(theme), 2),
    line('M-47 -35h14M-40 -28h9M-33 -21h16', colorsOf(theme, 'purple').pale, 2.6),
    line('M-27 -35h34M13 -35h12M-25 -28h20M1 -28h32M-11 -21h26', colorsOf(theme, 'gray').main, 2.6),
    patch(oval(45, -34, 3), pose === 0 ? red.main : colorsOf(theme, 'yellow').main),
    ...pair(...eye),
    solid(box(-36, 17, 72, 19, 2), DARK, red.main),
    line(
      range(7)
        .map((tooth) => `M${9 * tooth - 27} 21v${tooth % 2 ? 5 + pose : 11}`)
        .join(''),
      WHITE,
      4,
    ),
  ];
}

/** Six small slabs. In the last phase they are on fire and tied back together. */
function services(theme: Theme, pose: Pose, isWincing: boolean, isTangled: boolean): Shape[] {
  const colors = colorsOf(theme, isTangled ? 'red' : 'teal');
  const fire = colorsOf(theme, 'orange');
  const tangle = line(
    'M-42 -22C-80 10 -30 70 0 26S84 30 42 -22S-10 60 -42 26S-20 -30 0 -22S20 72 42 26M-42 -22L42 26M42 -22L-42 26',
    colorsOf(theme, 'yellow').limb,
    2.4,
  );
  const boxes = range(6).flatMap((service) => {
    const x = 42 * ((service % 3) - 1);
    const y = (service < 3 ? -22 : 26) + (service % 2 ? 2 : -2) * pose;
    const flames = solid(
      `M${x - 12} ${y - 15}l${pose} -11l7 5l${5 - 2 * pose} -10l${5 + pose} 10l7 -5v11z`,
      fire.main,
      fire.outline,
    );
    return [
      ...(isTangled && service < 3 ? [flames] : []),
      solid(box(x - 15, y - 16, 30, 32, 3), SLAB, edgeOf(theme), 1.6),
      isWincing
        ? line(`M${x - 10} ${y - 8}l6 4l-6 3M${x + 10} ${y - 8}l-6 4l6 3`, colors.pale, 2)
        : patch(`M${x - 11} ${y - 10}l9 4v6h-9zM${x + 11} ${y - 10}l-9 4v6h9z`, colors.pale),
      line(`M${x - 6} ${y + 7}v3m6 -3v3m6 -3v3`, WHITE, 3),
    ];
  });
  return isTangled ? [tangle, ...boxes] : boxes;
}

export function monolithDrawing(theme: Theme, phase: number, pose: Pose = 0, isWincing = false): Drawing {
  const shapes = phase === 0 ? slab(theme, pose, isWincing) : services(theme, pose, isWincing, phase > 1);
  return { ...SIZE, shapes };
}

/** What a win leaves of the Monolith: tidy modules whose tests pass. */
export function modulesDrawing(theme: Theme): Drawing {
  const green = colorsOf(theme, 'green');
  const shapes = range(6).flatMap((module) => {
    const x = 40 * ((module % 3) - 1);
    const y = module < 3 ? -20 : 20;
    return [
      solid(box(x - 16, y - 16, 32, 32, 6), green.main, green.outline, 1.6),
      line(`M${x - 8} ${y}l6 6l10 -12`, WHITE, 4),
    ];
  });
  return { ...SIZE, shapes };
}
