import type { Figure } from '../../../src/games/one-touch/figure';
import { groupBy, itemAt } from '../../../src/primitives/lists';
import { between, distance, distanceToLine, type Layout, type Point, pointOn } from './layout';

export interface Arrowhead extends Point {
  readonly edge: number;
  readonly degrees: number;
  /** Less than 1 where no place on its edge has room for the full size. */
  readonly scale: number;
}

/** Where along its edge an arrowhead may sit, the best place first. */
const SHARES = [0.5, 0.56, 0.44, 0.62, 0.38, 0.67, 0.33, 0.72, 0.28, 0.78, 0.22];
/** The room that an arrowhead wants, in node radii, from another edge and from the center of another shape. */
const ROOM = { edge: 1.3, arrowhead: 2.4, node: 2 };
const MIN_SCALE = 0.65;

/** An arrowhead sits at the middle of its edge, and slides away from a crossing or another arrowhead. */
export function arrowheadsOf({ edges }: Figure, { points, lanes, radius }: Layout): Arrowhead[] {
  const lanesByEdge = groupBy(lanes, (lane) => String(lane.edge));
  const placed: Arrowhead[] = [];
  edges.forEach(({ from, to, oneWay }, edge) => {
    if (!oneWay) return;
    const own = lanesByEdge.get(String(edge)) ?? [];
    const first = itemAt(own, 0);
    const last = itemAt(own, own.length - 1);
    const ends = [from, to];
    const others = edges.filter((other) => !(ends.includes(other.from) && ends.includes(other.to)));
    /** 1 where it has all the room that it wants. */
    const roomAt = (spot: Point): number =>
      Math.min(
        1,
        ...others.map(
          (other) =>
            distanceToLine(spot, itemAt(points, other.from), itemAt(points, other.to)) / (radius * ROOM.edge),
        ),
        ...placed.map((head) => distance(spot, head) / (radius * ROOM.arrowhead)),
        ...ends.map((node) => distance(spot, itemAt(points, node)) / (radius * ROOM.node)),
      );
    let best = { spot: first.bend, room: -1 };
    for (const share of SHARES) {
      const spot = between(pointOn(first, share), pointOn(last, share), 0.5);
      const room = roomAt(spot);
      if (room > best.room) best = { spot, room };
      if (room === 1) break;
    }
    const degrees = (Math.atan2(first.to.y - first.from.y, first.to.x - first.from.x) * 180) / Math.PI;
    placed.push({ ...best.spot, edge, degrees, scale: Math.max(MIN_SCALE, best.room) });
  });
  return placed;
}
