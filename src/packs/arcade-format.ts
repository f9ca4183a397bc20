import type {
  Draft,
  EdgeDraft,
  FigureDraft,
  GameDraft,
  LevelDraft,
  NodeDraft,
  ResultDraft,
  ShapeDraft,
} from './draft';
import { readDrawing } from './drawing';
import { readElement } from './element-rule';
import { DEFAULT_BOARD, DEFAULT_LEVEL } from './pack';
import type { Report } from './report';
import { VOCABULARY } from './vocabulary';
import { attributeOf, childrenOf, type Element } from './xml/element';

export function readArcade(root: Element, report: Report): Draft {
  readElement(root, VOCABULARY.arcade, report);
  return {
    format: 'arcade',
    root,
    shapes: childrenOf(root, 'shape').map((element) => readShape(element, report)),
    games: childrenOf(root, 'tetris').map((element) => readGame(element, report)),
    figures: childrenOf(root, 'figure').map((element) => readFigure(element, report)),
    results: childrenOf(root, 'result').map((element) => readResult(element, report)),
  };
}

function readShape(element: Element, report: Report): ShapeDraft {
  const { name = '', color } = readElement(element, VOCABULARY.shape, report);
  return { element, name, color, drawing: readDrawing(element, report) };
}

function readGame(element: Element, report: Report): GameDraft {
  const values = readElement(element, VOCABULARY.tetris, report);
  const { name = '', rows = DEFAULT_BOARD.rows, columns = DEFAULT_BOARD.columns } = values;
  const sizeIsKnown = (['rows', 'columns'] as const).every(
    (side) => values[side] ?? !attributeOf(element, side),
  );
  const levels = childrenOf(element, 'level').map((level) => readLevel(level, report));
  return { element, name, rows, columns, sizeIsKnown, levels };
}

function readLevel(element: Element, report: Report): LevelDraft {
  const settings = { ...DEFAULT_LEVEL, ...readElement(element, VOCABULARY.level, report) };
  const pieces = childrenOf(element, 'piece').map((piece) => ({
    element: piece,
    name: readElement(piece, VOCABULARY.piece, report).shape ?? '',
  }));
  return { element, settings, pieces };
}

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

function readResult(element: Element, report: Report): ResultDraft {
  return {
    element,
    result: { game: '', player: '', score: 0, ...readElement(element, VOCABULARY.result, report) },
  };
}
