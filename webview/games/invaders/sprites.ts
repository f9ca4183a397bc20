import { LEAK_MOST_HEALTH, radiusOf, SPECIES } from '../../../src/games/invaders/bugs';
import { FIELD_WIDTH } from '../../../src/games/invaders/field';
import { BUG_KINDS, POWERS, type BugKind, type Power } from '../../../src/games/invaders/state';
import { range } from '../../../src/lists';
import { sprite, type Easel } from '../../shell/canvas';
import { HUES, type Hue } from '../../shell/theme';
import { bossDrawing, cracksDrawing, trophyDrawing } from './art/boss';
import { bugDrawing } from './art/bugs';
import { keyboardDrawing, keyCapDrawing, LETTERS, shotDrawing } from './art/keyboard';
import type { Drawing, Pose } from './art/shapes';
import { boltDrawing, bracesDrawing, giftDrawing, ringDrawing, shardDrawing } from './art/tokens';
import { BOSS_HUES, CLASSIC_HUES } from './hues';

/** It keeps its own size, in device pixels, because asking a canvas for it is a call into the browser. */
export interface Sprite {
  readonly image: CanvasImageSource;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** The frames of a walk, in order. */
export type Stride = readonly Sprite[];

export interface Sprites {
  /** Device pixels to a field unit. */
  readonly scale: number;
  /** By kind, then by health. */
  readonly bugs: Readonly<Record<BugKind, readonly Stride[]>>;
  /** In the order of `CLASSIC_HUES`. */
  readonly classicBugs: readonly Stride[];
  /** In the order of `BOSS_HUES`. */
  readonly bosses: readonly { readonly fierce: Stride; readonly wincing: Stride }[];
  readonly cracks: Sprite;
  readonly trophy: Sprite;
  /** Heading left, still and heading right. */
  readonly keyboards: readonly { readonly idle: Sprite; readonly firing: Sprite }[];
  readonly shots: readonly Sprite[];
  readonly looseCaps: readonly Sprite[];
  readonly braces: Sprite;
  readonly bolt: Sprite;
  readonly gifts: Readonly<Record<Power, Sprite>>;
  readonly badges: Readonly<Record<Power, Sprite>>;
  readonly shards: Readonly<Record<Hue, Sprite>>;
  readonly rings: Readonly<Record<Hue, Sprite>>;
  /** Drawn when first asked for. */
  label(text: string, size: number): Sprite;
}

const BADGE_SCALE = 0.62;
const SMALLEST_TEXT_PIXELS = 10;

function byName<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;
}

function centred(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): Sprite {
  const halfWidth = Math.ceil(width / 2);
  const halfHeight = Math.ceil(height / 2);
  const image = sprite(2 * halfWidth, 2 * halfHeight, (context) => {
    context.translate(halfWidth, halfHeight);
    context.lineCap = context.lineJoin = 'round';
    draw(context);
  });
  return { image, halfWidth, halfHeight };
}

function rendered({ width, height, shapes }: Drawing, scale: number): Sprite {
  return centred(width * scale, height * scale, (context) => {
    for (const { path, fill, stroke, width: lineWidth = 1, mirrored } of shapes) {
      const outline = new Path2D(path);
      context.save();
      context.scale(mirrored ? -scale : scale, scale);
      if (fill) {
        context.fillStyle = fill;
        context.fill(outline);
      }
      if (stroke) {
        context.strokeStyle = stroke;
        context.lineWidth = lineWidth;
        context.stroke(outline);
      }
      context.restore();
    }
  });
}

function lettered({ context: ruler, theme }: Easel, text: string, pixels: number): Sprite {
  const font = (ruler.font = `700 ${pixels}px ${theme.font}`);
  return centred(ruler.measureText(text).width + pixels / 2, pixels * 1.5, (context) => {
    context.font = font;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineWidth = pixels / 4;
    context.strokeStyle = theme.field;
    context.fillStyle = theme.foreground;
    context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
  });
}

export function prepareSprites(easel: Easel): Sprites {
  const { theme } = easel;
  const scale = easel.width / FIELD_WIDTH;
  const render = (drawing: Drawing, zoom = 1): Sprite => rendered(drawing, scale * zoom);
  const stride = (draw: (pose: Pose) => Drawing, zoom = 1): Stride => {
    const middle = render(draw(0), zoom);
    return theme.reducedMotion ? [middle] : [render(draw(-1), zoom), middle, render(draw(1), zoom), middle];
  };
  const labels = new Map<string, Sprite>();

  return {
    scale,
    bugs: byName(BUG_KINDS, (kind) =>
      range(kind === 'leak' ? LEAK_MOST_HEALTH : 1).map((swelling) =>
        stride(
          (pose) => bugDrawing(theme, kind, pose),
          radiusOf({ kind, health: swelling + 1 }) / SPECIES[kind].radius,
        ),
      ),
    ),
    classicBugs: CLASSIC_HUES.map((hue) => stride((pose) => bugDrawing(theme, 'typo', pose, hue))),
    bosses: BOSS_HUES.map((hue) => ({
      fierce: stride((pose) => bossDrawing(theme, hue, pose)),
      wincing: stride((pose) => bossDrawing(theme, hue, pose, 'wincing')),
    })),
    cracks: render(cracksDrawing()),
    trophy: render(trophyDrawing(theme)),
    keyboards: [-1, 0, 1].map((heading) => ({
      idle: render(keyboardDrawing(theme, heading)),
      firing: render(keyboardDrawing(theme, heading, true)),
    })),
    shots: LETTERS.map((letter) => render(shotDrawing(theme, letter))),
    looseCaps: LETTERS.map((letter) => render(keyCapDrawing(theme, letter))),
    braces: render(bracesDrawing(theme)),
    bolt: render(boltDrawing(theme)),
    gifts: byName(POWERS, (power) => render(giftDrawing(theme, power))),
    badges: byName(POWERS, (power) => render(giftDrawing(theme, power), BADGE_SCALE)),
    shards: byName(HUES, (hue) => render(shardDrawing(theme, hue))),
    rings: byName(HUES, (hue) => render(ringDrawing(theme, hue))),
    label(text, size) {
      const key = `${size} ${text}`;
      const pixels = Math.max(size * scale, SMALLEST_TEXT_PIXELS * easel.pixelRatio);
      const label = labels.get(key) ?? lettered(easel, text, pixels);
      labels.set(key, label);
      return label;
    },
  };
}
