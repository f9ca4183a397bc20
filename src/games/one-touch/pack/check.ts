import type { Draft } from '../../../packs/draft';
import { byName, nameKey } from '../../../packs/names';
import { checkNames, type Report } from '../../../packs/report';
import { valueSpanOf } from '../../../packs/xml/element';
import { quoted } from '../../../packs/xml/problems';
import { itemAt } from '../../../primitives/lists';
import { andList, formatInteger, plural, t } from '../../../primitives/words';
import { type Edge, type Figure, MAX_EDGES, MAX_NODES } from '../figure';
import { verdictOf } from '../verdict';
import type { EdgeDraft, FigureDraft } from './draft';
import type { Point } from './edit';

export interface JoinedEdge {
  readonly edge: EdgeDraft;
  /** Indexes into the figure's nodes. */
  readonly from: number;
  readonly to: number;
}

/** The edges that join two different nodes of the figure. */
export function joinedEdges({ nodes, edges }: FigureDraft): JoinedEdge[] {
  const indexes = byName([...nodes.entries()], ([, node]) => node.name);
  const joined: JoinedEdge[] = [];
  for (const edge of edges) {
    const from = indexes.get(nameKey(edge.from))?.[0];
    const to = indexes.get(nameKey(edge.to))?.[0];
    if (from !== undefined && to !== undefined && from !== to) joined.push({ edge, from, to });
  }
  return joined;
}

export function figureOf(draft: FigureDraft): Figure {
  return {
    name: draft.name,
    ...(draft.chapter && { chapter: draft.chapter }),
    nodes: draft.nodes.map(({ name, x, y }) => ({ id: name, x, y })),
    edges: joinedEdges(draft).map(({ edge: { oneWay, times }, from, to }) => ({ from, to, oneWay, times })),
  };
}

/** The figures that can be drawn. */
export function checkFigures({ figures }: Draft, report: Report): Figure[] {
  const checked = figures.map((draft) => ({ draft, figure: checkFigure(draft, report) }));
  checkNames(figures, report);
  return checked
    .filter(({ draft }) => report.isValid(draft))
    .map(({ figure }) => figure)
    .filter((figure) => figure !== undefined);
}

function checkFigure(draft: FigureDraft, report: Report): Figure | undefined {
  for (const [parts, limit, most] of [
    [draft.nodes, MAX_NODES, plural(MAX_NODES, '{count} node', '{count} nodes')],
    [draft.edges, MAX_EDGES, t('{count} edges', { count: formatInteger(MAX_EDGES) })],
  ] as const) {
    const extra = parts[limit];
    const message = t('A puzzle can have at most {most}, but {name} has {count}. Simplify it.', {
      most,
      name: quoted(draft.name),
      count: parts.length,
    });
    if (extra) report.error(extra.element, message);
  }
  checkEnds(draft, report);
  checkOverlaps(draft, report);
  // Judging the valid remains of a broken figure would only mislead.
  if (![...draft.nodes, ...draft.edges].every((part) => report.isValid(part))) return undefined;
  const figure = figureOf(draft);
  checkStrayNodes(draft, figure, report);
  const verdict = verdictOf(figure);
  if (!verdict.drawable) {
    report.error(
      draft.element,
      t('The puzzle {name} can’t be drawn in one stroke: {reason}.', {
        name: quoted(draft.name),
        reason: verdict.reason,
      }),
    );
  }
  return figure;
}

function checkEnds({ nodes, edges }: FigureDraft, report: Report): void {
  const known = checkNames(nodes, report);
  for (const edge of edges) {
    const fail = (end: 'from' | 'to', message: string): void =>
      report.error(edge.element, message, valueSpanOf(edge.element, end));
    for (const end of ['from', 'to'] as const) {
      if (edge[end] && !known.has(nameKey(edge[end]))) {
        fail(
          end,
          t('This puzzle has no node {node}. Add it, or use the id of an existing node.', {
            node: quoted(edge[end]),
          }),
        );
      }
    }
    if (edge.from && nameKey(edge.from) === nameKey(edge.to)) {
      fail(
        'to',
        t('This edge connects node {from} to itself. Connect two different nodes.', {
          from: quoted(edge.from),
        }),
      );
    }
  }
}

/** What lies on top of something else cannot be told from it in play. */
function checkOverlaps(draft: FigureDraft, report: Report): void {
  const namesByPosition = new Map<string, string>();
  for (const node of draft.nodes.filter((part) => report.isValid(part))) {
    const other = namesByPosition.get(`${node.x} ${node.y}`);
    if (other === undefined) namesByPosition.set(`${node.x} ${node.y}`, node.name);
    else
      report.warning(
        node.element.nameSpan,
        t('Node {name} overlaps {other}. Move one of them.', {
          name: quoted(node.name),
          other: quoted(other),
        }),
      );
  }
  const pairs = new Set<string>();
  for (const { edge, from, to } of joinedEdges(draft)) {
    const pair = `${Math.min(from, to)} ${Math.max(from, to)}`;
    if (pairs.has(pair)) {
      const message = t(
        '{from} and {to} are already connected. For an edge that’s drawn twice, set times="2".',
        { from: quoted(edge.from), to: quoted(edge.to) },
      );
      report.warning(edge.element.nameSpan, message);
    }
    pairs.add(pair);
  }
}

/** A node that no edge joins is of no use, and one that lies on an edge looks joined to it. */
function checkStrayNodes({ nodes: written }: FigureDraft, { nodes, edges }: Figure, report: Report): void {
  written.forEach(({ element, name, x, y }, index) => {
    const isJoined = ({ from, to }: Edge): boolean => from === index || to === index;
    const crossing = edges.find(
      (edge) => !isJoined(edge) && liesOn({ x, y }, itemAt(nodes, edge.from), itemAt(nodes, edge.to)),
    );
    if (crossing) {
      const ends = [crossing.from, crossing.to].map((end) => quoted(itemAt(nodes, end).id));
      report.warning(
        element.nameSpan,
        t(
          'Node {name} sits on the edge between {ends} but isn’t connected to it. Move the node or split the edge in two.',
          { name: quoted(name), ends: andList(ends) },
        ),
      );
    } else if (edges.length > 0 && !edges.some(isJoined)) {
      report.warning(
        element.nameSpan,
        t('Node {name} has no edges. Add one or delete the node.', { name: quoted(name) }),
      );
    }
  });
}

/** Between the two ends, and off the line by at most a hundredth of its length. */
function liesOn(point: Point, from: Point, to: Point): boolean {
  const across = to.x - from.x;
  const down = to.y - from.y;
  const x = point.x - from.x;
  const y = point.y - from.y;
  const squared = across * across + down * down;
  const along = x * across + y * down;
  return along > 0 && along < squared && Math.abs(x * down - y * across) <= squared / 100;
}
