import type { Draft, NamedPart } from '../../../packs/draft';
import { freeName, nameKey } from '../../../packs/names';
import { addPart, namesOf, type Source } from '../../../packs/source';
import { removeElements, setAttribute, setLines, type TextEdit } from '../../../packs/xml/edits';
import { itemAt, range } from '../../../primitives/lists';
import { STANDARD_SHAPE_NAMES } from '../../blocks/definition';
import type { GameDraft, LevelDraft, ShapeDraft } from './draft';
import { EMPTY, FILLED, type Drawing } from './drawing';
import { shapeElement } from './write';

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

/** Colours that show on light and dark boards alike. */
export const SHAPE_COLORS = {
  Red: '#e5484d',
  Green: '#46a758',
  Blue: '#3e83f0',
  Orange: '#ee8433',
  Purple: '#9767e6',
  Teal: '#1fb0aa',
  Pink: '#e066a8',
  Yellow: '#dcb430',
} as const;

export function newShapeName(draft: Draft): string {
  return freeName('New Shape', namesOf(draft.shapes));
}

export function addShape(source: Source): TextEdit[] {
  const colors = Object.values(SHAPE_COLORS);
  const color = itemAt(colors, source.draft.shapes.length % colors.length);
  return addPart(source, shapeElement({ name: newShapeName(source.draft), color, rows: [EMPTY] }));
}

/** Of two shapes with one name, levels mean the first. */
export function usesOf(draft: Draft, shape: ShapeDraft): ShapeUse[] {
  const key = nameKey(shape.name);
  const isNamed = ({ name }: NamedPart): boolean => nameKey(name) === key;
  if (draft.shapes.find(isNamed) !== shape) return [];
  return draft.games
    .flatMap((game) => game.levels.map((level) => ({ game, level, pieces: level.pieces.filter(isNamed) })))
    .filter(({ pieces }) => pieces.length > 0);
}

function piecesOf(draft: Draft, shape: ShapeDraft): NamedPart[] {
  return usesOf(draft, shape).flatMap(({ pieces }) => pieces);
}

/** Whether a level means a standard shape by this name, and would get a shape that took it. */
export function isSpokenFor(draft: Draft, shape: ShapeDraft, name: string): boolean {
  const key = nameKey(name);
  const pieces = draft.games.flatMap(({ levels }) => levels.flatMap((level) => level.pieces));
  return (
    key !== nameKey(shape.name) &&
    STANDARD_SHAPE_NAMES.some((standard) => nameKey(standard) === key) &&
    pieces.some((piece) => nameKey(piece.name) === key)
  );
}

export function renameShape({ text, draft }: Source, shape: ShapeDraft, name: string): TextEdit[] {
  return [
    ...setAttribute(text, shape.element, 'name', name),
    ...piecesOf(draft, shape).flatMap(({ element }) => setAttribute(text, element, 'shape', name)),
  ];
}

/** It leaves the levels that use it too. */
export function deleteShape({ text, draft }: Source, shape: ShapeDraft): TextEdit[] {
  return removeElements(
    text,
    [shape, ...piecesOf(draft, shape)].map(({ element }) => element),
  );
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
