import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Figure } from '../../../src/games/one-touch/figure';
import { progressOf, type Stroke } from '../../../src/games/one-touch/stroke';
import { groupBy, itemAt } from '../../../src/primitives/lists';
import { arrowheadsOf } from './arrowheads';
import { type Lane, type Layout, layoutOf, pathOf } from './layout';
import './drawing.css';

interface FigurePictureProps {
  readonly figure: Figure;
  readonly stroke?: Stroke;
  readonly bold?: boolean;
  /** Without a label, the picture is hidden from screen readers. */
  readonly label?: string;
}

/** A still picture of a figure, in a square as wide as `--figure-size`. */
export function FigurePicture({ figure, stroke = [], bold, label }: FigurePictureProps): JSX.Element {
  const layout = useMemo(() => layoutOf(figure, bold), [figure, bold]);
  return (
    <svg
      class="one-touch-picture"
      viewBox={layout.viewBox}
      {...(label === undefined ? { 'aria-hidden': true } : { role: 'img', 'aria-label': label })}
    >
      <Drawing figure={figure} layout={layout} stroke={stroke} />
    </svg>
  );
}

interface DrawingProps {
  readonly figure: Figure;
  readonly layout: Layout;
  readonly stroke: Stroke;
  /** A stroke's steps from this one on are marked as wrong. */
  readonly firstMistake?: number;
}

/** A figure's edges and nodes with a stroke over them, for an SVG with the layout's view box. */
export function Drawing({ figure, layout, stroke, firstMistake = Infinity }: DrawingProps): JSX.Element {
  const { lanes, points, radius } = layout;
  const arrowheads = useMemo(() => arrowheadsOf(figure, layout), [figure, layout]);
  const lanesByEdge = groupBy(lanes, (lane) => String(lane.edge));
  const lanesOf = (edge: number): Lane[] => lanesByEdge.get(String(edge)) ?? [];
  const { made, pen } = progressOf(figure, stroke);
  const timesDrawn = figure.edges.map(() => 0);
  /** The ink changes hue along the stroke, which shows the way that it went. */
  const inkAt = (step: number): Record<string, string> => ({ '--along': `${(100 * step) / lanes.length}%` });

  const steps = made.map(({ edge, from }, step) => {
    const earlier = itemAt(timesDrawn, edge);
    timesDrawn[edge] = earlier + 1;
    const path = pathOf(itemAt(lanesOf(edge), earlier), stroke[step] !== from);
    const kind = step < firstMistake ? 'one-touch-ink' : 'one-touch-slip';
    return (
      <path
        key={step}
        class={kind}
        d={path}
        pathLength={step < firstMistake ? 1 : undefined}
        style={inkAt(step)}
      />
    );
  });

  return (
    <g class="one-touch-drawing" aria-hidden="true" style={{ '--radius': `${radius}px` }}>
      <path class="one-touch-edges" d={lanes.map((lane) => pathOf(lane)).join('')} />
      {steps}
      {arrowheads.map(({ edge, x, y, degrees, scale }) => {
        const { times } = itemAt(figure.edges, edge);
        const length = radius * scale;
        const width = times > 1 ? 1.4 * length : length;
        return (
          timesDrawn[edge] !== times && (
            <path
              key={edge}
              class="one-touch-arrowhead"
              d="M1 0L-.8 .9L-.45 0L-.8-.9Z"
              transform={`translate(${x} ${y}) rotate(${degrees}) scale(${length} ${width})`}
            />
          )
        );
      })}
      {points.map(({ x, y }, node) => (
        <circle
          key={node}
          class="one-touch-node"
          data-node={node === pen ? 'pen' : stroke.includes(node) ? 'visited' : 'new'}
          cx={x}
          cy={y}
          r={radius}
          style={inkAt(Math.max(0, stroke.lastIndexOf(node)))}
        />
      ))}
    </g>
  );
}
