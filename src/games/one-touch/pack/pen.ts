import type { Source } from '../../../packs/source';
import type { TextEdit } from '../../../packs/xml/edits';
import { t } from '../../../primitives/words';
import { MAX_EDGES, MAX_NODES } from '../figure';
import type { FigureDraft } from './draft';
import { addNode, joinNodes, newNodeId, type Point } from './edit';

/** What is selected in a figure. The pen rests on a selected node, and the next press draws on from it. */
export interface Held {
  readonly kind: 'node' | 'edge';
  readonly index: number;
}

export interface Press {
  readonly edits: TextEdit[];
  readonly held: Held | undefined;
  /** What happened, for a screen reader. */
  readonly news: string;
}

/** A press on the node with this index, or on an empty point. */
export function press(
  source: Source,
  figure: FigureDraft,
  held: Held | undefined,
  target: number | Point,
): Press {
  const { nodes, edges } = figure;
  const pen = held?.kind === 'node' ? nodes[held.index] : undefined;
  const from = edges.length < MAX_EDGES ? pen : undefined;
  if (typeof target !== 'number') {
    if (nodes.length >= MAX_NODES)
      return { edits: [], held, news: t('A figure has at most {maxNodes} nodes', { maxNodes: MAX_NODES }) };
    const news = from
      ? t('Added {node}, joined to {other}', { node: newNodeId(figure), other: from.name })
      : t('Added {node}', { node: newNodeId(figure) });
    return {
      edits: addNode(source, figure, target, from),
      held: { kind: 'node', index: nodes.length },
      news,
    };
  }
  const node = nodes[target];
  if (!node || node === pen) return { edits: [], held: undefined, news: t('Pen lifted') };
  const edits = from ? joinNodes(source, figure, from, node) : [];
  const news =
    from && edits.length > 0
      ? t('Joined {name} to {other}', { name: from.name, other: node.name })
      : t('Selected {name}', { name: node.name });
  return { edits, held: { kind: 'node', index: target }, news };
}
