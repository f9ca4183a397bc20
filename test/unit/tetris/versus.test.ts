import assert from 'node:assert/strict';
import * as v from 'valibot';
import { playBack } from '../../../scripts/bots/course';
import { playMatch } from '../../../scripts/bots/matches';
import { stepFrom } from '../../../src/games/blocks/model/next-state';
import { State } from '../../../src/games/blocks/model/state';
import { GRAY } from '../../../src/games/blocks/model/well';
import { attackOf, incomingLines, isGarbage, receive } from '../../../src/games/blocks/play/garbage';
import { actOnSide, startSide, tickSide } from '../../../src/games/blocks/play/side';
import { decide, firstIntent } from '../../../src/games/tetris/computer';
import { tetris as engine } from '../../../src/games/tetris/game';
import { range } from '../../../src/primitives/lists';
import { act, appendActions, begin, EMPTY_LOG, tick } from '../../../src/runs/run';
import { assertWell, dealtFrom, tap, tetris, wait, well } from './playing';

const match = (strength = 1, seed = 1) => tetris('versus', 1, seed, { strength });
const under = (state, ...attacks) =>
  stepFrom(state, (next) => attacks.forEach((lines) => receive(next, lines))).state;
const PLAIN = { lines: 1, spin: 'none', backToBack: false, combo: 0, perfect: false };
const FOUR_LINES = `${'I######### '.repeat(4)} .#########`;
const DELAY = 30;

describe('the lines that a clear sends', () => {
  const sent = (changes) => changes.map((change) => attackOf({ ...PLAIN, ...change }));
  const ofLines = (most, more = {}) => sent(range(most).map((fewer) => ({ lines: fewer + 1, ...more })));

  it('are 0, 1, 2 and 4 for one to four lines', () => assert.deepEqual(ofLines(4), [0, 1, 2, 4]));
  it('are 2, 4 and 6 for a T-spin', () => assert.deepEqual(ofLines(3, { spin: 'full' }), [2, 4, 6]));
  it('are those of a plain clear for a mini', () => assert.deepEqual(ofLines(2, { spin: 'mini' }), [0, 1]));
  it('are one more back-to-back', () =>
    assert.deepEqual(
      sent([
        { lines: 4, backToBack: true },
        { lines: 2, spin: 'full', backToBack: true },
      ]),
      [5, 5],
    ));
  it('are 10 for a perfect clear', () => assert.deepEqual(ofLines(4, { perfect: true }), [10, 10, 10, 10]));
  it('grow with a combo', () =>
    assert.deepEqual(
      sent(range(15).map((combo) => ({ combo }))),
      [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5],
    ));
});

describe('garbage in a match', () => {
  it('goes to the other well', () => {
    const after = tap(well(FOUR_LINES, match()), 'hardDrop');
    assert.deepEqual([after.tally.sent, incomingLines(after.rival.side)], [4, 4]);
  });

  it('is canceled by an attack, the oldest first, and only the rest is sent', () => {
    const left = (...attacks) => {
      const { garbage, rival } = tap(well(FOUR_LINES, under(match(), ...attacks)), 'hardDrop');
      return [garbage.incoming.map(({ lines }) => lines), incomingLines(rival.side)];
    };
    assert.deepEqual(
      [left(1, 2), left(4), left(3, 3, 1)],
      [
        [[], 1],
        [[], 0],
        [[2, 1], 0],
      ],
    );
  });

  it('rises at a lock, 500 ms after it was sent at the soonest', () => {
    const risenAfter = (ticks) =>
      tap(wait(under(match(), 2), ticks), 'hardDrop').well.rows.filter(isGarbage).length;
    assert.deepEqual([risenAfter(DELAY - 1), risenAfter(DELAY)], [0, 2]);
    assert.deepEqual(wait(under(match(), 2), 3 * DELAY).well.rows, []);
  });

  it('waits while a piece clears a line', () => {
    const after = tap(well('IIII###### .#########', wait(under(match(), 2), DELAY)), 'hardDrop');
    assertWell(after, '.......... .#########');
    assert.equal(incomingLines(after), 2);
  });

  it('has one hole for each attack', () => {
    const { rows } = tap(wait(under(match(), 3, 2), DELAY), 'hardDrop').well;
    const holes = rows.filter(isGarbage).map((row) => row.indexOf('.'));
    assert.deepEqual(holes, [holes[0], holes[0], holes[2], holes[2], holes[2]]);
    assert.notEqual(holes[0], holes[2]);
    assert.ok(rows.filter(isGarbage).every((row) => row.replaceAll(GRAY, '') === '.'));
  });

  it('can top a player out', () => {
    const outcome = engine.outcome(tap(wait(under(match(), 21), DELAY), 'hardDrop'));
    assert.deepEqual(
      [outcome.won, outcome.headline, outcome.result],
      [false, 'The computer wins', undefined],
    );
  });

  it('can top the computer out, which is a victory with a time', () => {
    const start = match(4);
    const end = wait({ ...start, rival: { ...start.rival, side: under(start.rival.side, 30) } }, 60);
    const { won, isVictory, result } = engine.outcome(end);
    assert.deepEqual([won, isVictory, result], [true, true, { ticks: end.ticks }]);
  });

  it('never changes the deal, which is the same on both sides', () => {
    const buried = tap(wait(under(match(), 2, 1, 4), DELAY), 'hardDrop');
    const expected = dealtFrom(tetris(), 31);
    assert.deepEqual(
      [dealtFrom(buried, 30), dealtFrom(match().rival.side, 31)],
      [expected.slice(1), expected],
    );
  });
});

describe('the computer', () => {
  it('plays 0.7, 1.2, 2 and 3 pieces a second, and Master no faster', () => {
    assert.deepEqual(
      [1, 2, 3, 4, 5].map((strength) => wait(match(strength), 602).rival.side.tally.pieces),
      [7, 12, 20, 30, 30],
    );
  });

  it('as Master, sees nothing beyond the previews, and goes on alike from a save in mid-thought', () => {
    const thinking = wait(match(5), 205);
    assert.ok(thinking.rival.intent.thought);
    const saved = v.parse(State, JSON.parse(JSON.stringify(thinking)));
    assert.deepEqual(wait(saved, 100), wait(thinking, 100));
    const side = { ...thinking.rival.side, bag: [], random: [1, 2, 3, 4] };
    const misled = { ...thinking, rival: { ...thinking.rival, side } };
    assert.deepEqual(wait(misled, 15).rival.side.well, wait(thinking, 15).rival.side.well);
  });

  for (const strength of [4, 5])
    it(`at strength ${strength} does nothing that its key presses would not do in a well of their own`, () => {
      let state = match(strength);
      let alone = startSide(match(strength).setup, 1);
      while (state.ticks < 900 && !engine.outcome(state)) {
        alone = tickSide(alone).state;
        for (const action of decide(alone, state.rival.intent, strength).actions) {
          assert.match(action.type, /^(press|release)$/);
          alone = actOnSide(alone, action).state;
        }
        state = engine.tick(state).state;
      }
      assert.deepEqual(state.rival.side, alone);
      assert.ok(alone.lines > 0);
    });

  it('beats the strength below', () => {
    for (const strength of [2, 3, 4, 5]) {
      // Master's games take long to play, and the benchmark has a hundred of them.
      const [games, needed] = strength === 5 ? [2, 2] : [5, 4];
      const wins = range(games).filter((seed) => engine.outcome(playMatch(strength, strength - 1, seed)).won);
      assert.ok(wins.length >= needed, `Strength ${strength} won ${wins.length} of ${games}.`);
    }
  });

  it('plays a match the same way in its replay', () => {
    const { setup } = match(3);
    let run = begin(engine, setup, 5);
    let intent = firstIntent(6);
    while (!engine.outcome(run.state)) {
      run = tick(engine, run).run;
      const decided = decide(run.state, intent, 2);
      intent = decided.intent;
      for (const action of decided.actions) run = act(engine, run, action).run;
    }
    assert.deepEqual(
      playBack({
        game: 'tetris',
        mode: 'versus',
        setup,
        seed: 5,
        ticks: run.ticks,
        log: appendActions(EMPTY_LOG, run.log),
      }).state,
      run.state,
    );
    assert.ok(run.state.tally.sent > 0);
  });
});
