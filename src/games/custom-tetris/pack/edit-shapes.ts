import type { Draft, NamedPart } from '../../../packs/draft';
import { freeName, nameKey } from '../../../packs/names';
import { addPart, namesOf, type Source } from '../../../packs/source';
import { removeElements, setAttribute, setLines, type TextEdit } from '../../../packs/xml/edits';
import { itemAt, range } from '../../../primitives/lists';
import { t } from '../../../primitives/words';
import { STANDARD_SHAPE_NAMES } from '../../blocks/model/definition';
import type { GameDraft, LevelDraft, ShapeDraft } from './draft';
import { type Drawing, EMPTY, FILLED } from './drawing';
import { shapeElement } from './kinds';

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface ShapeUse {
  readonly game: GameDraft;
  readonly level: LevelDraft;
  /** Those of the level's pieces that name the shape. */
  readonly pieces: readonly NamedPart[];
}

/** Colors that show on both light and dark boards, and their names. */
export const SHAPE_COLORS = {
  '#e5484d': t('Red'),
  '#46a758': t('Green'),
  '#3e83f0': t('Blue'),
  '#ee8433': t('Orange'),
  '#9767e6': t('Purple'),
  '#1fb0aa': t('Teal'),
  '#e066a8': t('Pink'),
  '#dcb430': t('Yellow'),
} as const;

export function newShapeName(draft: Draft): string {
  return freeName(t('New Shape'), namesOf(draft.shapes));
}

export function addShape(source: Source): TextEdit[] {
  const colors = Object.keys(SHAPE_COLORS);
  const color = itemAt(colors, source.draft.shapes.length % colors.length);
  return addPart(source, shapeElement({ name: newShapeName(source.draft), color, rows: [EMPTY] }));
}

/** The levels that use a shape. When two shapes share a name, levels refer to the first. */
export function usesOf(draft: Draft, shape: ShapeDraft): ShapeUse[] {
  const key = nameKey(shape.name);
  const isNamed = ({ name }: NamedPart): boolean => nameKey(name) === key;
  if (draft.shapes.find(isNamed) !== shape) return [];
  return draft.games
    .flatMap((game) => game.levels.map((level) => ({ game, level, pieces: level.pieces.filter(isNamed) })))
    .filter(
      ({ level, pieces }) => pieces.length > 0 || level.settings.queue?.some((name) => nameKey(name) === key),
    );
}

/** Replaces the shape with `names` in every queue that deals it. */
function requeue(source: Source, shape: ShapeDraft, names: readonly string[]): TextEdit[] {
  const replaced = (name: string): string | readonly string[] =>
    nameKey(name) === nameKey(shape.name) ? names : name;
  const edits: TextEdit[] = [];
  for (const { level } of usesOf(source.draft, shape)) {
    if (!level.settings.queue) continue;
    const queue = level.settings.queue.flatMap(replaced).join();
    edits.push(...setAttribute(source.text, level.element, 'queue', queue || undefined));
  }
  return edits;
}

function piecesOf(draft: Draft, shape: ShapeDraft): NamedPart[] {
  return usesOf(draft, shape).flatMap(({ pieces }) => pieces);
}

/** Whether taking this name would hide a standard shape that some level uses. */
function hidesUsedShape(draft: Draft, shape: ShapeDraft, name: string): boolean {
  const key = nameKey(name);
  const used = draft.games.flatMap(({ levels }) =>
    levels.flatMap(({ pieces, settings }) => [...namesOf(pieces), ...(settings.queue ?? [])]),
  );
  return (
    key !== nameKey(shape.name) &&
    STANDARD_SHAPE_NAMES.some((standard) => nameKey(standard) === key) &&
    used.some((other) => nameKey(other) === key)
  );
}

/** Why the shape cannot take this name, if it cannot. */
export function problemWithName(draft: Draft, shape: ShapeDraft, name: string): string | undefined {
  if (hidesUsedShape(draft, shape, name)) return t('A level already uses the standard shape with this name.');
  const isQueued = usesOf(draft, shape).some(({ level }) => level.settings.queue);
  return isQueued && name.includes(',')
    ? t('A shape used in a queue can’t have a comma in its name.')
    : undefined;
}

export function renameShape(source: Source, shape: ShapeDraft, name: string): TextEdit[] {
  const { text, draft } = source;
  return [
    ...setAttribute(text, shape.element, 'name', name),
    ...piecesOf(draft, shape).flatMap(({ element }) => setAttribute(text, element, 'shape', name)),
    ...requeue(source, shape, [name]),
  ];
}

/** Deletes the shape, and removes it from the levels that use it. */
export function deleteShape(source: Source, shape: ShapeDraft): TextEdit[] {
  const elements = [shape, ...piecesOf(source.draft, shape)].map(({ element }) => element);
  return [...removeElements(source.text, elements), ...requeue(source, shape, [])];
}

export function isFilled(drawing: Drawing, { row, column }: Cell): boolean {
  return drawing[row]?.[column] === FILLED;
}

/** The drawing grows to take new cells, and is never trimmed, so nothing moves under the pointer. */
export function painted(drawing: Drawing, cells: readonly Cell[], filled: boolean): Drawing {
  const added = filled ? cells : [];
  const height = Math.max(drawing.length, ...added.map(({ row }) => row + 1));
  const width = Math.max(drawing[0]?.length ?? 0, ...added.map(({ column }) => column + 1));
  const fills = (row: number, column: number): boolean =>
    cells.some((cell) => cell.row === row && cell.column === column)
      ? filled
      : isFilled(drawing, { row, column });
  return range(height).map((row) =>
    range(width)
      .map((column) => (fills(row, column) ? FILLED : EMPTY))
      .join(''),
  );
}

export function redrawShape({ text }: Source, shape: ShapeDraft, drawing: Drawing): TextEdit[] {
  return setLines(text, shape.element, drawing);
}
