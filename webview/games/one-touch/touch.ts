import { clamp } from '../../../src/primitives/numbers';
import { between, distance, type Layout, type Point } from './layout';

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
  const length = distance(from, to) || 1;
  return points
    .map((point, node) => {
      const along = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / length;
      const nearest = between(from, to, clamp(0, 1, along / length));
      return { node, along, entered: distance(point, from) > reach && distance(point, nearest) <= reach };
    })
    .filter(({ entered }) => entered)
    .sort((one, other) => one.along - other.along)
    .map(({ node }) => node);
}
