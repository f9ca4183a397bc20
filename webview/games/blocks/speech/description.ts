import type { Direction } from '../../../../src/games/blocks/model/definition';
import { cellsOf } from '../../../../src/games/blocks/model/piece';
import { type Rules, rulesAt } from '../../../../src/games/blocks/model/rules';
import { onScreen, screenSize } from '../../../../src/games/blocks/model/screen';
import type { Dealt, State } from '../../../../src/games/blocks/model/state';
import type { Cell } from '../../../../src/games/blocks/model/well';
import { obstacleCount } from '../../../../src/games/blocks/play/obstacles';
import { itemAt } from '../../../../src/primitives/lists';
import { commaList, translatePackText, plural, sentences, t } from '../../../../src/primitives/words';

export const FALLS: Readonly<Record<Direction, string>> = {
  down: t('Falls down'),
  up: t('Falls up'),
  left: t('Falls left'),
  right: t('Falls right'),
};

export function nameOf({ shapes }: Rules, { shape, star }: Dealt): string {
  const name = translatePackText(itemAt(shapes, shape).name);
  return star === null ? name : t('{name} with a star', { name });
}

function span(
  positions: readonly number[],
  one: (first: number) => string,
  some: (first: number, last: number) => string,
): string {
  const first = Math.min(...positions) + 1;
  const last = Math.max(...positions) + 1;
  return first === last ? one(first) : some(first, last);
}

function describePosition({ size, direction }: Rules, cells: readonly Cell[]): string {
  const seen = cells.filter(({ y }) => y < size.depth).map((cell) => onScreen(cell, size, direction));
  const columns = seen.map(({ column }) => column);
  const rows = seen.map(({ row }) => row);
  return seen.length === 0
    ? t('the hidden rows')
    : commaList([
        span(
          columns,
          (column) => t('column {column}', { column }),
          (first, last) => t('columns {first} to {last}', { first, last }),
        ),
        span(
          rows,
          (row) => t('row {row}', { row }),
          (first, last) => t('rows {first} to {last}', { first, last }),
        ),
      ]);
}

/** The canvas in words. Rows and columns are as seen, from the top left. */
export function describeWell(state: State): string {
  const rules = rulesAt(state);
  const { rows, columns } = screenSize(rules.size, rules.direction);
  const titles = rules.pieces === 1 ? [t('Piece')] : [t('First piece'), t('Second piece')];
  const move = state.obstacleMove;
  return sentences(
    t('Board with {rows} rows and {columns} columns. {direction}.', {
      rows,
      columns,
      direction: FALLS[rules.direction],
    }),
    ...state.pieces.map((piece) =>
      t('{piece} {shape} in {place}.', {
        piece: itemAt(titles, piece.hand),
        shape: nameOf(rules, piece),
        place: describePosition(rules, cellsOf(state, piece)),
      }),
    ),
    t('Stack height {rows}.', { rows: state.well.rows.length }),
    rules.obstacles > 0 &&
      t('{sentence}.', {
        sentence: plural(obstacleCount(state.well), '{count} obstacle', '{count} obstacles'),
      }),
    move &&
      t('One is moving from {from} to {to}.', {
        from: describePosition(rules, [move.from]),
        to: describePosition(rules, [move.to]),
      }),
  );
}
