import { itemAt } from '../../primitives/lists';
import { commaList, t } from '../../primitives/words';
import {
  type Adjacency,
  adjacencyOf,
  cutOffFrom,
  type Figure,
  nodesInUse,
  oddNodes,
  otherEnd,
  type Pass,
} from './figure';

/** For each pass, the node that the stroke leaves along it. */
type Tails = Map<Pass, number>;

type Orientation =
  | { readonly balanced: true; readonly tails: ReadonlyMap<Pass, number> }
  /** One-way edges lead out of the `drained` nodes more often than anything leads back. */
  | { readonly balanced: false; readonly drained: readonly number[] };

/**
 * Points every two-way pass so that each node is left as often as it is entered, except for the two
 * ends of the stroke, which must be the only odd nodes, or one and the same.
 *
 * This is a maximum flow: turning a chain of passes around moves surplus from its first node to its last.
 */
export function orient(adjacency: Adjacency, start: number, end: number): Orientation {
  const tails: Tails = new Map();
  const surplus = adjacency.map((passes, node) => {
    const exits = passes.filter((pass) => pass.from === node);
    for (const pass of exits) tails.set(pass, node);
    return 2 * exits.length - passes.length - Number(node === start) + Number(node === end);
  });

  for (let source = 0; source < adjacency.length; source++) {
    while (itemAt(surplus, source) > 0) {
      const { arrivals, sink } = searchDownstream(adjacency, tails, surplus, source);
      if (sink === undefined) return { balanced: false, drained: [...arrivals.keys()] };
      reversePath(tails, arrivals, sink);
      surplus[source] = itemAt(surplus, source) - 2;
      surplus[sink] = itemAt(surplus, sink) + 2;
    }
  }
  return { balanced: true, tails };
}

/** The pass by which a search reached each node; the node that it began at has none. */
type Arrivals = Map<number, Pass | undefined>;

/** Follows two-way passes the way they point now, to the nearest node that is short of exits. */
function searchDownstream(
  adjacency: Adjacency,
  tails: Tails,
  surplus: readonly number[],
  source: number,
): { arrivals: Arrivals; sink?: number } {
  const arrivals: Arrivals = new Map([[source, undefined]]);
  for (const node of arrivals.keys()) {
    for (const pass of itemAt(adjacency, node)) {
      const next = otherEnd(pass, node);
      if (pass.oneWay || arrivals.has(next) || tails.get(pass) !== node) continue;
      arrivals.set(next, pass);
      if (itemAt(surplus, next) < 0) return { arrivals, sink: next };
    }
  }
  return { arrivals };
}

function reversePath(tails: Tails, arrivals: Arrivals, sink: number): void {
  let node = sink;
  for (let pass = arrivals.get(node); pass; pass = arrivals.get(node)) {
    tails.set(pass, node);
    node = otherEnd(pass, node);
  }
}

/** `starts` and `trouble` are indexes into the figure's nodes. */
export type Verdict =
  | { readonly drawable: true; readonly starts: number[] }
  | { readonly drawable: false; readonly reason: string; readonly trouble: number[] };

const MAX_NODES_NAMED = 12;

/** Whether a figure can be drawn in one stroke: from where if so, and why not otherwise. */
export function verdictOf(figure: Figure): Verdict {
  const adjacency = adjacencyOf(figure);
  const inUse = nodesInUse(adjacency);
  const [first] = inUse;
  if (first === undefined) return impossible(t('it has no edges'), []);

  const apart = cutOffFrom(adjacency, first);
  if (apart.length > 0) {
    return impossible(
      t('nothing connects {names} to {others}', {
        names: namesOf(figure, apart),
        others: namesOf(figure, [first]),
      }),
      apart,
    );
  }

  const odd = oddNodes(adjacency);
  if (odd.length > 2) return tooManyOdd(figure, odd);

  // A stroke runs between the two odd nodes. With none it is a loop, which can start anywhere.
  const [one = first, other = first] = odd;
  const forward = orient(adjacency, one, other);
  const backward = one === other ? forward : orient(adjacency, other, one);
  if (!forward.balanced && !backward.balanced) return oneWayTrap(figure, adjacency, forward.drained);
  const starts = one === other ? inUse : odd.filter((node) => (node === one ? forward : backward).balanced);
  return { drawable: true, starts };
}

function impossible(reason: string, trouble: number[]): Verdict {
  return { drawable: false, reason, trouble };
}

function tooManyOdd(figure: Figure, odd: number[]): Verdict {
  const count = odd.length;
  const names = namesOf(figure, odd);
  const twice = figure.edges.some(
    ({ from, to, times }) => times === 2 && (odd.includes(from) || odd.includes(to)),
  );
  return impossible(
    twice
      ? t('{count} nodes have an odd number of edges (an edge drawn twice counts as two): {names}', {
          count,
          names,
        })
      : t('{count} nodes have an odd number of edges: {names}', { count, names }),
    odd,
  );
}

/** What drains one group of nodes floods the rest; the smaller group is the easier one to fix. */
function oneWayTrap(figure: Figure, adjacency: Adjacency, drained: readonly number[]): Verdict {
  const flooded = nodesInUse(adjacency).filter((node) => !drained.includes(node));
  if (flooded.length <= drained.length) {
    const names = namesOf(figure, flooded);
    return impossible(
      t('one-way edges lead into {names} more times than the stroke can leave', { names }),
      flooded,
    );
  }
  const trouble = drained.toSorted((one, other) => one - other);
  const names = namesOf(figure, trouble);
  return impossible(
    t('one-way edges lead out of {names} more times than the stroke can return', { names }),
    trouble,
  );
}

function namesOf(figure: Figure, nodes: readonly number[]): string {
  const named = commaList(nodes.slice(0, MAX_NODES_NAMED).map((node) => itemAt(figure.nodes, node).id));
  const count = nodes.length - MAX_NODES_NAMED;
  return count > 0 ? t('{names} and {count} more', { names: named, count }) : named;
}
