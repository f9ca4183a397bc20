import { readElement } from '../../../packs/element-rule';
import type { Report } from '../../../packs/report';
import { childrenOf, type Element } from '../../../packs/xml/element';
import type { EdgeDraft, FigureDraft, NodeDraft } from './draft';
import { VOCABULARY } from './vocabulary';

export function readFigure(element: Element, report: Report): FigureDraft {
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
