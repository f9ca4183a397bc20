import type { Edge, Figure } from '../../../src/games/one-touch/figure';
import { groupBy, itemAt, range } from '../../../src/primitives/lists';
import { clamp } from '../../../src/primitives/numbers';

/** In node radii. A drag must come closer than a press, so that it catches no node beside its edge. */
const PRESS_REACH = 3.2;
const DRAG_REACH = 1.7;

/** The node that a press means: the nearest, if it is near enough. */
export function nodeAt({ points, radius }: Layout, at: Point): number | undefined {
  const gaps = points.map((point) => distance(point, at));
  const least = Math.min(...gaps);
  return least <= radius * PRESS_REACH ? gaps.indexOf(least) : undefined;
}

/** The nodes that a drag comes to between two of its positions, in order, however fast it moves. */
export function nodesAlong({ points, radius }: Layout, from: Point, to: Point): number[] {
  const reach = radius * DRAG_REACH;
  return points
    .map((point, node) => {
      const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
      return {
        node,
        along,
        entered: distance(point, from) > reach && distanceToLine(point, from, to) <= reach,
      };
    })
    .filter(({ entered }) => entered)
    .sort((one, other) => one.along - other.along)
    .map(({ node }) => node);
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The line of one trip along an edge, as a quadratic curve. An edge to be drawn twice has two. */
export interface Lane {
  readonly edge: number;
  readonly from: Point;
  readonly bend: Point;
  readonly to: Point;
}

/** A figure scaled so that its longer side is `SIDE`, about the origin. */
export interface Layout {
  readonly points: readonly Point[];
  readonly lanes: readonly Lane[];
  /** The radius of a node. Every other size follows from it. */
  readonly radius: number;
  readonly viewBox: string;
}

const SIDE = 100;
const RADIUS = { least: 0.8, most: 3.8, bold: 8, shareOfGap: 0.25 };
/** This length is in node radii. */
const LANE_GAP = 0.95;
const MARGIN = 2.2;

/** A `bold` layout has larger nodes and lines, to be read at the size of an icon. */
export function layoutOf(figure: Figure, bold = false): Layout {
  const points = fitted(figure.nodes);
  const most = bold ? RADIUS.bold : RADIUS.most;
  const radius = clamp(RADIUS.least, most, minGap(points) * RADIUS.shareOfGap);
  const reach = (axis: keyof Point): number =>
    Math.max(0, ...points.map((point) => point[axis])) + radius * MARGIN;
  const x = reach('x');
  const y = reach('y');
  return {
    points,
    radius,
    lanes: lanesOf(figure.edges, points, radius),
    viewBox: `${-x} ${-y} ${2 * x} ${2 * y}`,
  };
}

function fitted(nodes: readonly Point[]): Point[] {
  // Halved before they are added, since a coordinate may be any number.
  const span = (axis: keyof Point): { middle: number; half: number } => {
    const halves = nodes.map((node) => node[axis] / 2);
    const least = Math.min(...halves);
    const most = Math.max(...halves);
    return { middle: least + most, half: most - least };
  };
  const across = span('x');
  const down = span('y');
  const half = Math.max(across.half, down.half) || 1;
  return nodes.map(({ x, y }) => ({
    x: ((x - across.middle) / half) * (SIDE / 2),
    y: ((y - down.middle) / half) * (SIDE / 2),
  }));
}

function minGap(points: readonly Point[]): number {
  return points.reduce(
    (least, point, index) =>
      Math.min(least, ...points.slice(0, index).map((other) => distance(point, other))),
    Infinity,
  );
}

/** The lanes between two nodes lie side by side. Those that would miss the nodes bow out instead. */
function lanesOf(edges: readonly Edge[], points: readonly Point[], radius: number): Lane[] {
  const trips = edges.flatMap(({ from, to, times }, edge) => range(times).map(() => ({ edge, from, to })));
  const bundles = groupBy(trips, ({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`);
  return [...bundles.values()].flatMap((bundle) =>
    bundle.map(({ edge, from, to }, index) => {
      const start = itemAt(points, from);
      const end = itemAt(points, to);
      const side = (index - (bundle.length - 1) / 2) * Math.sign(to - from);
      const atEnds = clamp(-0.5, 0.5, side);
      const scale = (radius * LANE_GAP) / (distance(start, end) || 1);
      const aside = ({ x, y }: Point, lanes: number): Point => ({
        x: x + (start.y - end.y) * scale * lanes,
        y: y + (end.x - start.x) * scale * lanes,
      });
      const bend = aside(between(start, end, 0.5), 2 * side - atEnds);
      return { edge, from: aside(start, atEnds), bend, to: aside(end, atEnds) };
    }),
  );
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(other.x - one.x, other.y - one.y);
}

/** The distance to the nearest point between the two ends of a line. */
export function distanceToLine(point: Point, from: Point, to: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const along = ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
  return distance(point, between(from, to, clamp(0, 1, along)));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function pathOf({ from, bend, to }: Lane, backward = false): string {
  const start = backward ? to : from;
  const end = backward ? from : to;
  return `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
}

export function pointOn({ from, bend, to }: Lane, share: number): Point {
  return between(between(from, bend, share), between(bend, to, share), share);
}
