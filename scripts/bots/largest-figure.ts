import type { Edge, Figure } from '../../src/games/one-touch/figure';
import { Dice, seeded } from '../../src/contract/random';
import { range } from '../../src/primitives/lists';

const NODES = 200;
const EDGES = 1000;
const COLUMNS = 20;

/**
 * A figure at the size limit of a pack, with edges of every kind, and a long stroke on it that went
 * wrong early: the dearest case for a hint, which has to search back for the slip.
 */
export function largestFigure(seed = 1): { figure: Figure; stroke: number[] } {
  const dice = new Dice(seeded(seed));
  const nodes = range(NODES).map((node) => ({
    id: `n${node}`,
    x: node % COLUMNS,
    y: Math.floor(node / COLUMNS),
  }));
  // The last node hangs from the first by a double edge, which the stroke leaves behind for good.
  const edges: Edge[] = [{ from: 0, to: NODES - 1, oneWay: false, times: 2 }];
  const stroke = [0];
  let pen = 0;
  while (edges.length < EDGES) {
    const next = 1 + ((pen + dice.between(0, 8)) % (NODES - 2));
    if (dice.fraction() < 0.25) {
      edges.push({ from: pen, to: next, oneWay: false, times: 2 });
      stroke.push(next, pen);
      continue;
    }
    const oneWay = dice.fraction() < 0.4;
    const [from, to] = oneWay || dice.fraction() < 0.5 ? [pen, next] : [next, pen];
    edges.push({ from, to, oneWay, times: 1 });
    stroke.push(next);
    pen = next;
  }
  return { figure: { name: 'Largest', nodes, edges: dice.shuffled(edges) }, stroke };
}
