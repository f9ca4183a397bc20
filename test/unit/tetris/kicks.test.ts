import assert from 'node:assert/strict';
import { cellsOf } from '../../../src/games/blocks/model/piece';
import { blockOf, EMPTY } from '../../../src/games/blocks/model/well';
import { range } from '../../../src/primitives/lists';
import { assertWell, pieceAt, tap, tetris, well } from './playing';

const STATES = ['0', 'R', '2', 'L'];
const CLOCKWISE_KICKS = {
  JLSTZ: [
    '0,0 -1,0 -1,1 0,-2 -1,-2',
    '0,0 1,0 1,-1 0,2 1,2',
    '0,0 1,0 1,1 0,-2 1,-2',
    '0,0 -1,0 -1,-1 0,2 -1,2',
  ],
  I: ['0,0 -2,0 1,0 -2,-1 1,2', '0,0 -1,0 2,0 -1,2 2,-1', '0,0 2,0 -1,0 2,1 -1,-2', '0,0 1,0 -2,0 1,-2 -2,1'],
};
const offsetsIn = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

/** Turns a piece in a well that is solid but for the piece and the places that the offsets lead to. */
function turnInCave(name, from, to, command, offsets) {
  const state = tetris();
  const piece = pieceAt(state, name, { x: 3, y: 4, turn: from });
  const placeAt = ([x, y]) => ({ ...piece, x: piece.x + x, y: piece.y + y, turn: to });
  const cave = [piece, ...offsets.map(placeAt)].flatMap((place) => cellsOf(state, place));
  const isCave = (cell) => cave.some(({ x, y }) => x === cell.x && y === cell.y);
  const rows = range(12).map((y) =>
    range(10)
      .map((x) => (isCave({ x, y }) ? EMPTY : blockOf(0, false)))
      .join(''),
  );
  const [after] = tap({ ...state, pieces: [piece], well: { ...state.well, rows } }, command).pieces;
  return {
    turn: after.turn,
    offset: String([after.x - piece.x, after.y - piece.y]),
    fitting: (tried) => tried.filter((offset) => cellsOf(state, placeAt(offset)).every(isCave)).map(String),
  };
}

function describeKicks(names, from, to, command, kicks, neverAlone?) {
  describe(`${names}, ${STATES[from]} to ${STATES[to]}`, () => {
    for (const kick of kicks.filter((kick) => String(kick) !== neverAlone)) {
      it(`kicks by (${kick}) where only that fits`, () => {
        const turns = [...names].map((name) => turnInCave(name, from, to, command, [kick]));
        const telling = turns.filter(({ fitting }) => fitting(kicks).length === 1);
        assert.notEqual(telling.length, 0, 'No well leaves this kick alone.');
        for (const { turn, offset } of telling) assert.deepEqual([turn, offset], [to, String(kick)]);
      });
    }

    it('takes the earlier of any two kicks that fit', () => {
      for (const name of names) {
        for (const pair of kicks.flatMap((one) => kicks.map((other) => [one, other]))) {
          const { offset, fitting } = turnInCave(name, from, to, command, pair);
          assert.equal(offset, fitting(kicks)[0]);
        }
      }
    });
  });
}

describe('Tetris kicks', () => {
  for (const [names, table] of Object.entries(CLOCKWISE_KICKS)) {
    table.map(offsetsIn).forEach((kicks, from) => {
      const to = (from + 1) % 4;
      describeKicks(names, from, to, 'clockwise', kicks);
      describeKicks(
        names,
        to,
        from,
        'anticlockwise',
        kicks.map(([x, y]) => [-x, -y]),
      );
    });
  }
  // Wherever an upright piece could kick backward, another place fits too.
  [undefined, '-1,0', undefined, '1,0'].forEach((backward, from) => {
    describeKicks('IJLSTZ', from, (from + 2) % 4, 'halfTurn', offsetsIn('0,0 0,1 1,0 -1,0'), backward);
  });

  const againstTheWall = `
    I.........
    I.........
    I.........
    I.........`;

  it('kicks the I piece off the left wall', () => {
    assertWell(
      tap(well(againstTheWall), 'clockwise'),
      `
      ..........
      ..........
      IIII......
      ..........`,
    );
  });

  it('never kicks in Classic', () => {
    assertWell(tap(well(againstTheWall, tetris('classic')), 'clockwise'), againstTheWall);
  });

  it('leaves a piece as it is where no kick fits', () => {
    const shaft = againstTheWall.replaceAll('I.', 'I#');
    assertWell(tap(well(shaft), 'clockwise'), shaft);
  });

  it('never moves the O piece', () => {
    const picture = `
      ...OO.....
      ...OO.....`;
    for (const turn of ['clockwise', 'anticlockwise', 'halfTurn'])
      assertWell(tap(well(picture), turn), picture);
  });
});
