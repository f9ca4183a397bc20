import { decode } from 'tetris-fumen/lib/decoder';
import type { Report } from '../../../packs/report';
import { lineSpans } from '../../../packs/xml/edits';
import type { Element } from '../../../packs/xml/element';
import { itemAt } from '../../../primitives/lists';
import { grouped } from '../../../primitives/text';
import type { WellSize } from '../../blocks/definition';
import { mostBoardRows } from '../limits';
import type { BoardDraft } from './draft';
import { type Drawing, EMPTY, FILLED, rowsOf, strayIn } from './drawing';

const FUMEN_START = /[vmd]1\d\d(@|%40)/i;
/** A code's cost grows with its pages, of which only the first is wanted. */
const MAX_FUMEN_CHARACTERS = 4000;

const BAD_FUMEN = `This fumen code cannot be read. Copy the whole of it again, from "v115@" on; it may have up to ${grouped(MAX_FUMEN_CHARACTERS)} characters.`;

/** The board on the first page of a fumen code, or of a link that holds one. */
export function boardInFumen(code: string): Drawing | undefined {
  if (code.length > MAX_FUMEN_CHARACTERS) return undefined;
  try {
    const field = decode(decodeURIComponent(code))[0]?.field.str({ garbage: false });
    return field
      ?.split('\n')
      .filter(Boolean)
      .map((row) => row.replace(/./g, (at) => (at === '_' ? EMPTY : FILLED)));
  } catch {
    return undefined;
  }
}

/** Without the empty rows on top. */
export function settled(board: Drawing): string[] {
  const top = board.findIndex((row) => row.includes(FILLED));
  return top < 0 ? [] : board.slice(top);
}

/** The rows as they are written, which may yet be wrong. */
export function readBoard(element: Element, report: Report): Drawing {
  if (!FUMEN_START.test(element.text)) return rowsOf(element.text);
  const board = boardInFumen(element.text.trim());
  if (!board) report.error(element, BAD_FUMEN, lineSpans(report.text, element)[0]);
  return board ?? [];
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
