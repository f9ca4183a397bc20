// A puzzle and its lines as SVG, for the board, the tile and the rules.

import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Hint } from '../../../src/games/trace/hints';
import { cellsOf, edgesAlong, type Grid, pathFrom, type Puzzle } from '../../../src/games/trace/puzzle';
import { itemAt, range } from '../../../src/primitives/lists';
import { verbatim } from '../../../src/primitives/words';
import type { Pen } from './pen';
import './drawing.css';

/** The side of a cell. Every length in the style sheet is on this scale. */
export const CELL = 40;
const MARGIN = 4;
const GAP = 1.25;

export function viewBoxOf({ columns, rows }: Grid): string {
  return `${-MARGIN} ${-MARGIN} ${columns * CELL + 2 * MARGIN} ${rows * CELL + 2 * MARGIN}`;
}

/** The center of a cell, or the point midway between two. */
function pointAt({ columns }: Grid, one: number, other = one): { x: number; y: number } {
  return {
    x: (((one % columns) + (other % columns) + 1) * CELL) / 2,
    y: ((Math.floor(one / columns) + Math.floor(other / columns) + 1) * CELL) / 2,
  };
}

function placed(grid: Grid, one: number, other = one): string {
  const { x, y } = pointAt(grid, one, other);
  return `translate(${x} ${y})`;
}

function through(grid: Grid, cells: readonly number[]): string {
  const points = cells.map((cell) => pointAt(grid, cell));
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

function along(grid: Grid, edges: readonly number[]): string {
  return edges.map((edge) => through(grid, cellsOf(grid, edge))).join('');
}

function wallBetween(grid: Grid, [one, other]: readonly [number, number]): string {
  const { x, y } = pointAt(grid, one, other);
  return Math.abs(one - other) === 1 ? `M${x} ${y - CELL / 2}v${CELL}` : `M${x - CELL / 2} ${y}h${CELL}`;
}

function square(grid: Grid, cell: number): Record<'x' | 'y' | 'width' | 'height' | 'rx', number> {
  const { x, y } = pointAt(grid, cell);
  const half = CELL / 2 - GAP;
  return { x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: 6 };
}

/** The color of the path after this many steps. It reaches the last color only when the board is full. */
function colorAt({ columns, rows }: Grid, step: number): string {
  const share = Math.round((100 * step) / (columns * rows - 1));
  return verbatim(`color-mix(in oklch, var(--arcade-teal), var(--arcade-pink) ${share}%)`);
}

/** The piece that starts at 1. SVG has no gradient along a path, so each line has its own. */
function Path({ grid, cells }: { readonly grid: Grid; readonly cells: readonly number[] }): JSX.Element {
  const id = useId();
  return (
    <g class="trace-path">
      {cells.slice(1).map((cell, step) => {
        const before = itemAt(cells, step);
        const from = pointAt(grid, before);
        const to = pointAt(grid, cell);
        const ends = { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
        return (
          <g key={`${before} ${cell}`}>
            <linearGradient id={`${id}-${step}`} gradientUnits="userSpaceOnUse" {...ends}>
              <stop offset="0.2" style={{ stopColor: colorAt(grid, step) }} />
              <stop offset="0.8" style={{ stopColor: colorAt(grid, step + 1) }} />
            </linearGradient>
            <line pathLength={1} stroke={`url(#${id}-${step})`} {...ends} />
          </g>
        );
      })}
    </g>
  );
}

/** Marks the side between two cells as closed. */
export function Cross({
  grid,
  cells,
}: {
  readonly grid: Grid;
  readonly cells: [number, number];
}): JSX.Element {
  return (
    <g class="trace-cross" transform={placed(grid, ...cells)}>
      <circle r="6.5" />
      <path d="M-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2" />
    </g>
  );
}

function Shading({ grid, cells }: { readonly grid: Grid; readonly cells: readonly number[] }): JSX.Element {
  const id = useId();
  return (
    <g class="trace-shading">
      <pattern id={id} width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M2.5 0v5" />
      </pattern>
      {cells.map((cell) => (
        <rect key={cell} fill={`url(#${id})`} {...square(grid, cell)} />
      ))}
    </g>
  );
}

const ANGLES = { right: 0, down: 90, left: 180, up: 270 };

/** A debugger's arrow for the current line. On a breakpoint it is large enough to contain the dot. */
function PenMark({ puzzle, pen }: { readonly puzzle: Puzzle; readonly pen: Pen }): JSX.Element {
  const { x, y } = pointAt(puzzle, pen.cell);
  const isOnDot = puzzle.breakpoints.includes(pen.cell);
  return (
    <g class={pen.isDown ? 'trace-pen' : 'trace-pen lifted'} style={{ translate: `${x}px ${y}px` }}>
      {!pen.isDown && <path class="trace-brackets" d="M-17-8v-9h9M8-17h9v9M17 8v9h-9M-8 17h-9v-9" />}
      {(pen.isDown || !isOnDot) && (
        <path
          class="trace-arrow"
          d="M-11-15H5q2.2 0 3.7 1.7L19.5-2q1.7 2 0 4L8.7 13.3Q7.2 15 5 15H-11q-4 0-4-4V-11q0-4 4-4z"
          transform={`rotate(${ANGLES[pen.facing]}) scale(${isOnDot ? 1.05 : 0.62})`}
        />
      )}
    </g>
  );
}

interface BreakpointProps {
  readonly puzzle: Puzzle;
  readonly cell: number;
  /** How far along the path it was hit, or -1. */
  readonly step: number;
}

/** A red dot, which lights up in the path's color once it is hit. The last has a ring around it. */
function Breakpoint({ puzzle, cell, step }: BreakpointProps): JSX.Element {
  const number = puzzle.breakpoints.indexOf(cell) + 1;
  return (
    <g
      class={step < 0 ? 'trace-breakpoint' : 'trace-breakpoint hit'}
      style={{ '--tint': colorAt(puzzle, Math.max(0, step)) }}
      transform={placed(puzzle, cell)}
    >
      {number === puzzle.breakpoints.length && <circle class="trace-last" r="15.5" />}
      <circle class="trace-flash" r="12" />
      <circle class="trace-dot" r="12.5" />
      <text class={number > 9 ? 'wide' : undefined} dy="0.36em">
        {number}
      </text>
    </g>
  );
}

interface DrawingProps {
  readonly puzzle: Puzzle;
  readonly lines: readonly number[];
  readonly pen?: Pen;
  readonly hint?: Hint;
  /** Edges to show in red, whether or not they are drawn. */
  readonly mistakes?: readonly number[];
  /** Goes on top. */
  readonly children?: ComponentChildren;
}

export function Drawing({ puzzle, lines, pen, hint, mistakes = [], children }: DrawingProps): JSX.Element {
  const { columns, rows, breakpoints, walls } = puzzle;
  const cells = pathFrom(puzzle, lines, itemAt(breakpoints, 0));
  const joined = new Set(edgesAlong(puzzle, cells));
  const loose = lines.filter((edge) => !joined.has(edge));
  const looseCells = new Set(loose.flatMap((edge) => cellsOf(puzzle, edge)));
  const wrong = hint?.isErasing ? hint.edges : mistakes;
  const crossed = new Set([...wrong, ...(hint?.crossed ?? [])]);
  const trial = hint?.trial;
  const ghost = hint && !hint.isErasing ? along(puzzle, hint.edges) : undefined;

  return (
    <g class="trace-drawing">
      {range(columns * rows).map((cell) => {
        const step = cells.indexOf(cell);
        const tint = step >= 0 ? colorAt(puzzle, step) : looseCells.has(cell) ? 'var(--arcade-gray)' : '';
        return (
          <rect
            key={cell}
            class={tint ? 'trace-cell visited' : 'trace-cell'}
            style={{ '--tint': tint }}
            {...square(puzzle, cell)}
          />
        );
      })}
      {trial && <Shading grid={puzzle} cells={trial.flaw.cells} />}
      {ghost && (
        <g class="trace-ghost">
          <path d={ghost} />
          <path d={ghost} />
        </g>
      )}
      <path class="trace-loose" d={along(puzzle, loose)} />
      <Path grid={puzzle} cells={cells} />
      {cells.length === columns * rows && (
        <path class="trace-pulse" pathLength={1} d={through(puzzle, cells)} />
      )}
      {trial && <path class="trace-tried" d={along(puzzle, [trial.edge])} />}
      {wrong.length > 0 && <path class="trace-wrong" d={along(puzzle, wrong)} />}
      {trial && <path class="trace-forced" d={along(puzzle, trial.forced)} />}
      <path class="trace-walls" d={walls.map((wall) => wallBetween(puzzle, wall)).join('')} />
      {hint?.cell !== undefined && <circle class="trace-ring" r="17" transform={placed(puzzle, hint.cell)} />}
      {pen && <PenMark puzzle={puzzle} pen={pen} />}
      {breakpoints.map((cell) => (
        <Breakpoint
          key={cell}
          puzzle={puzzle}
          cell={cell}
          step={cells.length > 1 ? cells.indexOf(cell) : -1}
        />
      ))}
      {[...crossed].map((edge) => (
        <Cross key={edge} grid={puzzle} cells={cellsOf(puzzle, edge)} />
      ))}
      {children}
    </g>
  );
}
