import { readElement } from '../../../packs/element-rule';
import type { PartKind } from '../../../packs/part-kind';
import type { Report } from '../../../packs/report';
import { childrenOf, type Element } from '../../../packs/xml/element';
import { type NewElement, unless } from '../../../packs/xml/print';
import { itemAt } from '../../../primitives/lists';
import { plural, t, tAs } from '../../../primitives/words';
import type { Edge, Figure } from '../figure';
import { figureSetup } from '../setup';
import { checkFigures } from './check';
import type { EdgeDraft, FigureDraft, NodeDraft } from './draft';
import { EXPLANATIONS, VOCABULARY } from './vocabulary';

function readFigure(element: Element, report: Report): FigureDraft {
  const { name = '', chapter } = readElement(element, VOCABULARY.figure, report);
  const nodes = childrenOf(element, 'node').map((node) => readNode(node, report));
  const edges = childrenOf(element, 'edge').map((edge) => readEdge(edge, report));
  return { element, name, chapter, nodes, edges };
}

function readNode(element: Element, report: Report): NodeDraft {
  const { id = '', x = 0, y = 0 } = readElement(element, VOCABULARY.node, report);
  return { element, name: id, x, y };
}

function readEdge(element: Element, report: Report): EdgeDraft {
  const {
    from = '',
    to = '',
    'one-way': oneWay = false,
    times = 1,
  } = readElement(element, VOCABULARY.edge, report);
  return { element, from, to, oneWay, times };
}

function figureElement({ name, chapter, nodes, edges }: Figure): NewElement {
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

export const FIGURE_KIND: PartKind<FigureDraft, Figure> = {
  key: 'figures',
  words: {
    all: tAs('in One Touch', 'Puzzles'),
    name: t('Puzzle name'),
    add: t('Add puzzle'),
    copy: t('Duplicate puzzle'),
    remove: t('Delete puzzle'),
    count: (count) => plural(count, '{count} puzzle', '{count} puzzles'),
  },
  element: 'figure',
  vocabulary: VOCABULARY,
  explanations: EXPLANATIONS,
  example: `<!-- ${t('A One Touch puzzle, drawn in one stroke.')} -->
<figure name="${t('Kite')}">
  <node id="a" x="50" y="10"/>
  <node id="b" x="20" y="40"/>
  <node id="c" x="80" y="40"/>
  <node id="d" x="50" y="90"/>
  <edge from="a" to="b"/>
  <edge from="a" to="c"/>
  <edge from="b" to="c"/>
  <edge from="b" to="d"/>
  <edge from="c" to="d"/>
</figure>`,
  read: readFigure,
  check: checkFigures,
  write: figureElement,
  play: { game: 'one-touch', setupsIn: () => ({ setupOf: figureSetup }) },
};
