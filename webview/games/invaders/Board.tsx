import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Action, Event } from '../../../src/games/invaders/events';
import type { State } from '../../../src/games/invaders/state';
import { useCanvas, type Easel } from '../../shell/canvas';
import type { Painter, Play } from '../../shell/game-view';
import { Backdrop } from './Backdrop';
import { Effects } from './effects';
import { Figures } from './figures';
import { BossBar, Corners } from './Hud';
import { FieldPainter } from './painter';
import { prepareSprites } from './sprites';

export function Board({ play }: { readonly play: Play<State, Action, Event> }): JSX.Element {
  const { mode } = play.state.peek();
  const figures = useMemo(() => new Figures(play.state.peek()), [play]);
  const effects = useRef<Effects | undefined>(undefined);

  const prepare = useCallback(
    (easel: Easel): Painter<State> => {
      const sprites = prepareSprites(easel, mode);
      effects.current = new Effects(sprites, easel.theme.reducedMotion);
      const painter = new FieldPainter(easel, sprites, effects.current);
      return (state, frame) => {
        figures.afterTick(state);
        painter.paint(state, frame);
        // A running game gets every frame, and its finale outlasts the last effect.
        return false;
      };
    },
    [figures, mode],
  );
  const canvas = useCanvas(play, prepare);

  useLayoutEffect(
    () =>
      play.onEvent((event, state) => {
        figures.afterEvent(state);
        effects.current?.react(event, state, performance.now());
      }),
    [play, figures],
  );

  return (
    <div class="invaders">
      <div class="invaders-field">
        <Backdrop scene={figures.scene} />
        <canvas ref={canvas} role="img" aria-label="The keyboard, and the bugs that fall towards it" />
        <BossBar figures={figures} />
      </div>
      <Corners figures={figures} hasWaves={mode === 'endless'} />
    </div>
  );
}
