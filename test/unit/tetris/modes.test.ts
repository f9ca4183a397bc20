import assert from 'node:assert/strict';
import { playOn } from '../../../scripts/bots/blocks';
import { engine } from '../../../src/games/blocks/game';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { range } from '../../../src/primitives/lists';
import { assertIgnores, assertWell, dealtFrom, nameOf, tap, tetris, wait, well } from './playing';

const tower = (row, height) => ` ${row}`.repeat(height);

describe('Tetris dealing', () => {
  const names = (state, count) => dealtFrom(state, count).map(({ name }) => name);

  it('deals all seven from each bag, in a new order', () => {
    const dealt = names(tetris(), 70).join('').match(/.{7}/g);
    for (const bag of dealt) assert.equal([...bag].sort().join(''), 'IJLOSTZ');
    assert.ok(new Set(dealt).size > 5);
  });

  it('deals uniformly in Classic, so one piece in seven repeats', () => {
    const dealt = names(tetris('classic'), 1400);
    const nearOneInSeven = (picked) =>
      assert.ok(Math.abs(picked.length - 200) < 50, `${picked.length} of 1400`);
    for (const name of 'IJLOSTZ') nearOneInSeven(dealt.filter((other) => other === name));
    nearOneInSeven(dealt.filter((name, index) => name === dealt[index - 1]));
  });

  it('shows the next five pieces, or one in Classic', () => {
    for (const [state, previews] of [
      [tetris(), 5],
      [tetris('classic'), 1],
    ]) {
      assert.deepEqual(
        state.queue.map((dealt) => nameOf(state, dealt)),
        names(state, previews + 1).slice(1),
      );
    }
  });

  it('spawns each piece flat side down in the top visible rows', () => {
    const spawns = {
      I: '...IIII... ..........',
      O: '....OO.... ....OO....',
      T: '....T..... ...TTT....',
      S: '....SS.... ...SS.....',
      Z: '...ZZ..... ....ZZ....',
      J: '...J...... ...JJJ....',
      L: '.....L.... ...LLL....',
    };
    const starts = range(50).map((seed) => tetris('marathon', 1, seed));
    for (const [name, picture] of Object.entries(spawns)) {
      const state = starts.find((state) => nameOf(state, state.pieces[0]) === name);
      assertWell(state, picture + tower('..........', 20));
    }
  });
});

describe('Tetris hold', () => {
  const start = tetris();

  it('puts the piece by and brings the next, once a piece', () => {
    const held = tap(start, 'hold');
    assert.deepEqual([held.held.shape, held.pieces[0].shape], [start.pieces[0].shape, start.queue[0].shape]);
    assertIgnores(held, 'hold');
  });

  it('gives the held piece back as it first entered, and leaves the queue alone', () => {
    const later = tap(start, 'clockwise', 'left', 'softDrop', 'hold', 'hardDrop');
    const swapped = tap(later, 'hold');
    assert.deepEqual([swapped.pieces, swapped.queue], [start.pieces, later.queue]);
  });

  it('does not exist in Classic', () => assertIgnores(tetris('classic'), 'hold'));
});

describe('Tetris endings', () => {
  it('tops out when the next piece cannot spawn', () => {
    const over = tap(well('OO..#..... OO..#.....' + tower('##..#.....', 20)), 'hardDrop');
    assert.deepEqual(engine.outcome(over), {
      won: false,
      headline: 'Game over',
      stats: [
        ['Lines', 0],
        ['Time', '0:00'],
        ['Pieces/s', '1.00'],
        ['Keys per piece', '1.00'],
        ['Finesse faults', 0],
        ['Pieces', 1],
      ],
      measures: { singles: 0 },
      footnote: undefined,
      result: { score: 0, level: 1 },
    });
  });

  it('tops out when a piece locks wholly above the board', () => {
    const over = tap(well('OO........ OO........' + tower('#.........', 22)), 'hardDrop');
    assert.equal(engine.outcome(over).headline, 'Game over');
  });

  it('plays on when a piece locks partly above the board, and keeps the hidden blocks', () => {
    const state = tap(well('OO........ OO........' + tower('#.........', 21)), 'hardDrop');
    assert.equal(engine.outcome(state), undefined);
    assertWell({ ...state, pieces: [] }, '##........ ##........' + tower('#.........', 21));
  });

  it('tops out when the piece that hold brings cannot spawn', () => {
    assert.ok(engine.outcome(tap(well('OO..#..... OO..#.....' + tower('....#.....', 20)), 'hold')));
  });

  it('changes no more once it is over', () => {
    const over = engine.resign(tetris());
    assert.equal(tap(wait(over, 100), 'left', 'hardDrop'), over);
    assert.equal(engine.restsFor(over), Infinity);
  });

  it('records the score of a run that is ended early', () => {
    const state = tap(tetris('marathon', 4), 'hardDrop');
    assert.deepEqual(engine.outcome(engine.resign(state)).result, { score: state.score, level: 4 });
  });
});

describe('Tetris modes', () => {
  const modesWith = (settings) => tetrisDescriptor.modes({ packs: [], settings, solved: new Map() });

  it('starts only Marathon at the chosen level', () => {
    const levels = modesWith({ 'tetris.startLevel': 7 }).map(({ id, setup }) => [
      id,
      engine.start(setup, 1).level,
    ]);
    assert.deepEqual(
      levels.filter(([, level]) => level !== 1),
      [['marathon', 7]],
    );
  });

  it('rises a level every 10 lines in Marathon and Classic', () => {
    for (const start of [tetris('marathon', 3), tetris('classic')]) {
      const state = playOn(start, ({ lines }) => lines >= 30);
      assert.equal(state.level, start.level + 3);
    }
  });

  it('ends a Sprint at 40 lines, ranked by time', () => {
    const state = playOn(tetris('sprint'));
    assert.ok(state.lines >= 40 && state.lines < 44);
    const { won, headline, result, splits } = engine.outcome(state);
    assert.deepEqual([won, headline, result], [true, '40 lines cleared', { ticks: state.ticks }]);
    assert.deepEqual([splits.map(([, lines]) => lines), splits.at(-1)[0]], [[10, 20, 30, 40], state.ticks]);
  });

  it('has no result for an unfinished Sprint', () => {
    for (const over of [
      engine.resign(tetris('sprint')),
      tap(tetris('sprint'), ...Array(30).fill('hardDrop')),
    ]) {
      assert.equal(engine.outcome(over).result, undefined);
    }
  });

  it('ends Ultra after exactly two minutes, ranked by score', () => {
    const start = tap(tetris('ultra'), 'hardDrop');
    // Left alone, the stack would top out first.
    const lastTick = range(120 * 60 - 1).reduce((state) => wait({ ...state, well: start.well }, 1), start);
    assert.equal(engine.outcome(lastTick), undefined);
    assert.deepEqual(engine.outcome(wait(lastTick, 1)).result, { score: start.score });
  });
});
