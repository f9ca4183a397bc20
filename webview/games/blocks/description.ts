import { obstacleCount } from '../../../src/games/blocks/obstacles';
import { cellsOf } from '../../../src/games/blocks/piece';
import { type Rules, rulesAt } from '../../../src/games/blocks/rules';
import { onScreen, screenSize } from '../../../src/games/blocks/screen';
import type { Dealt, State } from '../../../src/games/blocks/state';
import type { Cell } from '../../../src/games/blocks/well';
import { itemAt } from '../../../src/primitives/lists';
import { counted } from '../../../src/primitives/text';

export function nameOf({ shapes }: Rules, { shape, star }: Dealt): string {
  const { name } = itemAt(shapes, shape);
  return star === null ? name : `${name} with a star`;
}

function span(noun: string, places: readonly number[]): string {
  const [first, last] = [Math.min(...places) + 1, Math.max(...places) + 1];
  return first === last ? `${noun} ${first}` : `${noun}s ${first} to ${last}`;
}

function placeOf({ size, direction }: Rules, cells: readonly Cell[]): string {
  const seen = cells.filter(({ y }) => y < size.depth).map((cell) => onScreen(cell, size, direction));
  const [columns, rows] = [seen.map(({ column }) => column), seen.map(({ row }) => row)];
  return seen.length === 0 ? 'the hidden rows' : `${span('column', columns)}, ${span('row', rows)}`;
}

/** The canvas in words. Rows and columns are as seen, from the top left. */
export function describeWell(state: State): string {
  const rules = rulesAt(state);
  const { rows, columns } = screenSize(rules.size, rules.direction);
  const titles = rules.pieces === 1 ? ['Piece'] : ['First piece', 'Second piece'];
  const move = state.obstacleMove;
  return [
    `Well of ${rows} rows and ${columns} columns, falling ${rules.direction}.`,
    ...state.pieces.map(
      (piece) =>
        `${itemAt(titles, piece.hand)} ${nameOf(rules, piece)} in ${placeOf(rules, cellsOf(state, piece))}.`,
    ),
    `Stack ${state.well.rows.length} deep.`,
    rules.obstacles > 0 && `${counted(obstacleCount(state.well), 'obstacle')}.`,
    move && `One is moving from ${placeOf(rules, [move.from])} to ${placeOf(rules, [move.to])}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
