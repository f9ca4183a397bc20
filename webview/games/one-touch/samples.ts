import type { Edge, Figure } from '../../../src/games/one-touch/figure';

type Pair = readonly [number, number];

function sample(places: readonly Pair[], pairs: readonly Pair[], firstEdge: Partial<Edge> = {}): Figure {
  return {
    name: '',
    nodes: places.map(([x, y], index) => ({ id: String(index), x, y })),
    edges: pairs.map(([from, to], index) => ({
      from,
      to,
      oneWay: false,
      times: 1,
      ...(index === 0 && firstEdge),
    })),
  };
}

// prettier-ignore
export const HOUSE = sample(
  [[4, 0], [0, 3], [8, 3], [0, 9], [8, 9]],
  [[0, 1], [0, 2], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]],
);
export const HOUSE_BEGUN = [3, 1, 0, 2, 1, 4];

// prettier-ignore
const triangle = (base: Partial<Edge>): Figure => sample([[0, 7], [8, 7], [4, 0]], [[0, 1], [1, 2], [2, 0]], base);

export const WITH_ONE_WAY = triangle({ oneWay: true });
export const WITH_DOUBLE = triangle({ times: 2 });
