import { decode } from 'tetris-fumen/lib/decoder';
import type { Report } from '../../../packs/report';
import { lineSpans } from '../../../packs/xml/edits';
import type { Element } from '../../../packs/xml/element';
import { itemAt } from '../../../primitives/lists';
import { formatInteger, t } from '../../../primitives/words';
import type { WellSize } from '../../blocks/model/definition';
import { maxBoardRows } from '../limits';
import type { BoardDraft } from './draft';
import { type Drawing, EMPTY, FILLED, invalidCharacterIn, rowsOf } from './drawing';

const FUMEN_START = /[vmd](1\d\d)(?:@|%40)/i;
/** Decoding takes longer with every page, so a code's length is capped. */
const MAX_FUMEN_CHARACTERS = 4000;

/** The contents of a code from the fumen editor. */
export interface Fumen {
  /** The board of the first page, without its full rows. */
  readonly board: Drawing;
  /** The pieces that the pages place, in order. */
  readonly pieces: readonly string[];
}

function decoded(version: string, data: string): Fumen | undefined {
  try {
    const pages = decode(`v${version}@${data}`);
    const rows = pages[0]?.field.str({ garbage: false }).split('\n');
    return (
      rows && {
        board: rows
          .filter((row) => row.includes('_'))
          .map((row) => row.replace(/./g, (at) => (at === '_' ? EMPTY : FILLED))),
        pieces: pages
          .filter(({ flags }) => flags.lock)
          .map(({ operation }) => operation?.type)
          .filter((type) => type !== undefined),
      }
    );
  } catch {
    return undefined;
  }
}

/** Finds a code in a link or a sentence. It may have been broken over lines, or be followed by words. */
export function readFumen(text: string): Fumen | undefined {
  const start = FUMEN_START.exec(text);
  if (!start || text.length > MAX_FUMEN_CHARACTERS) return undefined;
  const rest = text
    .slice(start.index + start[0].length)
    .replace(/%(2b|2f|3f)/gi, decodeURIComponent)
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const parts = /^[A-Za-z0-9+/?\s]*/.exec(rest)?.[0].trim().split(/\s+/, 80) ?? [];
  for (let count = parts.length; count > 0; count--) {
    const fumen = decoded(start[1] ?? '', parts.slice(0, count).join(''));
    if (fumen) return fumen;
  }
  return undefined;
}

const badFumen = (): string =>
  t(
    'Couldn’t read this fumen code. Copy the whole code again, starting at "v115@". The limit is {maxFumenCharacters} characters.',
    { maxFumenCharacters: formatInteger(MAX_FUMEN_CHARACTERS) },
  );

/** The board without its empty top rows. */
export function withoutEmptyTop(board: Drawing): string[] {
  const top = board.findIndex((row) => row.includes(FILLED));
  return top < 0 ? [] : board.slice(top);
}

/** Reads a board's rows as written. `checkBoard` validates them later. */
export function readBoard(element: Element, report: Report): Drawing {
  if (!FUMEN_START.test(element.text)) return rowsOf(element.text);
  const fumen = readFumen(element.text);
  const span = lineSpans(report.text, element)[0];
  if (!fumen) report.error(element, badFumen(), span);
  else if (fumen.board.length === 0) report.warning(span ?? element.nameSpan, noBoardIn(fumen));
  return fumen?.board ?? [];
}

function noBoardIn({ pieces }: Fumen): string {
  return pieces.length > 0
    ? t('This fumen code has pieces but no board. To use them, set the level’s queue to "{pieces}".', {
        pieces: pieces.join(),
      })
    : t('This fumen code has no board and no pieces.');
}

function problemInRow(row: string, width: number, number: number): string | undefined {
  const stray = invalidCharacterIn(row);
  if (stray)
    return t('Row {number} of this board contains {stray}. Use "#" for a block and "." for a gap.', {
      number,
      stray,
    });
  if (row.length !== width)
    return t(
      'Row {number} of this starting board is {count} wide, but the game’s board is {width}. Make them match.',
      {
        number,
        count: row.length,
        width,
      },
    );
  return row.includes(EMPTY)
    ? undefined
    : t('Row {number} of this board is full. Leave at least one gap in it.', { number });
}

/** Reports the board's first problem, and returns its rows. */
export function checkBoard(
  { element, rows }: BoardDraft,
  { width, depth }: WellSize,
  report: Report,
): string[] {
  const wrong = rows.findIndex((row, above) => problemInRow(row, width, above + 1));
  const board = withoutEmptyTop(rows);
  if (wrong >= 0) {
    const lines = lineSpans(report.text, element);
    const message = problemInRow(itemAt(rows, wrong), width, wrong + 1) ?? '';
    report.error(element, message, lines[lines.length === rows.length ? wrong : 0]);
  } else if (board.length > maxBoardRows(depth)) {
    report.error(
      element,
      t(
        'This starting board has {count} rows. A board {depth} rows deep allows at most {depth2}, to leave room for a piece to spawn.',
        { count: board.length, depth, depth2: maxBoardRows(depth) },
      ),
    );
  }
  return board;
}
