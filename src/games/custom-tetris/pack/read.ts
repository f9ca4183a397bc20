import { readElement } from '../../../packs/element-rule';
import type { Report } from '../../../packs/report';
import { attributeOf, childrenOf, type Element } from '../../../packs/xml/element';
import { t } from '../../../primitives/words';
import { readBoard } from './board';
import { DEFAULT_BOARD, DEFAULT_LEVEL, type GameDraft, type LevelDraft, type ShapeDraft } from './draft';
import { readDrawing } from './drawing';
import { VOCABULARY } from './vocabulary';

export function readShape(element: Element, report: Report): ShapeDraft {
  const { name = '', color } = readElement(element, VOCABULARY.shape, report);
  return { element, name, color, drawing: readDrawing(element, report) };
}

export function readGame(element: Element, report: Report): GameDraft {
  const values = readElement(element, VOCABULARY.tetris, report);
  const { name = '', rows = DEFAULT_BOARD.rows, columns = DEFAULT_BOARD.columns } = values;
  const sizeIsKnown = (['rows', 'columns'] as const).every(
    (side) => values[side] ?? !attributeOf(element, side),
  );
  const levels = childrenOf(element, 'level').map((level) => readLevel(level, report));
  return { element, name, rows, columns, chapter: values.chapter, sizeIsKnown, levels };
}

function readLevel(element: Element, report: Report): LevelDraft {
  const { perfect, ...values } = readElement(element, VOCABULARY.level, report);
  const settings = {
    ...DEFAULT_LEVEL,
    ...(values.queue && { speed: 0 }),
    ...values,
    ...(perfect && { perfect }),
  };
  const [board, second] = childrenOf(element, 'board');
  if (board) readElement(board, VOCABULARY.board, report);
  if (second) report.error(second, t('A level has one board. Join the two, or remove this one.'));
  const pieces = childrenOf(element, 'piece').map((piece) => ({
    element: piece,
    name: readElement(piece, VOCABULARY.piece, report).shape ?? '',
  }));
  return { element, settings, board: board && { element: board, rows: readBoard(board, report) }, pieces };
}
