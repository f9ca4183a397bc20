import { unless, type NewElement } from '../../../packs/xml/print';
import { itemAt } from '../../../primitives/lists';
import type { Edge, Figure } from '../figure';

export function figureElement({ name, chapter, nodes, edges }: Figure): NewElement {
  const children = [
    ...nodes.map(({ id, x, y }) => ({ name: 'node', attributes: { id, x, y } })),
    ...edges.map((edge) => edgeElement(itemAt(nodes, edge.from).id, itemAt(nodes, edge.to).id, edge)),
  ];
  return { name: 'figure', attributes: { name, chapter }, children };
}

function edgeElement(from: string, to: string, { oneWay, times }: Edge): NewElement {
  return {
    name: 'edge',
    attributes: { from, to, 'one-way': unless(oneWay, false), times: unless(times, 1) },
  };
}
