import assert from 'node:assert/strict';
import { atRevision } from '../../../src/contract/game';
import { engine } from '../../../src/games/blocks/game';
import { onScreen } from '../../../src/games/blocks/model/screen';
import { customTetris } from '../../../src/games/custom-tetris/game';
import { range } from '../../../src/primitives/lists';
import {
  assertIgnores,
  assertWell,
  custom,
  dealtFrom,
  keyDown,
  tap,
  tapSecond,
  wait,
  well,
} from '../tetris/playing';

const pair = (level = {}, board = {}) => custom([{ pieces: 2, ...level }], board);

describe('Custom Tetris with two pieces', () => {
  it('brings them in side by side, the first on the right, with a preview each and no hold', () => {
    const state = pair({ shapes: ['O'] }, { rows: 4 });
    assertWell(state, '..oo..OO.. ..oo..OO.. .......... ..........');
    assert.equal(state.queue.length, 2);
    assertIgnores(state, 'hold');
  });

  it('starts each on the side of its keys when they fall upward, which the first rules did not', () => {
    const { setup } = pair({ direction: 'up', shapes: ['O'] });
    const isFirstOnRight = (revision) => {
      const { pieces, well } = customTetris.start(atRevision(setup, revision), 1);
      const [first, second] = pieces.map((piece) => onScreen(piece, well, 'up').column);
      return first > second;
    };
    assert.deepEqual([isFirstOnRight(customTetris.revision), isFirstOnRight(1)], [true, false]);
  });

  it('brings the second in behind the first where the well is too narrow for both', () => {
    const state = pair({ shapes: ['I'] }, { rows: 4, columns: 4 });
    assertWell(state, 'iiii IIII .... .... ....');
    assertWell(wait(state, 60), '.... iiii IIII .... ....');
  });

  it('repeats each hand’s held key by itself', () => {
    const apart = keyDown(keyDown(well('..oo..OO.. ..oo..OO.. ..........', pair()), 'right'), 'left', 1);
    assertWell(wait(apart, 15), 'oo......OO oo......OO ..........');
  });

  it('lets them block each other', () => {
    const touching = '...ooOO... ...ooOO... ..........';
    assertWell(tapSecond(tap(well(touching, pair()), 'left'), 'right'), touching);
  });

  it('lets interlocked pieces fall', () => {
    const hooks = pair({ shapes: ['C'] }, { columns: 5, drawn: { C: ['##', '#.', '##'] } });
    const interlocked = '.CC.. .Ccc. .CCc. ..cc.';
    assertWell(wait(well(`${interlocked} .....`, hooks), 60), `..... ${interlocked}`);
  });

  it('stops a hard drop on the other piece, without locking', () => {
    const state = tap(well('OO.. OO.. .... .oo. .oo. ....', pair({}, { columns: 4 })), 'hardDrop');
    assertWell(wait(state, 59), '.... OO.. OO.. .oo. .oo. ....');
  });

  it('locks a piece that rests on the other only after that one', () => {
    const stacked = well('OO.. OO.. .oo. .oo.', pair({}, { columns: 4 }));
    assertWell(wait(stacked, 59), 'OO.. OO.. .##. .##.');
    assertWell(wait(stacked, 60), '##.. ##.. .##. .##.');
  });

  it('clears lines, and brings the next pair, when both have locked', () => {
    const first = tap(well('oo........ oo........ ###IIII###', pair()), 'hardDrop');
    assertWell(first, 'oo........ oo........ ##########');
    const both = tapSecond(first, 'hardDrop');
    assertWell(both, '.......... ##........ ##........');
    assert.deepEqual([first.lines, first.pieces.length, both.lines, both.pieces.length], [0, 1, 1, 2]);
  });

  it('clears a line that the second piece, behind it, could not otherwise pass', () => {
    const narrow = pair({ shapes: ['I'] }, { rows: 4, columns: 4 });
    const state = tapSecond(tap(narrow, 'hardDrop'), 'hardDrop');
    assert.deepEqual([state.lines, engine.outcome(state)], [2, undefined]);
  });
});

describe('Custom Tetris bonus squares', () => {
  const starred = (state) => dealtFrom(state, 500).filter(({ star }) => star !== null);
  const low = (picture, bonus) => ({ ...well(picture, custom([{ bonus: true }], { columns: 4 })), bonus });

  it('come with about one piece in five, on any of its cells', () => {
    const stars = starred(custom([{ bonus: true }]));
    assert.ok(Math.abs(stars.length - 100) < 30, `${stars.length} of 500`);
    assert.deepEqual(new Set(stars.map(({ star }) => star)), new Set(range(4)));
    assert.deepEqual(starred(custom([{}])), []);
  });

  it('lock with their piece, and earn a bonus each when cleared', () => {
    const start = well('*......... *#*IIII###', custom([{ bonus: true }]));
    assert.equal(tap({ ...start, pieces: [{ ...start.pieces[0], star: 2 }] }, 'hardDrop').bonus, 3);
  });

  it('pay for a lift of three cells, which restarts the lock delay', () => {
    const lifted = tap(wait(low('OO.. OO..', 2), 29), 'lift');
    assertWell(lifted, 'OO.. OO.. .... .... ....');
    assertWell(wait(tap(lifted, 'softDrop', 'softDrop', 'softDrop'), 29), 'OO.. OO..');
    assert.equal(lifted.bonus, 1);
  });

  it('lift as far as is free', () =>
    assertWell(tap(low('#... .... OO.. OO..', 1), 'lift'), '#... OO.. OO.. ....'));

  it('are not spent on a lift that cannot move, and there is no lift without one', () => {
    for (const state of [low('#... OO.. OO..', 1), low('OO.. OO..', 0), { ...custom([{}]), bonus: 1 }]) {
      assertIgnores(state, 'lift');
    }
  });

  it('are shared by two pieces', () => {
    const state = tap(tapSecond({ ...well('oo......OO oo......OO', pair()), bonus: 1 }, 'lift'), 'lift');
    assertWell(state, 'oo........ oo........ .......... ........OO ........OO');
  });
});
