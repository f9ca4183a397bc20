import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Dice, seeded } from '../../../src/contract/random';
import { ESCAPE_LINE, FIELD_HEIGHT, FIELD_WIDTH } from '../../../src/games/invaders/field';
import type { Action, Event, State } from '../../../src/games/invaders/state';
import { clamp } from '../../../src/primitives/numbers';
import { t } from '../../../src/primitives/words';
import { type CanvasInfo, useCanvas } from '../../kit/canvas';
import { usePointing } from '../../kit/controls/pointing';
import type { Painter, Play } from '../../kit/game-view';
import { type Hue, theme } from '../../kit/theme';
import { Effects } from './effects';
import { BossBar, Corners } from './Hud';
import { FieldPainter } from './painter';
import { ShipPointing } from './ship-pointing';
import { prepareSprites } from './sprites';
import { Stats } from './stats';
import { Offers, Owned } from './Upgrades';

/** The backdrop uses only cool hues, since warm ones signal danger. */
const SCENE_HUES: readonly Hue[] = ['blue', 'purple', 'green', 'gray', 'teal'];
const LINE_HEIGHT = 17;
const INDENT = 16;
const MARGIN = 16;
const WORD_GAP = 11;

/** A page of code as a minimap shows it: path data for each line's first word, and for the rest. */
function listing(seed: number): { keywords: string; words: string } {
  const dice = new Dice(seeded(seed));
  let keywords = '';
  let words = '';
  let depth = 0;
  for (let y = LINE_HEIGHT; y < ESCAPE_LINE - LINE_HEIGHT / 2; y += LINE_HEIGHT) {
    if (dice.between(0, 6) === 0) continue;
    keywords += `M${MARGIN + depth * INDENT} ${y}h${dice.between(10, 30)}`;
    let x = MARGIN + depth * INDENT + 30 + WORD_GAP;
    for (let left = dice.between(1, 4); left > 0; left--) {
      const length = Math.min(dice.between(12, 52), FIELD_WIDTH - MARGIN - x);
      if (length > 0) words += `M${x} ${y}h${length}`;
      x += length + WORD_GAP;
    }
    depth = clamp(0, 4, depth + dice.between(-1, 1));
  }
  return { keywords, words };
}

const SCENES = SCENE_HUES.map((hue, index) => {
  const { keywords, words } = listing(index);
  return (
    <svg viewBox={`0 0 ${FIELD_WIDTH} ${FIELD_HEIGHT}`} style={{ color: `var(--arcade-${hue})` }}>
      <path d={keywords} />
      <path d={words} opacity="0.55" />
    </svg>
  );
});

/** The code that the bugs fall through. The browser cross-fades it, so it costs a frame no script. */
function Backdrop({ scene }: { scene: ReadonlySignal<number> }): JSX.Element {
  const shown = theme.value.reducedMotion ? 0 : scene.value % SCENES.length;
  return (
    <div class="invaders-backdrop" aria-hidden="true">
      {SCENES.map((picture, index) => (
        <div class={index === shown ? 'invaders-scene shown' : 'invaders-scene'}>{picture}</div>
      ))}
    </div>
  );
}

export function Board({ play }: { readonly play: Play<State, Action, Event> }): JSX.Element {
  const { mode } = play.state.peek();
  const stats = useMemo(() => new Stats(play.state.peek()), [play]);
  const effects = useRef<Effects | undefined>(undefined);

  const prepare = useCallback(
    (easel: CanvasInfo): Painter<State> => {
      const sprites = prepareSprites(easel, mode);
      effects.current = new Effects(sprites, easel.theme.reducedMotion);
      const painter = new FieldPainter(easel, sprites, effects.current);
      return (state, frame) => {
        stats.afterTick(state);
        painter.paint(state, frame);
        // A running game gets every frame, and its finale outlasts the last effect.
        return false;
      };
    },
    [stats, mode],
  );
  const canvas = useCanvas(play, prepare);
  const root = useRef<HTMLDivElement>(null);
  const pointing = useMemo(
    () => new ShipPointing(play, () => canvas.current?.getBoundingClientRect() ?? new DOMRect()),
    [play, canvas],
  );
  usePointing(play, root, pointing);

  useLayoutEffect(
    () =>
      play.onEvent((event, state) => {
        stats.afterEvent(state);
        effects.current?.react(event, state, performance.now());
      }),
    [play, stats],
  );

  /** A tap that comes while the offers are guarded was meant to fire, and is taken as that key would be. */
  function choose(offer: number): void {
    const { phase } = play.state.peek();
    if (phase.name === 'choosing' && phase.guardTicks > 0) {
      play.control('fire', true);
      play.control('fire', false);
    } else play.act({ type: 'choose', offer });
  }

  return (
    <div class="invaders" ref={root}>
      <div class="invaders-field" data-outline>
        <Backdrop scene={stats.scene} />
        <canvas ref={canvas} role="img" aria-label={t('Your keyboard and the bugs falling toward it')} />
        <BossBar stats={stats} />
      </div>
      <Offers stats={stats} choose={choose} />
      <Owned stats={stats} />
      <Corners stats={stats} hasWaves={mode !== 'classic'} />
    </div>
  );
}
