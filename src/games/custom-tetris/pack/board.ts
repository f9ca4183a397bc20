import type { Report } from '../../../packs/report';
import { lineSpans } from '../../../packs/xml/edits';
import type { Element } from '../../../packs/xml/element';
import { itemAt } from '../../../primitives/lists';
import { grouped } from '../../../primitives/text';
import type { WellSize } from '../../blocks/definition';
import { mostBoardRows } from '../limits';
import type { BoardDraft } from './draft';
import { type Drawing, EMPTY, FILLED, rowsOf, strayIn } from './drawing';
import { type Fumen, FUMEN_START, MAX_FUMEN_CHARACTERS, readFumen } from './fumen';

const BAD_FUMEN = `This fumen code cannot be read. Copy the whole of it again, from "v115@" on; it may have up to ${grouped(MAX_FUMEN_CHARACTERS)} characters.`;

/** Without the empty rows on top. */
export function settled(board: Drawing): string[] {
  const top = board.findIndex((row) => row.includes(FILLED));
  return top < 0 ? [] : board.slice(top);
}

/** The rows as they are written, which may yet be wrong. */
export function readBoard(element: Element, report: Report): Drawing {
  if (!FUMEN_START.test(element.text)) return rowsOf(element.text);
  const [fumen, place] = [readFumen(element.text), lineSpans(report.text, element)[0]];
  if (!fumen) report.error(element, BAD_FUMEN, place);
  else if (fumen.board.length === 0) report.warning(place ?? element.nameSpan, noBoardIn(fumen));
  return fumen?.board ?? [];
}

function noBoardIn({ pieces }: Fumen): string {
  return pieces.length > 0
    ? `This fumen code has no board, only pieces. To deal them, give the level the queue "${pieces.join()}".`
    : 'This fumen code has no board and no pieces.';
}

function faultIn(row: string, width: number): string | undefined {
  const stray = strayIn(row);
  if (stray) return `has ${stray} in it. Draw with "#" for a block and "." for a gap.`;
  if (row.length !== width) return `is ${row.length} wide, and the well is ${width}. Make the two the same.`;
  return row.includes(EMPTY) ? undefined : 'is full. Leave at least one gap in it.';
}

/** Reports the first thing that is wrong with it. */
export function checkBoard(
  { element, rows }: BoardDraft,
  { width, depth }: WellSize,
  report: Report,
): string[] {
  const wrong = rows.findIndex((row) => faultIn(row, width));
  const board = settled(rows);
  if (wrong >= 0) {
    const lines = lineSpans(report.text, element);
    const message = `Row ${wrong + 1} of this board ${faultIn(itemAt(rows, wrong), width) ?? ''}`;
    report.error(element, message, lines[lines.length === rows.length ? wrong : 0]);
  } else if (board.length > mostBoardRows(depth)) {
    report.error(
      element,
      `This board has ${board.length} rows. A well that is ${depth} deep takes ${mostBoardRows(depth)}, so that a piece can enter.`,
    );
  }
  return board;
}
