import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Marks as Reviewed } from '../../../src/contract/coach';
import { oneTouchDescriptor } from '../../../src/games/one-touch/descriptor';
import type { Aim, Event, State } from '../../../src/games/one-touch/state';
import { isDeadEnd, progressOf } from '../../../src/games/one-touch/stroke';
import { itemAt } from '../../../src/primitives/lists';
import { t, translatePackName } from '../../../src/primitives/words';
import { keyLabel, useBindings } from '../../kit/controls/Keys';
import { Drawing } from './Drawing';
import { between, distance, type Layout, layoutOf, nodeAt, nodesAlong, type Point } from './layout';
import { describeNode } from './speech';

export type Refused = Extract<Event, { type: 'refused' }> & {
  /** Counts up, so that a repeated refusal restarts its animation. */
  readonly serial: number;
};

/** This length is in node radii. */
const RING = 1.75;

interface MarksProps {
  readonly state: State;
  readonly aim: Aim;
  readonly layout: Layout;
  readonly refused: Refused | undefined;
  readonly reviewed?: Reviewed;
}

/** What is shown over the figure: the keyboard's aim, a hint, a dead end, and a step that was refused. */
function Marks({ state, aim, layout, refused, reviewed }: MarksProps): JSX.Element {
  const { figure, stroke, hint } = state;
  const { points, radius } = layout;
  const pen = stroke.at(-1);
  const hinted = reviewed?.better[0] ?? (hint?.keep === stroke.length ? hint.next : undefined);

  const mark = (kind: string, node: number, from = pen): JSX.Element => {
    const at = itemAt(points, node);
    const crossed = kind === 'refusal' || kind === 'dead-end';
    return (
      <g
        key={`${kind} ${node} ${kind === 'refusal' ? refused?.serial : ''}`}
        class={`one-touch-mark ${kind}`}
      >
        {from !== undefined && from !== node && (
          <path d={lineBetween(itemAt(points, from), at, radius * RING)} />
        )}
        <circle cx={at.x} cy={at.y} r={radius * RING} />
        {crossed && <path class="cross" d={crossAt(at, radius * 0.5)} />}
      </g>
    );
  };

  return (
    <g aria-hidden="true" style={{ '--radius': `${radius}px` }}>
      {hinted !== undefined && mark('hint', hinted)}
      {reviewed?.played?.map((node) => mark('dead-end', node))}
      {aim.isShown && aim.node !== null && aim.node !== hinted && mark('aim', aim.node)}
      {pen !== undefined && isDeadEnd(progressOf(figure, stroke)) && mark('dead-end', pen)}
      {refused && mark('refusal', refused.node)}
    </g>
  );
}

/** A line that stops `gap` short of each end. */
function lineBetween(from: Point, to: Point, gap: number): string {
  const share = Math.min(0.5, gap / distance(from, to));
  const start = between(from, to, share);
  const end = between(to, from, share);
  return `M${start.x} ${start.y}L${end.x} ${end.y}`;
}

function crossAt({ x, y }: Point, arm: number): string {
  return `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
}

interface SheetProps {
  readonly state: State;
  readonly aim: Aim;
  readonly refused: Refused | undefined;
  readonly reviewed?: Reviewed;
  readonly visit: (node: number) => void;
}

/** The figure in play. It turns presses and drags into visits to nodes. */
export function Sheet({ state, aim, refused, reviewed, visit }: SheetProps): JSX.Element {
  const { figure, stroke, hint } = state;
  const layout = useMemo(() => layoutOf(figure), [figure]);
  const progress = progressOf(figure, stroke);
  const title = state.ticks === null ? translatePackName(figure) : t('Endless');
  const solved = progress.left === 0;
  const dragging = useSignal<Point | undefined>(undefined);
  const describeKey = useBindings(oneTouchDescriptor).describe?.[0];

  function press(event: PointerEvent, sheet: SVGSVGElement): void {
    if (event.button !== 0 || !event.isPrimary) return;
    sheet.setPointerCapture(event.pointerId);
    dragging.value = pointOf(event, sheet);
    const node = nodeAt(layout, dragging.value);
    if (node !== undefined) visit(node);
  }

  function drag(event: PointerEvent, sheet: SVGSVGElement): void {
    if (!event.isPrimary) return;
    // The button may have been let go while the game was paused.
    if (event.buttons === 0) dragging.value = undefined;
    // A quick turn at a node may fall between two frames. Not every browser keeps those positions.
    const moves = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    for (const move of [...moves, event]) {
      const from = dragging.value;
      if (!from) return;
      dragging.value = pointOf(move, sheet);
      nodesAlong(layout, from, dragging.value).forEach(visit);
    }
  }

  return (
    <svg
      class={solved ? 'one-touch-sheet solved' : 'one-touch-sheet'}
      viewBox={layout.viewBox}
      role="group"
      aria-label={
        describeKey
          ? t('{title}. Press {key} for a description.', { title, key: keyLabel(describeKey) })
          : title
      }
      onPointerDown={(event) => press(event, event.currentTarget)}
      onPointerMove={(event) => drag(event, event.currentTarget)}
      onLostPointerCapture={() => (dragging.value = undefined)}
    >
      {progress.pen !== undefined && !solved && (
        <Thread from={layout.points[progress.pen]} to={dragging} width={layout.radius / 2} />
      )}
      <Drawing
        figure={figure}
        layout={layout}
        stroke={stroke}
        firstMistake={hint ? hint.keep - 1 : undefined}
      />
      {!solved && <Marks state={state} aim={aim} layout={layout} refused={refused} reviewed={reviewed} />}
      {layout.points.map(({ x, y }, node) => (
        <circle
          key={node}
          class="one-touch-target"
          role="button"
          aria-label={describeNode(figure, progress, node)}
          aria-current={node === progress.pen ? 'location' : undefined}
          cx={x}
          cy={y}
          r={layout.radius * 1.75}
          // A screen reader may click with no pointer.
          onClick={(event) => event.detail === 0 && visit(node)}
        />
      ))}
    </svg>
  );
}

function pointOf({ clientX, clientY }: PointerEvent, sheet: SVGSVGElement): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(sheet.getScreenCTM()?.inverse());
}

interface ThreadProps {
  readonly from: Point | undefined;
  readonly to: ReadonlySignal<Point | undefined>;
  readonly width: number;
}

/** Ties the pen to a dragging pointer. Nothing else renders as the pointer moves. */
function Thread({ from, to: { value: to }, width }: ThreadProps): JSX.Element | undefined {
  return (
    from &&
    to && <line class="one-touch-thread" x1={from.x} y1={from.y} x2={to.x} y2={to.y} stroke-width={width} />
  );
}
