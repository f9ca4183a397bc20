import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo } from 'preact/hooks';
import { adviceFor, cellAt, cellIndexes } from '../../../src/games/blocks/coach/explanations';
import type { Direction } from '../../../src/games/blocks/model/definition';
import { type Rules, rulesAt } from '../../../src/games/blocks/model/rules';
import { onScreen, screenSize } from '../../../src/games/blocks/model/screen';
import { GHOST } from '../../../src/games/blocks/model/settings';
import type { State } from '../../../src/games/blocks/model/state';
import { incomingLines } from '../../../src/games/blocks/play/garbage';
import { plural, t, verbatim } from '../../../src/primitives/words';
import { type CanvasInfo, useCanvas } from '../../kit/canvas';
import { keyLabel, useBindings } from '../../kit/controls/Keys';
import { usePreferences } from '../../kit/preferences';
import { theme } from '../../kit/theme';
import { Effects } from './drawing/effects';
import { useLook } from './drawing/looks';
import { motionPainter } from './drawing/painter';
import { sceneOf, stackPainter } from './drawing/scene';
import type { BlocksPlay } from './input/play';
import type { Steering } from './input/steering';
import { describeWell } from './speech/description';

/** The cells' squares, and the edge around them all. */
function pathsOf({ size, direction }: Rules, indexes: readonly number[]): { fill: string; edge: string } {
  const cells = indexes.map((index) => onScreen(cellAt(size.width, index), size, direction));
  const isOutside = (x: number, y: number): boolean =>
    !cells.some(({ column, row }) => column === x && row === y);
  const edges = cells.flatMap(({ column: x, row: y }) => [
    isOutside(x, y - 1) ? `M${x} ${y}h1` : '',
    isOutside(x, y + 1) ? `M${x} ${y + 1}h1` : '',
    isOutside(x - 1, y) ? `M${x} ${y}v1` : '',
    isOutside(x + 1, y) ? `M${x + 1} ${y}v1` : '',
  ]);
  return { fill: cells.map(({ column, row }) => `M${column} ${row}h1v1h-1z`).join(''), edge: edges.join('') };
}

/** Outlines cells over the well, for a review, the finesse drill, or Master's advice in Zen. */
function Outlines({ play, rules }: { readonly play: BlocksPlay; readonly rules: Rules }): JSX.Element | null {
  // The search runs once for a piece, however it is moved.
  const turn = useComputed(() => {
    const { isAdvised, pieces, tally, holdUsed } = play.state.value;
    return isAdvised && pieces.length > 0 ? `${tally.pieces} ${holdUsed}` : undefined;
  }).value;
  const advice = useMemo(() => (turn === undefined ? undefined : adviceFor(play.state.peek())), [play, turn]);
  const target = useComputed(() => play.state.value.drill?.target).value;
  const reviewed = play.marks?.value;
  const better = reviewed?.better ?? advice?.better ?? (target && cellIndexes(play.state.peek(), target));
  if (!better) return null;

  const { columns, rows } = screenSize(rules.size, rules.direction);
  const good = pathsOf(rules, better);
  const bad = pathsOf(rules, reviewed?.played ?? []);
  return (
    <>
      <svg class="tetris-outlines" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <path class="played" d={bad.fill} />
        <path class="played edge" d={bad.edge} />
        <path class="better" d={good.fill} />
        <path class="better edge" d={good.edge} />
      </svg>
      {!reviewed && advice?.holds && <span class="tetris-advice">{t('Hold first')}</span>}
    </>
  );
}

const THUD_MS = 140;
const THUDS: Readonly<Record<Direction, string>> = {
  down: '0 3px',
  up: '0 -3px',
  left: '-3px 0',
  right: '3px 0',
};
const DANGEROUS_SHARE = 0.78;

interface Props {
  readonly play: BlocksPlay;
  readonly rules: Rules;
  readonly steering: Steering;
}

function classOf(state: State): string {
  const crowded = state.well.rows.length > state.well.depth * DANGEROUS_SHARE;
  return verbatim(`tetris-well tetris-falls-${rulesAt(state).direction}${crowded ? ' tetris-danger' : ''}`);
}

function Incoming({ play }: Pick<Props, 'play'>): JSX.Element {
  const lines = useComputed(() => incomingLines(play.state.value)).value;
  return (
    <div
      class="tetris-incoming"
      style={{ '--lines': lines }}
      role="img"
      aria-label={plural(lines, '{count} line incoming', '{count} lines incoming')}
    />
  );
}

export function Well({ play, rules, steering }: Props): JSX.Element {
  const look = useLook();
  const stack = useCanvas(
    play,
    useCallback((easel: CanvasInfo) => stackPainter(sceneOf(easel, rules, look)), [rules, look]),
  );
  const effects = useMemo(() => new Effects(stack), [stack]);
  // A ghost would pass for one of a review's outlines.
  const withGhosts = usePreferences().get(GHOST) && !play.marks?.value;
  const bindings = useBindings(steering.game);
  const labelOf = (control: string): string => (bindings[control] ?? []).slice(0, 1).map(keyLabel).join();
  const [first = '', second = ''] = (steering.tags ?? []).map((controls) => controls.map(labelOf).join(''));
  const canvas = useCanvas(
    play,
    useCallback(
      (easel: CanvasInfo) =>
        motionPainter(
          sceneOf(easel, rules, look),
          effects,
          rules.pieces === 2 && steering.tags ? [first, second] : [],
          withGhosts,
        ),
      [rules, look, effects, steering.tags, first, second, withGhosts],
    ),
  );

  useLayoutEffect(
    () =>
      play.onEvent((event, state) => {
        if (theme.peek().reducedMotion) return;
        effects.notice(event, state, performance.now());
        if (event.type !== 'dropped' || event.rows === 0) return;
        const thud = { translate: THUDS[rulesAt(state).direction], offset: 0.25 };
        canvas.current?.parentElement?.animate([thud], { duration: THUD_MS, easing: 'ease-out' });
      }),
    [play, effects, canvas],
  );

  const classes = useComputed(() => classOf(play.state.value));
  const description = useComputed(() => describeWell(play.state.value));
  return (
    <div class={classes} data-outline>
      <canvas ref={canvas} role="img" aria-label={description} />
      <canvas ref={stack} aria-hidden="true" />
      <Outlines play={play} rules={rules} />
      {rules.garbage === 'versus' && <Incoming play={play} />}
    </div>
  );
}
