import assert from 'node:assert/strict';
import { formatResult, USUAL_RANKING } from '../../../src/contract/result';
import { GAME_IDS } from '../../../src/games/catalogue';
import { memoryDescriptor } from '../../../src/games/memory/descriptor';
import { range } from '../../../src/primitives/lists';
import { backUp } from '../../../src/backups/backup';
import { attemptOn, MOST_DAYS, streakOn } from '../../../src/records/daily';
import { lastGame, tablesOf } from '../../../src/menus/listing';
import { restoredName, restoreScores } from '../../../src/backups/restoring';
import { mergeScores, NO_SCORES, type Scores } from '../../../src/records/scores';
import {
  addEntries,
  namePlayer,
  notePlayed,
  recordOutcome,
  renameEntry,
  reset,
  withAttempt,
} from '../../../src/records/scoring';
import { attemptSummary, shareLine } from '../../../src/sharing/lines';
import { challengePlan, dailySeed, findSeed } from '../../../src/sharing/codes';
import { finish, idsIn, TABLE, withResults } from './playing';

describe('a table', () => {
  it('ranks an equal result below the earlier one', () => {
    assert.deepEqual(idsIn(withResults(NO_SCORES, [{ score: 5 }, { score: 9 }, { score: 5 }])), [
      '1',
      '0',
      '2',
    ]);
  });

  it('ranks wins by lives and then time, above losses by score', () => {
    const results = [
      { score: 900 },
      { lives: 1, ticks: 10 },
      { lives: 3, ticks: 99 },
      { lives: 3, ticks: 50 },
    ];
    assert.deepEqual(idsIn(withResults(NO_SCORES, results)), ['3', '2', '1', '0']);
  });

  it('ranks as its mode says, and keeps to that when copies merge', () => {
    const add = (scores, id, moves) =>
      addEntries(scores, TABLE, [{ id, name: '', revision: 0, moves, score: moves }], ['fewest moves']);
    const merged = mergeScores(add(add(NO_SCORES, 'slow', 30), 'quick', 8), add(NO_SCORES, 'middling', 12));
    assert.deepEqual(idsIn(merged), ['quick', 'middling', 'slow']);
    assert.deepEqual(idsIn(restoreScores(NO_SCORES, backUp(merged, []))), idsIn(merged));
    assert.equal(formatResult({ moves: 8, score: 8 }, ['fewest moves']), '8 moves');
  });

  it('counts every victory, past its rows, in two windows and from a backup', () => {
    const win = (scores, id) => finish(scores, id, { result: { ticks: 100 }, isVictory: true });
    const before = range(30).map(String).reduce(win, NO_SCORES);
    const merged = mergeScores(win(before, 'here'), win(before, 'there'));
    const wins = (scores) => scores.tables[TABLE].victories.length;
    assert.deepEqual([wins(merged), wins(restoreScores(before, backUp(merged, [])))], [32, 32]);
  });

  it('lets a sixth Memory time in only if it beats the fifth', () => {
    const shownAfter = (sixth: number) => {
      const times = [10, 20, 30, 40, 50, sixth].map((ticks) => ({ ticks }));
      const scores = withResults(NO_SCORES, times, { table: 'memory/4x4' });
      return tablesOf(memoryDescriptor, { scores, packs: [], settings: {} })[0].entries.map(({ id }) => id);
    };
    assert.deepEqual(shownAfter(50), ['0', '1', '2', '3', '4']);
    assert.deepEqual(shownAfter(49), ['0', '1', '2', '3', '5']);
  });

  it('takes a run once, and nothing from a trial or a shared seed', () => {
    const outcome = { result: { score: 1 } };
    assert.deepEqual(idsIn(finish(finish(NO_SCORES, 'a', outcome), 'a', outcome)), ['a']);
    assert.equal(finish(NO_SCORES, 'a', outcome, { trial: true }), NO_SCORES);
    assert.equal(finish(NO_SCORES, 'a', outcome, { challenge: { seed: 1 } }), NO_SCORES);
  });

  it('amends a name, and gives it to the next result', () => {
    const signed = renameEntry(
      namePlayer(withResults(NO_SCORES, [{ score: 2 }]), 'Ada', 5),
      TABLE,
      '0',
      'Ada',
    );
    const names = finish(signed, 'next', { result: { score: 1 } }).tables[TABLE].entries.map(
      ({ name }) => name,
    );
    assert.deepEqual(names, ['Ada', 'Ada']);
  });

  it('takes no run that ended with no points', () => {
    assert.deepEqual(idsIn(finish(NO_SCORES, 'a', { result: { score: 0, level: 1 } })), []);
  });

  it('writes each kind of result', () => {
    const results = [
      { score: -1234567 },
      { score: -100 },
      { ticks: 3930 },
      { lives: 1, ticks: 60, score: 150 },
    ];
    assert.deepEqual(
      results.map((result) => formatResult(result)),
      ['-1,234,567', '-100', '1:05.50', '1 life, 0:01.00'],
    );
  });
});

describe('a daily challenge', () => {
  const dayAt = (index: number) => new Date(Date.UTC(2026, 1, 1 + index)).toISOString().slice(0, 10);
  const attempt = (scores: Scores, index: number, score = 1, at = index) =>
    finish(
      scores,
      `${index} ${at}`,
      { result: { score } },
      { challenge: { seed: 1, day: dayAt(index) } },
      at,
    );

  it('counts the first attempt alone, and keeps out of the tables', () => {
    const scores = attempt(attempt(NO_SCORES, 0, 10, 1), 0, 99, 2);
    assert.deepEqual(attemptOn(scores.dailies.tetris, dayAt(0))?.result, { score: 10 });
    assert.deepEqual(scores.tables, {});
  });

  it('never replaces a result with that of a run which was begun earlier, in another workspace', () => {
    const plan = { game: 'tetris', challenge: { seed: 1, day: dayAt(0) } };
    const [early, late] = [
      { id: 'early', startedAt: 1, plan },
      { id: 'late', startedAt: 2, plan },
    ];
    const end = (scores, run, score, at) =>
      recordOutcome(scores, { run, outcome: { result: { score } }, ranking: USUAL_RANKING, at });
    const begun = withAttempt(NO_SCORES, early, { status: 'begun' });
    const shared = end(begun, late, 900, 3);
    for (const scores of [end(shared, early, 1, 4), mergeScores(end(begun, early, 1, 4), shared)]) {
      assert.equal(
        attemptSummary(memoryDescriptor, attemptOn(scores.dailies.tetris, dayAt(0))),
        '900 (second try)',
      );
    }
  });

  it('says that a figure was solved with a hint', () => {
    const scores = finish(
      NO_SCORES,
      'a',
      { won: true, helped: true },
      { challenge: { seed: 1, day: dayAt(0) } },
    );
    assert.match(shareLine(memoryDescriptor, scores.dailies.tetris.attempts[0], 1), /: Solved with a hint\./);
  });

  it('keeps a streak longer than the days that it keeps, until a day is missed', () => {
    const daily = range(45).reduce((scores, day) => attempt(scores, day), NO_SCORES).dailies.tetris;
    assert.equal(daily.attempts.length, MOST_DAYS);
    assert.deepEqual(
      [44, 45, 46].map((today) => streakOn({ tetris: daily }, dayAt(today))),
      [45, 45, 0],
    );
  });

  it('has the same seed for everyone, and another for each day and game', () => {
    assert.equal(dailySeed('tetris', '2026-12-25'), 1487431888);
    const seeds = GAME_IDS.flatMap((game) => range(50).map((day) => dailySeed(game, dayAt(day))));
    assert.equal(new Set(seeds).size, seeds.length);
  });

  it('is found again in the line that is shared', () => {
    const [first] = attempt(NO_SCORES, 0).dailies.tetris.attempts;
    const found = findSeed(shareLine(memoryDescriptor, first, 3), GAME_IDS);
    assert.deepEqual(found, {
      game: 'memory',
      mode: undefined,
      seed: dailySeed('memory', dayAt(0)),
      suffix: '.s1',
    });
    assert.equal(challengePlan(memoryDescriptor, found, dayAt(0), []).challenge?.day, dayAt(0));
    assert.equal(challengePlan(memoryDescriptor, found, dayAt(1), []).challenge?.day, undefined);
    assert.equal(findSeed('pong#1 tetris#zzzzzzzzzz', GAME_IDS), undefined);
  });
});

describe('the last game', () => {
  it('is that of a suspended challenge, if that was played later', () => {
    const scores = notePlayed(NO_SCORES, 'memory', '4x4', 100);
    const challengeAt = (savedAt: number) => ({ plan: { game: 'tetris' }, savedAt });
    assert.deepEqual(
      [lastGame(scores, challengeAt(101)), lastGame(scores, challengeAt(99))],
      ['tetris', 'memory'],
    );
  });
});

describe('a backup', () => {
  it('undoes a reset, and deletes nothing that came after', () => {
    const before = withResults(NO_SCORES, [{ score: 5 }]);
    const later = finish(reset(before, [{ part: 'tables', key: TABLE }], 0), 'later', {
      result: { score: 1 },
    });
    const restored = restoreScores(later, backUp(before, []));
    assert.deepEqual([idsIn(restored), restored.tables[TABLE].generation], [['0', 'later'], 1]);
  });

  it('never replaces a pack, nor restores one twice', () => {
    const present = [{ name: 'Mine', text: 'new' }];
    assert.deepEqual(restoredName('Mine', 'old', present), { name: 'Mine (restored)', isThere: false });
    assert.equal(
      restoredName('Mine', 'old', [...present, { name: 'Mine (restored)', text: 'old' }]).isThere,
      true,
    );
  });
});
