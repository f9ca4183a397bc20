import assert from 'node:assert/strict';
import { readPack } from '../../support/packs';

import { GARDEN, namesIn, ORIGINAL, packOf, problemsIn } from './samples';

const PLAIN = { speed: 1, direction: 'down', obstacles: 0, pieces: 1, bonus: false, shapes: [] };

describe('reading a pack', () => {
  it('gives its shapes, games, figures and results', () => {
    const { pack, problems } = readPack(GARDEN);
    assert.deepEqual(problems, []);
    assert.deepEqual(pack.shapes, [
      { name: 'Tulip', color: '#ff3366', rows: ['#.#', '###', '.#.'] },
      { name: 'Šiška', rows: ['#.', '.#'] },
    ]);
    assert.deepEqual(pack.games[0], {
      name: 'Hedge Maze',
      rows: 18,
      columns: 12,
      levels: [
        { ...PLAIN, speed: 2, lines: 5 },
        {
          speed: 4,
          direction: 'left',
          obstacles: 3,
          pieces: 2,
          bonus: true,
          shapes: ['T', 'Tulip', 'Šiška'],
        },
      ],
    });
    assert.deepEqual(pack.figures[0].nodes[1], { id: 'b', x: 62.5, y: 0 });
    assert.deepEqual(pack.figures[0].edges, [
      { from: 0, to: 1, oneWay: false, times: 1 },
      { from: 1, to: 2, oneWay: true, times: 1 },
      { from: 2, to: 0, oneWay: false, times: 2 },
    ]);
    assert.deepEqual(pack.results, [
      { game: 'Hedge Maze', player: 'Žofie', level: 2, score: 1800, date: '2026-03-14' },
      { game: 'Window Box', player: 'Player 2', level: 1, score: -5 },
    ]);
  });

  it('fills in the defaults', () => {
    const { pack } = readPack(packOf('<tetris name="G"><level/></tetris>'));
    assert.deepEqual(pack.games, [{ name: 'G', rows: 20, columns: 10, levels: [PLAIN] }]);
  });

  it('trims the empty rows and columns round a shape', () => {
    const { pack } = readPack(packOf('<shape name="S">....\n.#..\n....\n..#.</shape>'));
    assert.deepEqual(pack.shapes[0].rows, ['#.', '..', '.#']);
  });

  it("prefers the pack's shape to the standard one of that name", () => {
    const { pack } = readPack(
      packOf(
        '<shape name="t">#</shape><tetris name="G"><level><piece shape="T"/><piece shape="o"/></level></tetris>',
      ),
    );
    assert.deepEqual(pack.games[0].levels[0].shapes, ['t', 'O']);
  });
});

describe("reading the original program's file", () => {
  const level = (shapes) => `<tetris><igra ime="G"><nivo>${shapes}</nivo></igra></tetris>`;

  it('converts games, with levels in document order and an obstacle for every 75 cells', () => {
    const { pack, problems } = readPack(ORIGINAL);
    assert.deepEqual(problems, []);
    assert.deepEqual(pack.games, [
      {
        name: 'Vježba',
        rows: 15,
        columns: 10,
        levels: [
          { ...PLAIN, speed: 2, shapes: ['L', 'Točka'] },
          { speed: 7, direction: 'right', obstacles: 2, pieces: 2, bonus: true, shapes: ['Štap'] },
        ],
      },
      {
        name: 'Mala',
        rows: 5,
        columns: 5,
        levels: [{ ...PLAIN, direction: 'up', obstacles: 1, shapes: ['Točka'] }],
      },
    ]);
  });

  it('converts shapes and their colors, with those that only a level draws', () => {
    assert.deepEqual(readPack(ORIGINAL).pack.shapes, [
      { name: 'L', color: '#ff0000', rows: ['#.', '##'] },
      { name: 'Točka', rows: ['#'] },
      { name: 'Štap', color: '#0000ff', rows: ['#', '#', '#'] },
    ]);
  });

  it('converts results, equal and negative ones too', () => {
    const { results } = readPack(ORIGINAL).pack;
    assert.deepEqual(
      results.map(({ score }) => score),
      [730, -4, -4, 0],
    );
    assert.deepEqual(results[0], { game: 'Vježba', player: 'Prvi', level: 2, score: 730 });
  });

  it('numbers different shapes that levels draw under one name', () => {
    const [one, two] = ['1000', '1100'].map((row) => `<oblik ime="A" celije="${row}000000000000"/>`);
    const { pack } = readPack(level(one + two + one));
    assert.deepEqual(namesIn(pack.shapes), ['A', 'A 2']);
    assert.deepEqual(pack.games[0].levels[0].shapes, ['A', 'A 2', 'A']);
  });

  it('gives a level without shapes the standard seven, and says so', () => {
    assert.deepEqual(readPack(level('')).pack.games[0].levels, [PLAIN]);
    assert.match(problemsIn(level('')).join('\n'), /^1:24 warning: .*standard seven[^\n]*$/);
  });

  it("reports problems in the file's own words", () => {
    assert.deepEqual(problemsIn(ORIGINAL.replace('Desno', 'Desmo')), [
      '8:80 error: "smjer" must be Dolje, Gore, Lijevo, or Desno, not "Desmo". Did you mean "Desno"?',
    ]);
  });
});
