import { phaseOf } from '../../../src/games/invaders/boss';
import { LEAK_MAX_HEALTH, radiusOf, SPECIES } from '../../../src/games/invaders/bugs';
import { FIELD_WIDTH } from '../../../src/games/invaders/field';
import {
  BUG_KINDS,
  POWERS,
  type Boss,
  type BugKind,
  type Power,
  type Setup,
} from '../../../src/games/invaders/state';
import { range } from '../../../src/primitives/lists';
import type { CanvasInfo } from '../../kit/canvas';
import { HUES, type Hue } from '../../kit/theme';
import { bossDrawing, cracksDrawing, trophyDrawing } from './art/boss';
import { bugDrawing } from './art/bugs';
import { keyboardDrawing, keyCapDrawing, LETTERS, shotDrawing } from './art/keyboard';
import { modulesDrawing, monolithDrawing } from './art/monolith';
import type { Drawing, Pose } from './art/shapes';
import {
  agentDrawing,
  boltDrawing,
  bracesDrawing,
  giftDrawing,
  ringDrawing,
  shardDrawing,
  shieldDrawing,
  sweepDrawing,
} from './art/tokens';
import { BOSS_HUES, CLASSIC_HUES, cycled } from './art/hues';
import { COMMON_LABELS, type Label } from './labels';
import { SpriteSheet, type Sprite } from './sprite-sheet';

/** The frames of a walk, in order. */
export type WalkCycle = readonly Sprite[];

interface BossSprites {
  readonly fierce: WalkCycle;
  readonly wincing: WalkCycle;
}

export interface Sprites {
  /** Device pixels to a field unit. */
  readonly scale: number;
  /** Each bug's animation, by kind and then by health. */
  readonly bugs: Readonly<Record<BugKind, readonly WalkCycle[]>>;
  /** In the order of `CLASSIC_HUES`. */
  readonly classicBugs: readonly WalkCycle[];
  boss(boss: Boss): BossSprites;
  readonly agent: Sprite;
  readonly shield: Sprite;
  readonly sweep: Sprite;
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
  label(label: Label): Sprite;
}

const BADGE_SCALE = 0.62;
const MIN_TEXT_PIXELS = 10;

function byName<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;
}

function keyOf({ text, size }: Label): string {
  return `${size} ${text}`;
}

export function prepareSprites(easel: CanvasInfo, mode: Setup['mode']): Sprites {
  const { theme } = easel;
  const scale = easel.width / FIELD_WIDTH;
  const sheet = new SpriteSheet(easel);
  const render = (drawing: Drawing, zoom = 1): Sprite => sheet.drawing(drawing, scale * zoom);
  const stride = (draw: (pose: Pose) => Drawing, zoom = 1): WalkCycle => {
    const middle = render(draw(0), zoom);
    return theme.reducedMotion ? [middle] : [render(draw(-1), zoom), middle, render(draw(1), zoom), middle];
  };
  const letter = (on: SpriteSheet, { text, size }: Label): Sprite =>
    on.lettering(text, Math.max(size * scale, MIN_TEXT_PIXELS * easel.pixelRatio));
  const labels = new Map<string, Sprite>();
  for (const label of COMMON_LABELS) {
    if (!labels.has(keyOf(label))) labels.set(keyOf(label), letter(sheet, label));
  }

  const bosses = (mode === 'classic' ? BOSS_HUES.slice(0, 1) : BOSS_HUES).map((hue) => ({
    fierce: stride((pose) => bossDrawing(theme, hue, pose)),
    wincing: stride((pose) => bossDrawing(theme, hue, pose, 'wincing')),
  }));
  const monolith = range(mode === 'tiered' ? 3 : 0).map((phase) => ({
    fierce: stride((pose) => monolithDrawing(theme, phase, pose)),
    wincing: [render(monolithDrawing(theme, phase, 0, true))],
  }));

  const sprites: Sprites = {
    scale,
    bugs: byName(BUG_KINDS, (kind) =>
      range(kind === 'leak' ? LEAK_MAX_HEALTH : 1).map((swelling) =>
        stride(
          (pose) => bugDrawing(theme, kind, pose),
          radiusOf({ kind, health: swelling + 1 }) / SPECIES[kind].radius,
        ),
      ),
    ),
    classicBugs: CLASSIC_HUES.map((hue) => stride((pose) => bugDrawing(theme, 'typo', pose, hue))),
    boss: (boss) => (boss.isMonolith ? cycled(monolith, phaseOf(boss)) : cycled(bosses, boss.rank)),
    agent: render(agentDrawing(theme)),
    shield: render(shieldDrawing(theme)),
    sweep: render(sweepDrawing(theme)),
    cracks: render(cracksDrawing()),
    trophy: render(mode === 'tiered' ? modulesDrawing(theme) : trophyDrawing(theme)),
    keyboards: [-1, 0, 1].map((heading) => ({
      idle: render(keyboardDrawing(theme, heading)),
      firing: render(keyboardDrawing(theme, heading, true)),
    })),
    shots: LETTERS.map((glyph) => render(shotDrawing(theme, glyph))),
    looseCaps: LETTERS.map((glyph) => render(keyCapDrawing(theme, glyph))),
    braces: render(bracesDrawing(theme)),
    bolt: render(boltDrawing(theme)),
    gifts: byName(POWERS, (power) => render(giftDrawing(theme, power))),
    badges: byName(POWERS, (power) => render(giftDrawing(theme, power), BADGE_SCALE)),
    shards: byName(HUES, (hue) => render(shardDrawing(theme, hue))),
    rings: byName(HUES, (hue) => render(ringDrawing(theme, hue))),
    label(label) {
      const known = labels.get(keyOf(label));
      if (known) return known;
      const slip = new SpriteSheet(easel);
      const made = letter(slip, label);
      slip.print();
      return made;
    },
  };
  sheet.print();
  return sprites;
}
