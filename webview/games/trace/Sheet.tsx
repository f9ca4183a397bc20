import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { traceDescriptor } from '../../../src/games/trace/descriptor';
import { refusalOf } from '../../../src/games/trace/game';
import type { Action, Event, State } from '../../../src/games/trace/state';
import { t } from '../../../src/primitives/words';
import { keyLabel, useBindings } from '../../kit/controls/Keys';
import type { Play } from '../../kit/game-view';
import { CELL, viewBoxOf } from './Drawing';
import {
  cellAt,
  dragTarget,
  type Pen,
  penOn,
  type Point,
  slidesAlong,
  type Stroke,
  tappedStroke,
} from './pen';

interface Drag {
  /** The last cell that the drag could reach. */
  cell: number;
  point: Point;
  isTap: boolean;
  /** The line that it is pushing against. The player is told why only if they let go there. */
  blocked?: Stroke;
}

/** A fast drag is followed in steps of this many cells, so that it skips none. */
const STEP = 0.2;

interface SheetProps {
  readonly play: Play<State, Action, Event>;
  readonly pen: Signal<Pen>;
  readonly children: ComponentChildren;
}

/** The board in play. It turns taps and drags into lines. */
export function Sheet({ play, pen, children }: SheetProps): JSX.Element {
  const { puzzle } = play.state.peek();
  const describeKey = useBindings(traceDescriptor).describe?.[0];
  const title = t('{rows} rows and {columns} columns.', { rows: puzzle.rows, columns: puzzle.columns });
  const dragging = useRef<Drag | undefined>(undefined);
  // A drag may draw several lines in a frame, and `play.state` changes only once.
  const latest = useRef(play.state.peek());
  useLayoutEffect(() => play.onEvent((_, state) => (latest.current = state)), [play]);

  function press(event: PointerEvent, sheet: SVGSVGElement): void {
    const point = pointOf(event, sheet);
    const isOnBoard = point.x >= 0 && point.x < puzzle.columns && point.y >= 0 && point.y < puzzle.rows;
    if (event.button !== 0 || !event.isPrimary || !isOnBoard) return;
    sheet.setPointerCapture(event.pointerId);
    pen.value = { ...pen.peek(), isDown: true };
    dragging.current = { cell: cellAt(puzzle, point), point, isTap: true };
  }

  function reach(drag: Drag, point: Point): void {
    drag.blocked = undefined;
    const to = dragTarget(puzzle, drag.cell, point);
    if (to === undefined) return;
    const stroke = { from: drag.cell, to };
    drag.isTap = false;
    if (refusalOf(latest.current, stroke.from, to)) {
      drag.blocked = stroke;
      return;
    }
    if (slidesAlong(latest.current, stroke)) pen.value = penOn(latest.current, to);
    else play.act({ type: 'draw', ...stroke });
    drag.cell = to;
  }

  function move(event: PointerEvent, sheet: SVGSVGElement): void {
    // The button may have been let go while the game was paused.
    if (event.isPrimary && event.buttons === 0) dragging.current = undefined;
    const drag = dragging.current;
    if (!drag || !event.isPrimary) return;
    // A quick turn may fall between two frames. Not every browser keeps those positions.
    const moves = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    for (const moved of [...moves, event]) {
      const from = drag.point;
      const to = pointOf(moved, sheet);
      const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP);
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        reach(drag, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      }
      drag.point = to;
    }
  }

  function release(event: PointerEvent): void {
    const drag = dragging.current;
    if (!drag || !event.isPrimary) return;
    const stroke = drag.isTap ? tappedStroke(latest.current, pen.peek().cell, drag.point) : drag.blocked;
    if (stroke) play.act({ type: 'draw', ...stroke });
    else if (drag.isTap) pen.value = penOn(latest.current, drag.cell);
  }

  return (
    <svg
      class="trace-sheet"
      style={{ '--columns': puzzle.columns, '--rows': puzzle.rows }}
      viewBox={viewBoxOf(puzzle)}
      role="img"
      aria-label={
        describeKey
          ? t('{size} Press {key} to describe the board.', { size: title, key: keyLabel(describeKey) })
          : title
      }
      onPointerDown={(event) => press(event, event.currentTarget)}
      onPointerMove={(event) => move(event, event.currentTarget)}
      onPointerUp={release}
      onLostPointerCapture={() => (dragging.current = undefined)}
    >
      {children}
    </svg>
  );
}

function pointOf({ clientX, clientY }: PointerEvent, sheet: SVGSVGElement): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(sheet.getScreenCTM()?.inverse());
  return { x: x / CELL, y: y / CELL };
}
