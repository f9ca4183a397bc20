import assert from 'node:assert/strict';
import { readBuiltIn } from '../../../scripts/bots/built-in';
import { playBack } from '../../../scripts/bots/course';
import { blocksCoach } from '../../../src/games/blocks/coach/coach';
import { keysOfAll } from '../../../src/games/blocks/coach/puzzles';
import { engine } from '../../../src/games/blocks/game';
import { customSetup } from '../../../src/games/blocks/model/setup';
import { solve } from '../../../src/games/blocks/search/solver';
import { customTetrisDescriptor } from '../../../src/games/custom-tetris/descriptor';
import {
  resizeBoard,
  setBoard,
  setDirection,
  setQueue,
} from '../../../src/games/custom-tetris/pack/edit-games';
import { deleteShape, renameShape } from '../../../src/games/custom-tetris/pack/edit-shapes';
import { applyEdits } from '../../../src/packs/xml/edits';
import { finished } from '../../../src/primitives/task';
import { appendActions, EMPTY_LOG } from '../../../src/runs/run';
import { BUILT_IN, readPack, writePack } from '../../support/packs';
import { packOf, problemsIn } from '../packs/samples';
import { assertWell, custom, tap, wait } from '../tetris/playing';

const { pack, problems } = readBuiltIn('Puzzles');
const level = (attributes, board = '') =>
  packOf(
    `<tetris name="P">\n<level ${attributes}>${board && `<board>\n${board}\n</board>`}</level></tetris>`,
  );
const levelIn = (text) => readPack(text).pack.games[0].levels[0];
/** One row: four blocks, two gaps, four blocks. */
const FUMEN = 'v115@bhD8BeD8JeAgH';

describe('The built-in puzzles', () => {
  it('are 24 or more, in the order of their lessons, and read back as they are written', () => {
    assert.deepEqual(problems, []);
    assert.ok(pack.games.length >= 24);
    assert.deepEqual(
      [...new Set(pack.games.map(({ chapter }) => chapter))],
      ['First steps', 'Tucks', 'T-spins', 'Combos', 'Perfect clears', 'Odd shapes and gravity'],
    );
    assert.deepEqual(readPack(writePack(pack)).pack, pack);
  });

  for (const game of pack.games) {
    it(`can be solved by a player’s keys: ${game.name}`, () => {
      const start = engine.start(customSetup(game, pack.shapes), 1);
      const keys = keysOfAll(start, finished(solve(start)));
      const end = tap(start, ...keys);
      assert.equal(engine.outcome(end).solved, 'unaided');
      const daily = tap(engine.start({ ...start.setup, countsKeys: true }, 1), ...keys);
      assert.deepEqual(
        [engine.outcome(end).result, engine.outcome(daily).result],
        [undefined, { moves: keys.length }],
      );
      if (game.chapter === 'Combos') assert.equal(end.streak, game.levels[0].queue.length);
      if (['Tucks', 'T-spins'].includes(game.chapter)) assert.ok(keys.includes('softDrop'));

      const { solution } = finished(blocksCoach.solve(start));
      const log = appendActions(EMPTY_LOG, solution.log);
      assert.ok(engine.outcome(playBack({ ...solution, game: 'custom-tetris', seed: 0, log }).state).won);
    });
  }

  it('lead on to each other, and have no table', () => {
    const modes = customTetrisDescriptor.modes({ packs: BUILT_IN.filter(({ name }) => name === 'Puzzles') });
    assert.deepEqual(
      modes.map(({ table, level }) => [table, level.next]),
      modes.map((_, index) => [undefined, modes[index + 1]?.id]),
    );
  });
});

describe('The solver', () => {
  const answer = (level, more) =>
    finished(blocksCoach.solve(custom([{ speed: 0, lines: 1, ...level }], more)));

  it('says that there is none where the cells are enough but do not fit', () => {
    assert.match(
      answer({ queue: ['S', 'O', 'Z'], perfect: true, board: ['####......', '####......'] }).reason,
      /has no solution\./,
    );
    assert.match(answer({ queue: ['O'], board: ['#########.'] }).reason, /has no solution\./);
  });

  it('gives up on a huge puzzle, and on one that is too wide', () => {
    const huge = custom([{ speed: 0, lines: 1, perfect: true, queue: Array(100).fill('S') }]);
    assert.equal(finished(solve(huge, 20_000)), 'too large');
    assert.match(answer({ queue: ['I'] }, { columns: 40 }).reason, /too large to check/);
  });

  it('does not say that there is none where chance or a lift could give one', () => {
    assert.match(answer({ queue: ['O'], obstacles: 2 }).reason, /randomly/);
    assert.match(answer({ queue: ['O'], bonus: true }).reason, /requires lifting/);
  });

  it('uses the held piece, which is dealt last', () => {
    const held = tap(custom([{ speed: 3, lines: 1, queue: ['O', 'I', 'I'] }]), 'hold');
    assert.ok(engine.outcome(tap(held, ...keysOfAll(held, finished(solve(held))))).won);
  });

  it('is not offered for a level that is no puzzle', () => {
    assert.equal(blocksCoach.solve(custom([{ lines: 5 }])), undefined);
  });
});

describe('A puzzle', () => {
  const puzzle = (changes) =>
    custom([{ speed: 0, lines: 1, queue: ['O', 'I'], board: ['###....###'], ...changes }]);

  it('starts from its board, and waits', () => {
    assertWell(wait(puzzle(), 3000), '.......... ###....###');
  });

  it('is lost when the queue ends, and deals the held piece last', () => {
    const lost = engine.outcome(tap(puzzle(), 'hardDrop', 'hardDrop'));
    assert.deepEqual([lost.headline, lost.solved], ['Out of pieces', undefined]);
    assert.equal(tap(puzzle({ lines: 2 }), 'hold', 'hardDrop').pieces[0].shape, 1);
  });

  it('can be put right by an undo', () => {
    assert.equal(engine.outcome(tap(puzzle(), 'hardDrop', 'undo', 'hold', 'hardDrop')).headline, 'Solved');
  });

  it('needs an empty well for a perfect clear', () => {
    const solved = (board) =>
      engine.outcome(tap(puzzle({ lines: undefined, perfect: true, queue: ['I'], board }), 'hardDrop')).won;
    assert.deepEqual([solved(['###....###']), solved(['#.........', '###....###'])], [true, false]);
  });
});

describe('A puzzle in a pack', () => {
  const SOUND = 'lines="1" queue="O"';
  const faults = {
    'a full row': [level(SOUND, '###..#####\n##########'), /^5:1 error: Row 2 of this board is full/],
    'a row of the wrong width': [
      level(SOUND, '###..#####\n###..####'),
      /^5:1 error: Row 2 .* is 9 wide, but the game’s board is 10/,
    ],
    'a stray sign': [level(SOUND, 'XXX..XXXXX'), /^4:1 error: Row 1 of this board contains "X"/],
    'a board that is too high': [
      level(SOUND, '#.........\n'.repeat(19)),
      /^3:\d+ error: This starting board has 19 rows/,
    ],
    'a fumen code that is cut off': [
      level(SOUND, FUMEN.slice(0, -4)),
      /^4:1 error: Couldn’t read this fumen code/,
    ],
    'a fumen code that is too long': [
      level(SOUND, FUMEN + 'vhAAgH'.repeat(700)),
      /^4:1 error: .* limit is 4,000 characters/,
    ],
    'an unknown shape': [level('lines="1" queue="T,Q"'), /^3:25 error: Unknown shape "Q"/],
    'a queue without commas': [level('lines="1" queue="TIO"'), /^3:25 error: .* Separate names with commas/],
    'a queue without a goal': [level('queue="T"'), /^3:15 error: A level with a queue needs a goal/],
    'a queue for two pieces': [
      level(`${SOUND} pieces="2"`),
      /error: A queue only works with one piece at a time/,
    ],
  };
  for (const [fault, [text, expected]] of Object.entries(faults)) {
    it(`gets one positioned message for ${fault}`, () => {
      assert.equal(problemsIn(text).length, 1, String(problemsIn(text)));
      assert.match(problemsIn(text)[0], expected);
    });
  }

  it('takes its board from a fumen code or link', () => {
    for (const code of [
      FUMEN,
      `https://example.com/?${FUMEN}`,
      encodeURIComponent(FUMEN),
      FUMEN.replace('D8J', 'D8?J'),
    ])
      assert.deepEqual(levelIn(level(SOUND, code)).board, ['####..####']);
  });

  it('reads a queue as it is typed, and has gravity only with a speed', () => {
    const { queue, speed } = levelIn(level('lines="1" queue=" t, I ,o,"'));
    assert.deepEqual([queue, speed, levelIn(level(`${SOUND} speed="3"`)).speed], [['T', 'I', 'O'], 0, 3]);
  });
});

describe('The editor of a puzzle', () => {
  function edited(text, edits) {
    const { draft } = readPack(text);
    const [game] = draft.games;
    const changed = applyEdits(text, edits({ text, draft }, game, game.levels[0]));
    assert.deepEqual(problemsIn(changed), []);
    return levelIn(changed);
  }
  const DOTTED = level('lines="1" queue="dot,T,Dot"', '####..####').replace(
    '<tetris',
    '<shape name="Dot">#</shape><tetris',
  );

  it('makes a sound puzzle of any level that gets a queue', () => {
    const { speed, lines, pieces, queue } = edited(level('speed="3" pieces="2"'), (source, _, first) =>
      setQueue(source, first, ['T']),
    );
    assert.deepEqual([speed, lines, pieces, queue], [0, 1, 1, ['T']]);
  });

  it('adds, redraws and removes a board', () => {
    const painted = (text, rows) => edited(text, (source, _, first) => setBoard(source, first, rows)).board;
    assert.deepEqual(painted(level(''), ['..........', '#.........']), ['#.........']);
    assert.deepEqual(painted(DOTTED, ['#.........', '##........']), ['#.........', '##........']);
    assert.equal(painted(DOTTED, ['..........']), undefined);
  });

  it('fits the board to a resized or turned well', () => {
    assert.deepEqual(edited(DOTTED, (source, game) => resizeBoard(source, game, 'columns', 11)).board, [
      '####..####.',
    ]);
    assert.deepEqual(
      edited(DOTTED, (source, game, first) => setDirection(source, game, first, 'left')).board,
      ['####..####..........'],
    );
  });

  it('cuts no block off a board for a well that is too small', () => {
    const { draft } = readPack(DOTTED);
    const resized = applyEdits(DOTTED, resizeBoard({ text: DOTTED, draft }, draft.games[0], 'columns', 7));
    assert.deepEqual(readPack(resized).draft.games[0].levels[0].board.rows, ['####..####']);
  });

  it('renames and deletes a shape in a queue too', () => {
    assert.deepEqual(edited(DOTTED, (source) => renameShape(source, source.draft.shapes[0], 'Pip')).queue, [
      'Pip',
      'T',
      'Pip',
    ]);
    assert.deepEqual(edited(DOTTED, (source) => deleteShape(source, source.draft.shapes[0])).queue, ['T']);
  });
});
