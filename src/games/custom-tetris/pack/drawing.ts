import type { Report } from '../../../packs/report';
import type { Element } from '../../../packs/xml/element';
import { quoted } from '../../../packs/xml/problems';
import { range } from '../../../primitives/lists';
import { t } from '../../../primitives/words';
import { MAX_SHAPE_SIDE } from '../limits';

export const FILLED = '#';
export const EMPTY = '.';

/** Equally long rows of "#" and ".", which may have empty rows and columns around the edge. */
export type Drawing = readonly string[];

/** The drawing without the empty rows and columns around its edge. */
export function trimmed(drawing: Drawing): string[] {
  const isUsed = (row: string): boolean => row.includes(FILLED);
  const used = drawing.filter(isUsed);
  const left = Math.min(...used.map((row) => row.indexOf(FILLED)));
  const right = Math.max(...used.map((row) => row.lastIndexOf(FILLED)));
  return drawing
    .slice(drawing.findIndex(isUsed), drawing.findLastIndex(isUsed) + 1)
    .map((row) => row.slice(left, right + 1));
}

/** The drawing rotated 90° clockwise. */
export function turned(drawing: Drawing): string[] {
  const upward = drawing.toReversed();
  return range(drawing[0]?.length ?? 0).map((column) => upward.map((row) => row[column]).join(''));
}

/**
 * Splits a drawing into rows. Tools that compact XML join rows with spaces, but a space may also be a mistyped gap.
 * So spaces separate rows only on a single line, or when the rows then match one that has a line to itself.
 */
export function rowsOf(text: string): string[] {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const words = lines.flatMap((line) => line.split(/\s+/));
  const alone = lines.find((line) => !/\s/.test(line));
  return lines.length === 1 || words.every(({ length }) => length === alone?.length) ? words : lines;
}

/** Names the first character that is not allowed in a drawing, for a message. */
export function invalidCharacterIn(text: string): string | undefined {
  const stray = /[^#.]/u.exec(text)?.[0];
  return stray && (stray.trim() ? quoted(stray) : t('a space'));
}

/** Reads a shape's drawing. An invalid one is reported and repaired, so that the visual editor can still show it. */
export function readDrawing(element: Element, report: Report): Drawing {
  const rows = rowsOf(element.text);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const stray = invalidCharacterIn(rows.join(''));
  if (stray) {
    report.error(element, t('Draw shapes with "#" for a cell and "." for a gap, not {stray}.', { stray }));
  } else if (width > MAX_SHAPE_SIDE || rows.length > MAX_SHAPE_SIDE) {
    const message = t(
      'The shape is {width} wide and {count} tall. The maximum is {maxShapeSide} by {maxShapeSide}.',
      { width, count: rows.length, maxShapeSide: MAX_SHAPE_SIDE },
    );
    report.error(element, message);
  } else if (rows.some((row) => row.length < width)) {
    const message = t(
      'This shape’s rows have different lengths, so the short ones are left-aligned. Fill gaps with ".".',
    );
    report.warning(element.nameSpan, message);
  }
  return rows
    .slice(0, MAX_SHAPE_SIDE)
    .map((row) =>
      row.slice(0, MAX_SHAPE_SIDE).replace(/[^#]/g, EMPTY).padEnd(Math.min(width, MAX_SHAPE_SIDE), EMPTY),
    );
}
