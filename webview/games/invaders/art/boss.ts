import type { Hue, Theme } from '../../../kit/theme';
import {
  type Colors,
  colorsOf,
  DARK,
  type Drawing,
  faded,
  line,
  mirror,
  oval,
  pair,
  patch,
  type Pose,
  type Shape,
  solid,
  WHITE,
} from './shapes';

type Mood = 'fierce' | 'wincing' | 'beaten';

const BONE = '#f4ecd8';
const SIZE = { width: 148, height: 116 };

function limbs({ deep, limb, outline }: Colors, swing: number): Shape[] {
  const legs = [
    `M34 -14L54 ${-22 + swing * 5}L${66 + swing} ${-8 + swing * 6}`,
    `M38 -2L58 ${-2 - swing * 5}L${66 - swing} ${14 - swing * 5}`,
    `M34 10L51 ${17 + swing * 4}L${54 + swing * 2} ${34 + swing * 4}`,
  ].join('');
  return [line(legs, outline, 7), line(legs, limb === outline ? deep : limb, 4.4)];
}

function eyes(gold: Colors, mood: Mood): Shape[] {
  if (mood === 'beaten') return pair(line('M9 0l11 11m0 -11l-11 11', DARK, 3.4));
  if (mood === 'wincing') return pair(line('M22 0L8 7L22 11', DARK, 3.4));
  return pair(
    solid('M4 6L25 -3C28 14 10 19 4 6z', gold.pale, DARK, 1.6),
    patch(oval(14.5, 7, 2.6, 4.6), DARK),
    line('M3 5L27 -5', DARK, 3.6),
  );
}

function mouth(pose: Pose, mood: Mood): Shape[] {
  if (mood !== 'fierce') {
    return [
      solid('M-15 27Q-13 18 0 18T15 27Q0 24 -15 27z', WHITE, DARK, 1.8),
      line('M-7 19.5v6M0 18v7M7 19.5v6', DARK, 1.2),
    ];
  }
  return [
    patch(`M-15 20Q0 17 15 20Q10 ${30 + pose} 0 ${30 + pose}Q-10 ${30 + pose} -15 20z`, DARK),
    patch('M-12 19.6l3 5l3 -5.6l3 4l3 -4.4l3 4.4l3 -4l3 5.6l3 -5z', WHITE),
  ];
}

/** A crowned stag beetle. Its three poses beat its wings, work its legs and open its jaws. */
export function bossDrawing(theme: Theme, hue: Hue, pose: Pose = 0, mood: Mood = 'fierce'): Drawing {
  const colors = colorsOf(theme, hue);
  const gold = colorsOf(theme, 'yellow');
  const gape = pose * 4;
  const wing = `M20 -22Q38 ${-56 + pose * 5} ${64 + pose * 3} ${-44 + pose * 9}Q62 ${-20 + pose * 4} 30 -12z`;
  const shapes = [
    ...pair(solid(wing, faded(colors.pale, 0.45), colors.limb)),
    ...limbs(colors, pose),
    ...limbs(colors, -pose).map(mirror),
    ...pair(solid('M22 -29L36 -39L34 -21zM35 -20L48 -22L41 -8z', BONE, colors.outline)),
    solid(
      'M0 -34C28 -34 43 -20 43 0C43 16 32 26 0 26C-32 26 -43 16 -43 0C-43 -20 -28 -34 0 -34z',
      colors.deep,
      colors.outline,
      1.8,
    ),
    line('M0 -33v20', DARK, 1.6),
    ...pair(
      line('M9 -28Q26 -26 34 -14', colors.main, 2.6),
      patch(oval(18, -19, 3.4, 2.6) + oval(36.5, 1, 2.4, 3.6), faded(DARK, 0.55)),
      solid(
        `M14 26C${24 + gape} 20 ${36 + gape} 38 ${9 + gape * 1.5} 52C${17 + gape} 42 ${17 + gape} 37 10 33z`,
        BONE,
        colors.outline,
        1.4,
      ),
    ),
    solid(
      'M0 -14C20 -14 32 -8 32 7C32 24 16 35 0 35C-16 35 -32 24 -32 7C-32 -8 -20 -14 0 -14z',
      colors.main,
      colors.outline,
      1.6,
    ),
    ...eyes(gold, mood),
    ...mouth(pose, mood),
    solid('M-13 -31L-17 -49L-7 -41L0 -53L7 -41L17 -49L13 -31Q0 -34 -13 -31z', gold.main, gold.outline, 1.4),
    patch(oval(0, -38.5, 2.4), colors.deep),
  ];
  return { ...SIZE, shapes };
}

/** Cracks, drawn over a boss that has lost half its health. */
export function cracksDrawing(): Drawing {
  const cracks =
    'M-30 -26l6 7l-5 4l7 6M-24 -19l8 -1M40 -10l-8 1l-1 -7l-7 -2M-31 13l7 2l-1 6l5 2M8 -14l-3 5l4 3';
  return { ...SIZE, shapes: [line(cracks, DARK, 1.6)] };
}

/** The boss as a win leaves it: drained, cracked and checked off. */
export function trophyDrawing(theme: Theme): Drawing {
  const green = colorsOf(theme, 'green');
  const shapes = [
    ...bossDrawing(theme, 'gray', 1, 'beaten').shapes,
    ...cracksDrawing().shapes,
    solid(oval(46, 36, 19), green.main, green.outline, 1.6),
    line('M37 36l6.5 7l11.5 -14', WHITE, 4.5),
  ];
  return { ...SIZE, shapes };
}
