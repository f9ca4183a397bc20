import { onScreen, screenSize } from '../../../src/games/custom-tetris/screen';
import { obstaclesIn } from '../../../src/games/tetris/obstacles';
import { cellsOf } from '../../../src/games/tetris/piece';
import { rulesAt, type Rules } from '../../../src/games/tetris/rules';
import type { Dealt, Piece, State } from '../../../src/games/tetris/state';
import { itemAt } from '../../../src/lists';
import { counted } from '../../../src/text';

export function nameOf({ shapes }: Rules, { shape, star }: Dealt): string {
  const { name } = itemAt(shapes, shape);
  return star === null ? name : `${name} with a star`;
}

function span(noun: string, places: readonly number[]): string {
  const [first, last] = [Math.min(...places) + 1, Math.max(...places) + 1];
  return first === last ? `${noun} ${first}` : `${noun}s ${first} to ${last}`;
}

function describePiece(state: State, piece: Piece): string {
  const { size, direction, pieces } = rulesAt(state);
  const seen = cellsOf(state, piece).map((cell) => onScreen(cell, size, direction));
  const which = pieces === 1 ? 'Piece' : itemAt(['First piece', 'Second piece'], piece.hand);
  const columns = span(
    'column',
    seen.map(({ column }) => column),
  );
  const rows = span(
    'row',
    seen.map(({ row }) => row),
  );
  return `${which} ${nameOf(rulesAt(state), piece)} in ${columns}, ${rows}.`;
}

/** The canvas in words. Rows and columns are as seen, from the top left. */
export function describeWell(state: State): string {
  const { size, direction, obstacles } = rulesAt(state);
  const { rows, columns } = screenSize(size, direction);
  return [
    `Well of ${rows} rows and ${columns} columns, falling ${direction}.`,
    ...state.pieces.map((piece) => describePiece(state, piece)),
    `Stack ${state.well.rows.length} deep.`,
    ...(obstacles > 0 ? [`${counted(obstaclesIn(state.well).length, 'obstacle')}.`] : []),
    ...(state.obstacleMove ? ['One is about to move.'] : []),
  ].join(' ');
}
