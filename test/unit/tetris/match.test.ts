import assert from 'node:assert/strict';
import * as v from 'valibot';
import { playBack } from '../../../scripts/bots/course';
import { recorded, wait as ticks } from '../../../scripts/bots/recordings';
import { revisionOf } from '../../../src/contract/game';
import { blocksCoach } from '../../../src/games/blocks/coach/coach';
import { tapOf } from '../../../src/games/blocks/model/actions';
import { stepFrom } from '../../../src/games/blocks/model/next-state';
import { State } from '../../../src/games/blocks/model/state';
import { receive } from '../../../src/games/blocks/play/garbage';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { tetris as engine } from '../../../src/games/tetris/game';
import { finished } from '../../../src/primitives/task';
import { Playback } from '../../../src/runs/playback';
import { checkReplay } from '../../../src/sharing/checking';
import { challengeMessage } from '../../../src/sharing/lines';
import { recordingIn } from '../../../src/sharing/replay-file';
import { findResults } from '../../../src/sharing/result-code';
import { assertRestsAreQuiet, assertSavingChangesNothing } from './laws';
import { keyDown, keyUp, tap, wait, well, withSettings } from './playing';

const SETUP = { mode: 'versus', firstLevel: 1, strength: 4, firstTo: 3 };
const BREAK = 180;
const start = (seed = 1) => engine.start(SETUP, seed);
const buried = (side) => stepFrom(side, (next) => receive(next, 30)).state;
const dealOf = ({ pieces, queue }) => [...pieces, ...queue].map(({ shape }) => shape).join('');

function lose(state) {
  return tap(wait(buried(state), 30), 'hardDrop');
}

function win(state) {
  state = { ...state, rival: { ...state.rival, side: buried(state.rival.side) } };
  while (state.phase.name === 'falling') state = wait(state, 1);
  return state;
}

const play = (...rounds) => rounds.reduce((state, round) => wait(round(state), BREAK), start());

describe('a first-to-three match', () => {
  it('ends when one side has three rounds, and only a win has a time', () => {
    const won = play(win, lose, lose, win, win);
    const victory = engine.outcome(won);
    assert.deepEqual(
      [victory.headline, victory.detail, victory.result, victory.isVictory],
      ['You win 3–2', 'Rounds: Won, Lost, Lost, Won, Won', { ticks: won.ticks }, true],
    );
    const { headline, result, isDefeat } = engine.outcome(play(lose, win, lose, lose));
    assert.deepEqual([headline, result, isDefeat], ['The computer wins 3–1', undefined, true]);
    assert.equal(engine.outcome(play(win, lose, lose, win)), undefined);
  });

  it('can be given up in a break, which is no round', () => {
    const { headline, detail, result } = engine.outcome(engine.resign(win(start())));
    assert.deepEqual([headline, detail, result], ['Run ended', 'Rounds: Won', undefined]);
  });

  it('deals each round anew from the seed, the same to both sides, whoever won', () => {
    const rounds = [play(), play(win), play(win, lose)];
    assert.equal(new Set([...rounds, wait(win(start(2)), BREAK)].map(dealOf)).size, 4);
    assert.equal(dealOf(play(lose, win)), dealOf(rounds[2]));
    for (const { rival, ...own } of rounds) {
      assert.equal(dealOf(rival.side), dealOf(own));
      for (const side of [own, rival.side])
        assert.deepEqual([side.well.rows, side.garbage.incoming], [[], []]);
    }
  });

  it('stops the clock and the pieces in a break, and keeps the tally and the player’s handling', () => {
    const ended = lose(withSettings(start(), { 'tetris.arr': 0 }));
    const next = wait(tap(wait(tap(ended, 'hardDrop'), BREAK - 1), 'hardDrop', 'hold', 'left'), 1);
    assert.deepEqual(next, wait(ended, BREAK));
    assert.deepEqual([next.ticks, next.tally, next.handling], [ended.ticks, ended.tally, ended.handling]);
    assert.equal(next.rival.side.handling.arrTicks, 2);
  });

  it('charges DAS in a break as at the start', () => {
    const ended = lose(start());
    const fresh = wait(ended, BREAK);
    for (const held of [3, 10, 150]) {
      const charged = wait(keyDown(wait(ended, BREAK - held), 'left'), held);
      const expected = engine.act(fresh, { type: 'charge', command: 'left', ticks: held }).state;
      assert.deepEqual([charged.pieces, charged.keys], [expected.pieces, expected.keys]);
    }
    assert.deepEqual(wait(keyUp(keyDown(ended, 'left'), 'left'), BREAK).pieces, fresh.pieces);
  });

  it('sleeps through a break, and goes on alike from a save at any tick of it', () => {
    const inputs = [...ticks(100), { type: 'press', command: 'right', hand: 0 }, ...ticks(100)];
    assertRestsAreQuiet(win(start()), inputs);
    assertSavingChangesNothing(win(start()), inputs);
  });

  it('keeps the run’s revision for the computer, in later rounds and in a save', () => {
    const later = wait(lose(engine.start({ ...SETUP, revision: 2 }, 1)), BREAK);
    assert.equal(revisionOf(v.parse(State, JSON.parse(JSON.stringify(later))).rival.side.setup), 2);
  });

  it('is one replay, which is checked and reviewed across its rounds', () => {
    const replay = recorded(engine, 'tetris', 'match-fierce', SETUP, 1, Infinity, () => [
      ...tapOf('hardDrop'),
      'tick',
    ]);
    assert.equal(finished(checkReplay(replay)).outcome.headline, 'The computer wins 3–0');
    assert.deepEqual(playBack(recordingIn(replay)).state.match.rounds, [false, false, false]);
    const steps = new Playback(engine, recordingIn(replay)).steps();
    const findings = [...blocksCoach.review(start(), steps)].filter(Boolean);
    assert.deepEqual([...new Set(findings.map(({ state }) => state.match.rounds.length))], [0, 1, 2]);
    assert.ok(findings.every(({ state }) => state.phase.name === 'falling'));
  });

  it('is shared as one result, with its rounds as the picture', () => {
    const outcome = engine.outcome(play(win, lose, win, win));
    const sender = { name: 'Ada', linkPrefix: 'https://example.com/#' };
    const message = challengeMessage(
      tetrisDescriptor,
      { plan: { setup: SETUP }, seed: 1, outcome },
      [],
      sender,
    );
    assert.match(message, /First to 3 vs\. Expert.*\n✅✅✅❌⬜\n/u);
    const [{ mode, seed, result }] = findResults(message, ['tetris']).results;
    assert.deepEqual([mode, seed, result], ['match-fierce', 1, outcome.result]);
  });
});

describe('attack per minute', () => {
  it('counts the lines that cancel garbage, as well as those that are sent', () => {
    const attacked = stepFrom({ ...start(), ticks: 1800 }, (next) => receive(next, 3)).state;
    const cleared = tap(well(`${'I######### '.repeat(4)} .#########`, attacked), 'hardDrop');
    const { stats, measures } = engine.outcome(
      engine.resign({ ...cleared, tally: { ...cleared.tally, pieces: 10 } }),
    );
    assert.deepEqual(stats.slice(0, 2), [
      ['APM', '8.0'],
      ['Sent', 1],
    ]);
    assert.equal(measures.apm, 80);
  });
});
