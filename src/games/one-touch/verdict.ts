import { itemAt } from '../../primitives/lists';
import type { Figure } from './figure';
import { orient } from './orientation';
import { cutOffFrom, junctionsOf, nodesInUse, oddNodes, type Junctions } from './passes';

/** `starts` and `trouble` are indexes into the figure's nodes. */
export type Verdict =
  | { readonly drawable: true; readonly starts: number[] }
  | { readonly drawable: false; readonly reason: string; readonly trouble: number[] };

const MOST_NODES_NAMED = 12;
const NUMBER_WORDS: Readonly<Record<number, string>> = { 4: 'four', 6: 'six', 8: 'eight', 10: 'ten' };

/** Whether a figure can be drawn in one stroke: from where if so, and why not otherwise. */
export function verdictOf(figure: Figure): Verdict {
  const junctions = junctionsOf(figure);
  const inUse = nodesInUse(junctions);
  const [first] = inUse;
  if (first === undefined) return impossible('it has no edges', []);

  const apart = cutOffFrom(junctions, first);
  if (apart.length > 0) {
    return impossible(`no edge joins ${namesOf(figure, apart)} to ${namesOf(figure, [first])}`, apart);
  }

  const odd = oddNodes(junctions);
  if (odd.length > 2) return tooManyOdd(figure, odd);

  // A stroke runs between the two odd nodes. With none it is a loop, which can start anywhere.
  const [one = first, other = first] = odd;
  const forward = orient(junctions, one, other);
  const backward = one === other ? forward : orient(junctions, other, one);
  if (!forward.balanced && !backward.balanced) return oneWayTrap(figure, junctions, forward.drained);
  const starts = one === other ? inUse : odd.filter((node) => (node === one ? forward : backward).balanced);
  return { drawable: true, starts };
}

function impossible(reason: string, trouble: number[]): Verdict {
  return { drawable: false, reason, trouble };
}

function tooManyOdd(figure: Figure, odd: number[]): Verdict {
  const count = NUMBER_WORDS[odd.length] ?? odd.length;
  const twice = figure.edges.some(
    ({ from, to, times }) => times === 2 && (odd.includes(from) || odd.includes(to)),
  );
  const note = twice ? ' (an edge drawn twice counts as two)' : '';
  return impossible(`${count} nodes have an odd number of edges${note}: ${namesOf(figure, odd)}`, odd);
}

/** What drains one group of nodes floods the rest; the smaller group is the easier one to mend. */
function oneWayTrap(figure: Figure, junctions: Junctions, drained: readonly number[]): Verdict {
  const flooded = nodesInUse(junctions).filter((node) => !drained.includes(node));
  if (flooded.length <= drained.length) {
    const names = namesOf(figure, flooded);
    return impossible(`one-way edges lead into ${names} more often than the stroke can get out`, flooded);
  }
  const trouble = drained.toSorted((one, other) => one - other);
  const names = namesOf(figure, trouble);
  return impossible(`one-way edges lead out of ${names} more often than the stroke can get back`, trouble);
}

function namesOf(figure: Figure, nodes: readonly number[]): string {
  const named = nodes.slice(0, MOST_NODES_NAMED).map((node) => itemAt(figure.nodes, node).id);
  const more = nodes.length - named.length;
  return more > 0 ? `${named.join(', ')} and ${more} more` : named.join(', ');
}
