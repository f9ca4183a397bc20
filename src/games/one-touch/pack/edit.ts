import { freeName, nameKey } from '../../../packs/names';
import { addPart, namesOf, type Source } from '../../../packs/source';
import { addChildren, removeElements, setAttribute, type TextEdit } from '../../../packs/xml/edits';
import type { NewElement } from '../../../packs/xml/print';
import { t } from '../../../primitives/words';
import { MAX_EDGES, MAX_NODES } from '../figure';
import type { EdgeDraft, FigureDraft, NodeDraft } from './draft';

/** What is selected in a figure. The pen rests on a selected node, and the next press draws on from it. */
export interface Selected {
  readonly kind: 'node' | 'edge';
  readonly index: number;
}

export interface Press {
  readonly edits: TextEdit[];
  readonly selected: Selected | undefined;
  /** What happened, for a screen reader. */
  readonly announcement: string;
}

/** A press on the node with this index, or on an empty point. */
export function press(
  source: Source,
  figure: FigureDraft,
  selected: Selected | undefined,
  target: number | Point,
): Press {
  const { nodes, edges } = figure;
  const pen = selected?.kind === 'node' ? nodes[selected.index] : undefined;
  const from = edges.length < MAX_EDGES ? pen : undefined;
  if (typeof target !== 'number') {
    if (nodes.length >= MAX_NODES)
      return {
        edits: [],
        selected,
        announcement: t('A puzzle can have at most {maxNodes} nodes', { maxNodes: MAX_NODES }),
      };
    const announcement = from
      ? t('Added {node}, connected to {other}', { node: newNodeId(figure), other: from.name })
      : t('Added {node}', { node: newNodeId(figure) });
    return {
      edits: addNode(source, figure, target, from),
      selected: { kind: 'node', index: nodes.length },
      announcement,
    };
  }
  const node = nodes[target];
  if (!node || node === pen) return { edits: [], selected: undefined, announcement: t('Pen lifted') };
  const edits = from ? joinNodes(source, figure, from, node) : [];
  const announcement =
    from && edits.length > 0
      ? t('Connected {name} to {other}', { name: from.name, other: node.name })
      : t('Selected {name}', { name: node.name });
  return { edits, selected: { kind: 'node', index: target }, announcement };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export function addFigure(source: Source): TextEdit[] {
  const name = freeName(t('New Puzzle'), namesOf(source.draft.figures));
  return addPart(source, { name: 'figure', attributes: { name } });
}

/** The first of a…z, a2…z2, a3… that is free. */
function newNodeId(figure: FigureDraft): string {
  const taken = new Set(namesOf(figure.nodes).map(nameKey));
  for (let round = 1; ; round++) {
    const free = Array.from(LETTERS, (letter) => (round === 1 ? letter : `${letter}${round}`)).find(
      (id) => !taken.has(id),
    );
    if (free) return free;
  }
}

/** Adds a node, with an edge to it if the stroke comes from another. */
export function addNode(
  { text }: Source,
  figure: FigureDraft,
  { x, y }: Point,
  from?: NodeDraft,
): TextEdit[] {
  const id = newNodeId(figure);
  const node = addChildren(
    text,
    figure.element,
    [{ name: 'node', attributes: { id, x, y } }],
    figure.nodes.at(-1)?.element,
  );
  return from ? [...node, ...addChildren(text, figure.element, [edgeBetween(from.name, id)])] : node;
}

export function moveNode({ text }: Source, { element }: NodeDraft, { x, y }: Point): TextEdit[] {
  return [...setAttribute(text, element, 'x', x), ...setAttribute(text, element, 'y', y)];
}

function touches(edge: EdgeDraft, node: NodeDraft): boolean {
  return [edge.from, edge.to].some((id) => nameKey(id) === nameKey(node.name));
}

/** Deletes the node and its edges. */
export function deleteNode({ text }: Source, figure: FigureDraft, node: NodeDraft): TextEdit[] {
  const parts = [node, ...figure.edges.filter((edge) => touches(edge, node))];
  return removeElements(
    text,
    parts.map(({ element }) => element),
  );
}

/** Two nodes that are joined already stay as they are. */
export function joinNodes({ text }: Source, figure: FigureDraft, from: NodeDraft, to: NodeDraft): TextEdit[] {
  if (from === to || figure.edges.some((edge) => touches(edge, from) && touches(edge, to))) return [];
  return addChildren(text, figure.element, [edgeBetween(from.name, to.name)]);
}

function edgeBetween(from: string, to: string): NewElement {
  return { name: 'edge', attributes: { from, to } };
}

export function setOneWay({ text }: Source, edge: EdgeDraft, oneWay: boolean): TextEdit[] {
  return setAttribute(text, edge.element, 'one-way', oneWay || undefined);
}

export function setTwice({ text }: Source, edge: EdgeDraft, twice: boolean): TextEdit[] {
  return setAttribute(text, edge.element, 'times', twice ? 2 : undefined);
}

export function reverseEdge({ text }: Source, { element, from, to }: EdgeDraft): TextEdit[] {
  return [...setAttribute(text, element, 'from', to), ...setAttribute(text, element, 'to', from)];
}
