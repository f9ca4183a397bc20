import assert from 'node:assert/strict';
import { goldenReplay } from '../../../scripts/bots/golden';
import { masterReplay } from '../../../scripts/bots/master';
import { recorded, wait } from '../../../scripts/bots/recordings';
import { reviewed } from '../../../scripts/bots/reviews';
import { keepPuzzle } from '../../../src/arcade/packs/own-puzzles';
import { reviewOf } from '../../../src/contract/coach';
import { blocksCoach } from '../../../src/games/blocks/coach/coach';
import { tapOf } from '../../../src/games/blocks/model/actions';
import { customSetup } from '../../../src/games/blocks/model/setup';
import { TIDY } from '../../../src/games/blocks/search/profiles';
import { gameCalled } from '../../../src/games/catalog';
import { invadersCoach } from '../../../src/games/invaders/coach';
import { memoryCoach } from '../../../src/games/memory/coach';
import { oneTouchCoach } from '../../../src/games/one-touch/coach';
import { range } from '../../../src/primitives/lists';
import { finished } from '../../../src/primitives/task';
import { Playback } from '../../../src/runs/playback';
import { recordingIn } from '../../../src/sharing/replay-file';
import { Machine } from '../../support/machine';
import { readPack } from '../../support/packs';
import { custom } from '../tetris/playing';

const [ULTRA, SPRINT, ZEN] = ['ultra', 'sprint', 'zen'].map((mode) => ({ mode, firstLevel: 1 }));
const taps = (...keys) => keys.flatMap(tapOf);

/** A run of just these moves. */
function scripted(game, setup, moves, seed = 1) {
  const left = [[{ type: 'resign' }], moves];
  return recorded(gameCalled(game).rules, game, 'mode', setup, seed, Infinity, () => left.pop());
}

describe('the review of a Tetris', () => {
  it('finds the blunders that are planted in Master’s game, and nothing else', () => {
    const replay = masterReplay(ULTRA, 1, { maxTicks: 1800, blunders: [12, 31, 47] });
    const { mistakes } = reviewed(blocksCoach, replay);
    assert.deepEqual(
      mistakes.map(({ state }) => state.tally.pieces),
      [12, 31, 47],
    );
    for (const { marks } of mistakes) assert.notDeepEqual(marks.better.toSorted(), marks.played.toSorted());
  });

  it('does not blame a Sprint for failing to spin, as it does the same play in Ultra', () => {
    const [inSprint, inUltra] = [SPRINT, ULTRA].map(
      (setup) => reviewed(blocksCoach, masterReplay(setup, 2, { maxTicks: 1800, profile: TIDY })).mistakes,
    );
    assert.deepEqual(inSprint, []);
    assert.ok(inUltra.some(({ title }) => /T-spin|small clear/.test(title)));
  });

  it('says that a piece covers a hole', () => {
    const { setup } = custom([{ shapes: ['O'], board: ['####.###..'] }]);
    const { mistakes } = reviewed(blocksCoach, scripted('custom-tetris', setup, taps('hardDrop')));
    assert.deepEqual(
      mistakes.map(({ title, marks }) => [title, marks.played.toSorted()]),
      [['Creates a hole', [14, 15, 24, 25]]],
    );
  });

  it('gives each finesse fault with the keys that were pressed and the fewest', () => {
    const [down, up] = tapOf('right');
    const moves = [
      ...taps('left', 'left', 'left', 'left', 'hardDrop', 'left'),
      down,
      ...wait(40),
      up,
      ...taps('hardDrop'),
    ];
    assert.deepEqual(
      reviewed(blocksCoach, scripted('tetris', SPRINT, moves)).slips.map(({ title, detail }) => [
        title,
        detail,
      ]),
      [
        ['Pressed: left ×4', 'Optimal: hold left'],
        ['Pressed: left, hold right', 'Optimal: hold right'],
      ],
    );
  });

  it('finds the piece that spoilt a puzzle', () => {
    const { setup } = custom([
      { speed: 0, lines: 2, queue: ['O', 'O', 'I'], board: ['####....##', '####....##'] },
    ]);
    const moves = taps('hardDrop', 'right', 'hardDrop', 'hardDrop');
    const { mistakes } = reviewed(blocksCoach, scripted('custom-tetris', setup, moves));
    assert.deepEqual(
      mistakes.map(({ state, marks }) => [state.tally.pieces, marks.better.toSorted()]),
      [[1, [16, 17, 6, 7]]],
    );
  });

  it('says nothing of a piece that was undone', () => {
    const wasteful = taps('left', 'right', 'hardDrop');
    const piecesFaulted = (...moves) => {
      const { mistakes, slips } = reviewed(blocksCoach, scripted('tetris', ZEN, moves.flat()));
      return [...new Set([...mistakes, ...slips].map(({ state }) => state.tally.pieces))].toSorted();
    };
    assert.deepEqual(piecesFaulted(wasteful, wasteful, wasteful), [0, 1, 2]);
    assert.deepEqual(piecesFaulted(wasteful, wasteful, wasteful, taps('undo', 'undo')), [0]);
  });

  it('keeps eight mistakes at most, with the one that it opened at', () => {
    const findings = range(12).map((frame) => ({ frame, cost: frame + 1 }));
    assert.deepEqual(
      reviewOf(findings, findings[0]).mistakes.map(({ frame }) => frame),
      [0, 5, 6, 7, 8, 9, 10, 11],
    );
  });

  it('says when a level is beyond it, and calls nothing there a mistake', () => {
    const start = custom([{ pieces: 2 }]);
    assert.match(blocksCoach.blindSpot(start), /aren’t graded/);
    assert.deepEqual(reviewed(blocksCoach, goldenReplay('custom-tetris', 'two', start.setup)).mistakes, []);
  });

  it('makes each moment a puzzle that can be solved, in one pack', async () => {
    const window = new Machine().openWindow();
    await window.start();
    const { mistakes } = reviewed(
      blocksCoach,
      masterReplay(ULTRA, 3, { maxTicks: 900, blunders: [0, 9, 20] }),
    );
    for (const { state } of mistakes)
      await keepPuzzle(window.storedPacks, finished(blocksCoach.puzzleFrom(state)));
    const { pack, problems } = readPack(window.storedPacks.find('global', 'Moments').text);
    assert.deepEqual([problems, pack.games.length], [[], mistakes.length]);
    assert.ok(mistakes.length >= 2);
    for (const game of pack.games) {
      const start = gameCalled('custom-tetris').rules.start(customSetup(game, []), 1);
      assert.ok(finished(blocksCoach.solve(start)).solution);
    }
  });
});

describe('the review', () => {
  it('of Memory finds a miss when the partner had been seen, and no other', () => {
    const setup = { rows: 4, columns: 4, players: 1 };
    const { cards } = gameCalled('memory').rules.start(setup, 1);
    const pairs = [...new Set(cards.map(({ face }) => face))].map((face) =>
      cards.flatMap((card, at) => (card.face === face ? at : [])),
    );
    const miss = (...two) => [...two.map((card) => ({ type: 'turn', card })), ...wait(40)];
    const moves = [
      ...miss(pairs[0][0], pairs[1][0]),
      ...miss(pairs[2][0], pairs[0][1]),
      ...miss(pairs[1][1], pairs[3][0]),
    ];
    assert.deepEqual(
      reviewed(memoryCoach, scripted('memory', setup, moves)).mistakes.map(({ marks, state }) => [
        state.open,
        marks,
      ]),
      [[[pairs[1][1]], { better: [pairs[1][0]], played: [pairs[3][0]] }]],
    );
  });

  it('of One Touch finds the step after which it could not be finished, once', () => {
    // Two triangles that meet at node 2.
    const edges = ['01', '12', '20', '23', '34', '42'].map(([from, to]) => ({
      from: +from,
      to: +to,
      oneWay: false,
      times: 1,
    }));
    const nodes = [0, 1, 2, 3, 4].map((x) => ({ id: `${x}`, x, y: x % 2 }));
    const visit = (...path) => path.map((node) => ({ type: 'visit', node }));
    const moves = [...visit(0, 1, 2, 0), { type: 'undo' }, ...visit(0)];
    const replay = scripted('one-touch', { kind: 'figure', figure: { name: 'Bow', nodes, edges } }, moves);
    const [mistake, ...others] = reviewed(oneTouchCoach, replay).mistakes;
    assert.deepEqual([mistake.state.stroke, mistake.marks.played, others], [[0, 1, 2], [0], []]);
    assert.ok([3, 4].includes(mistake.marks.better[0]));
  });

  it('of Bug Invaders finds each life that was lost, from two seconds before', () => {
    const { rules } = gameCalled('invaders');
    const replay = recorded(rules, 'invaders', 'endless', { mode: 'endless' }, 1, Infinity, () => wait(1));
    const playback = new Playback(rules, recordingIn(replay));
    assert.deepEqual(
      reviewed(invadersCoach, replay).mistakes.map(({ frame }) =>
        [119, 120].map((later) => playback.seek(frame + later).state.lives),
      ),
      [
        [3, 2],
        [2, 1],
        [1, 0],
      ],
    );
  });
});
