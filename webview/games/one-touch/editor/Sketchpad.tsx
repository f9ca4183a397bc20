import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { moveNode, type Point, press, type Selected } from '../../../../src/games/one-touch/pack/edit';
import { containsAll, gridFor, isSamePoint, snapped } from '../../../../src/games/one-touch/pack/snapping';
import type { Verdict } from '../../../../src/games/one-touch/verdict';
import { t, tAs } from '../../../../src/primitives/words';
import { announce } from '../../../kit/announcer';
import { belongsToEditor, consume } from '../../../kit/keyboard';
import { rich } from '../../../kit/rich';
import { deleteSelected, type FigureProps } from './Inspector';
import { pointUnder, Sketch } from './Sketch';

const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** A press that wanders less than this is a click, and leaves a node that is off the grid where it is. */
const DRAG_PIXELS = 5;

interface Drag {
  readonly node: number;
  readonly from: Point;
  readonly to?: Point;
}

function partUnder({ target }: PointerEvent): Selected | undefined {
  const { node, edge } =
    (target instanceof Element && target.closest<SVGElement>('[data-node], [data-edge]')?.dataset) || {};
  if (node !== undefined) return { kind: 'node', index: Number(node) };
  return edge === undefined ? undefined : { kind: 'edge', index: Number(edge) };
}

/** Turns the pointer and the keys into edits of a figure. */
export function Sketchpad(props: FigureProps & { readonly verdict: Verdict }): JSX.Element {
  const { source, figure, verdict, selected, select } = props;
  const { nodes } = figure;
  // The grid stays put while the figure fits it, so that nothing moves under the pointer.
  const fitted = useRef(gridFor(nodes));
  if (!containsAll(fitted.current, nodes)) fitted.current = gridFor(nodes);
  const grid = fitted.current;
  const [cursor, setCursor] = useState<Point>();
  const [drag, setDrag] = useState<Drag>();
  const nodeAt = (point: Point): number => nodes.findIndex((node) => isSamePoint(snapped(grid, node), point));
  const isFreeFor = (node: number, point: Point): boolean => [-1, node].includes(nodeAt(point));
  const middle = snapped(grid, {
    x: grid.left + (grid.step * grid.cells) / 2,
    y: grid.top + (grid.step * grid.cells) / 2,
  });
  const pen = selected?.kind === 'node' ? nodes[selected.index] : undefined;

  function pressOn(target: number | Point, from = selected): void {
    const under = typeof target === 'number' ? target : nodeAt(target);
    const pressed = press(source, figure, from, under < 0 ? target : under);
    source.edit(pressed.edits);
    select(pressed.selected);
    announce(pressed.announcement);
  }

  function move(index: number, to: Point): void {
    const node = nodes[index];
    if (!node || !isFreeFor(index, to)) return;
    source.edit(moveNode(source, node, to));
    setCursor(to);
    announce(t('Moved {name} to {x}, {y}', { name: node.name, x: to.x, y: to.y }));
  }

  function onPointerDown(event: PointerEvent, pad: Element): void {
    if (event.button !== 0) return;
    const part = partUnder(event);
    if (part?.kind === 'edge') return select(part);
    if (!part) return pressOn(pointUnder(event, pad, grid));
    pad.setPointerCapture(event.pointerId);
    setDrag({ node: part.index, from: { x: event.clientX, y: event.clientY } });
  }

  function onPointerMove(event: PointerEvent, pad: Element): void {
    const point = pointUnder(event, pad, grid);
    if (drag) {
      const hasLeft =
        drag.to ?? Math.hypot(event.clientX - drag.from.x, event.clientY - drag.from.y) > DRAG_PIXELS;
      if (hasLeft && !(drag.to && isSamePoint(drag.to, point))) setDrag({ ...drag, to: point });
      return;
    }
    const part = partUnder(event);
    const next = part ? (part.kind === 'node' ? nodes[part.index] : undefined) : point;
    if (!next || !cursor || !isSamePoint(next, cursor)) setCursor(next);
  }

  function onPointerUp(): void {
    // Two nodes cannot share a point, so a drag that ends on another node joins them.
    if (drag?.to && !isFreeFor(drag.node, drag.to)) pressOn(drag.to, { kind: 'node', index: drag.node });
    else if (drag?.to) move(drag.node, drag.to);
    else if (drag) pressOn(drag.node);
    setDrag(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (belongsToEditor(event)) return;
    const step = STEPS[event.key];
    const stepped = ({ x, y }: Point, by: Point): Point =>
      snapped(grid, { x: x + by.x * grid.step, y: y + by.y * grid.step });
    const at = snapped(grid, cursor ?? pen ?? middle);
    if (step && event.shiftKey && pen) {
      move(nodes.indexOf(pen), stepped(pen, step));
    } else if (step) {
      const to = stepped(at, step);
      const node = nodes[nodeAt(to)];
      setCursor(to);
      announce(node ? t('Node {name}', { name: node.name }) : `${to.x}, ${to.y}`);
    } else if (event.key === ' ' || event.key === 'Enter') {
      pressOn(at);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      deleteSelected(props);
    } else if (event.key === 'Escape' && selected) {
      select(undefined);
      announce(t('Nothing selected'));
    } else {
      return;
    }
    consume(event);
  }

  const shown = nodes.map((node, index) =>
    index === drag?.node && drag.to ? { ...node, ...drag.to } : node,
  );
  return (
    <div class="entry">
      <div
        class="sketchpad"
        role="application"
        aria-label={t('Puzzle grid')}
        aria-describedby="sketchpad-keys"
        tabIndex={0}
        onPointerDown={(event) => onPointerDown(event, event.currentTarget)}
        onPointerMove={(event) => onPointerMove(event, event.currentTarget)}
        onPointerUp={onPointerUp}
        onPointerCancel={() => setDrag(undefined)}
        onPointerLeave={() => setCursor(undefined)}
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && setCursor(pen ?? middle)}
        onBlur={() => setCursor(undefined)}
        onKeyDown={onKeyDown}
      >
        <Sketch
          figure={{ ...figure, nodes: shown }}
          grid={grid}
          verdict={verdict}
          selected={selected}
          cursor={drag ? undefined : cursor}
        />
      </div>
      <ul id="sketchpad-keys" class="sketchpad-keys muted">
        <li>{rich(t('Click or {key} to draw'), { key: <kbd>{tAs('the key', 'Space')}</kbd> })}</li>
        <li>{rich(t('{key} to lift the pen'), { key: <kbd>Esc</kbd> })}</li>
        <li>{rich(t('Drag or {key} + arrow to move a node'), { key: <kbd>Shift</kbd> })}</li>
        <li>{rich(t('{key} to remove it'), { key: <kbd>{tAs('the key', 'Delete')}</kbd> })}</li>
      </ul>
    </div>
  );
}
