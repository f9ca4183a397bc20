import assert from 'node:assert/strict';
import { backUp } from '../../../src/backups/backup';
import { planPacks, restoreRecords } from '../../../src/backups/restoring';
import { formatResult, DEFAULT_RANKING } from '../../../src/contract/result';
import { GAME_IDS } from '../../../src/games/catalog';
import { memoryDescriptor } from '../../../src/games/memory/descriptor';
import { tablesOf } from '../../../src/menus/listing';
import { range } from '../../../src/primitives/lists';
import { attemptOn, streakOn } from '../../../src/records/daily';
import { averageIn } from '../../../src/records/history';
import { mergeRecords, NO_RECORDS, type Records, reset } from '../../../src/records/records';
import { LISTS } from '../../../src/records/resets';
import { lastGame, scoresOf } from '../../../src/records/scores';
import {
  namePlayer,
  recordLastPlayed,
  recordFinish,
  recordStart,
  renameRun,
} from '../../../src/records/scoring';
import { challengePlan, dailySeed } from '../../../src/sharing/codes';
import { attemptSummary, dailyMessage } from '../../../src/sharing/lines';
import { readShared } from '../../../src/sharing/pasted-text';
import { senderCalled } from '../../support/sharing';
import { finish, idsIn, stampFor, TABLE, withResults } from './playing';

const restored = (records, backup) => restoreRecords(records, backup, stampFor(records));

describe('an average', () => {
  const average = (runs) => {
    const records = runs.reduce(
      (all, [score, plan], index) => finish(all, String(index), { result: { score } }, plan, index),
      NO_RECORDS,
    );
    return averageIn(records.runs, 'tetris', 'marathon');
  };
  const daily = (mode, day, seed) => ({ mode: 'code', challenge: { mode, day, seed } });

  it('needs two results', () => {
    assert.equal(average([[10]]), null);
  });

  it('takes in the mode and its dailies, but no other mode, seed code or second attempt', () => {
    const runs = [
      [10],
      [30, daily('marathon', '2026-01-01', 1)],
      [900, daily('marathon', '2026-01-01', 1)],
      [900, daily('ultra', '2026-01-02', 2)],
      [900, daily('marathon', undefined, 3)],
      [900, { mode: 'ultra' }],
    ];
    assert.deepEqual(average(runs), { result: { score: 20 }, runs: 2 });
  });
});

describe('a table', () => {
  it('ranks an equal result below the earlier one', () => {
    assert.deepEqual(idsIn(withResults(NO_RECORDS, [{ score: 5 }, { score: 9 }, { score: 5 }])), [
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
    assert.deepEqual(idsIn(withResults(NO_RECORDS, results)), ['3', '2', '1', '0']);
  });

  it('ranks as its mode says, and keeps to that when copies merge', () => {
    const add = (scores, id, moves) =>
      finish(scores, id, { result: { moves, score: moves } }, {}, 0, { ranking: ['fewest moves'] });
    const merged = mergeRecords(
      add(add(NO_RECORDS, 'slow', 30), 'quick', 8),
      add(NO_RECORDS, 'middling', 12),
    );
    assert.deepEqual(idsIn(merged), ['quick', 'middling', 'slow']);
    assert.deepEqual(idsIn(restored(NO_RECORDS, backUp(merged))), idsIn(merged));
    assert.equal(formatResult({ moves: 8, score: 8 }, ['fewest moves']), '8 moves');
  });

  it('counts every victory, past its rows, in two windows and from a backup', () => {
    const win = (scores, id) => finish(scores, id, { result: { ticks: 100 }, isVictory: true });
    const before = range(30).map(String).reduce(win, NO_RECORDS);
    const merged = mergeRecords(win(before, 'here'), win(before, 'there'));
    const wins = (scores) => scoresOf(scores).tables[TABLE].victories;
    assert.deepEqual([wins(merged), wins(restored(before, backUp(merged)))], [32, 32]);
  });

  it('lets a sixth Memory time in only if it beats the fifth', () => {
    const shownAfter = (sixth: number) => {
      const times = [10, 20, 30, 40, 50, sixth].map((ticks) => ({ ticks }));
      const scores = withResults(NO_RECORDS, times, { table: 'memory/4x4' });
      return tablesOf(memoryDescriptor, { scores: scoresOf(scores), packs: [], settings: {} })[0].entries.map(
        ({ id }) => id,
      );
    };
    assert.deepEqual(shownAfter(50), ['0', '1', '2', '3', '4']);
    assert.deepEqual(shownAfter(49), ['0', '1', '2', '3', '5']);
  });

  it('takes a run once, and nothing from a trial or a shared seed', () => {
    const outcome = { result: { score: 1 } };
    assert.deepEqual(idsIn(finish(finish(NO_RECORDS, 'a', outcome), 'a', outcome)), ['a']);
    assert.equal(finish(NO_RECORDS, 'a', outcome, { trial: true }), NO_RECORDS);
    assert.deepEqual(idsIn(finish(NO_RECORDS, 'a', outcome, { challenge: { seed: 1 } })), []);
  });

  it('amends a name, and gives it to the next result', () => {
    const signed = renameRun(namePlayer(withResults(NO_RECORDS, [{ score: 2 }]), 'Ada', 5), '0', 'Ada', 5);
    const names = scoresOf(finish(signed, 'next', { result: { score: 1 } })).tables[TABLE].entries.map(
      ({ name }) => name,
    );
    assert.deepEqual(names, ['Ada', 'Ada']);
  });

  it('takes no run that ended with no points', () => {
    assert.deepEqual(idsIn(finish(NO_RECORDS, 'a', { result: { score: 0, level: 1 } })), []);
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
  const attempt = (scores: Records, index: number, score = 1, at = index) =>
    finish(
      scores,
      `${index} ${at}`,
      { result: { score } },
      { challenge: { seed: index, day: dayAt(index) } },
      at,
    );

  it('counts the first attempt alone, and keeps out of the tables', () => {
    const scores = attempt(attempt(NO_RECORDS, 0, 10, 1), 0, 99, 2);
    assert.deepEqual(attemptOn(scoresOf(scores).dailies.tetris, dayAt(0))?.result, { score: 10 });
    assert.deepEqual(scoresOf(scores).tables, {});
  });

  it('never replaces a result with that of a run which was begun earlier, in another workspace', () => {
    const plan = { game: 'tetris', challenge: { seed: 1, day: dayAt(0) } };
    const early = { id: 'early', startedAt: 1, plan };
    const late = { id: 'late', startedAt: 2, plan };
    const end = (scores, run, score, at) =>
      recordFinish(
        scores,
        { run, outcome: { result: { score } }, ranking: DEFAULT_RANKING, at, today: dayAt(0), name: '' },
        stampFor(scores),
      );
    const begun = recordStart(NO_RECORDS, early, dayAt(0), stampFor(NO_RECORDS));
    const shared = end(begun, late, 900, 3);
    for (const scores of [end(shared, early, 1, 4), mergeRecords(end(begun, early, 1, 4), shared)]) {
      assert.equal(
        attemptSummary(memoryDescriptor, attemptOn(scoresOf(scores).dailies.tetris, dayAt(0))),
        '900 (second try)',
      );
    }
  });

  it('says that a figure was solved with a hint', () => {
    const scores = finish(
      NO_RECORDS,
      'a',
      { won: true, helped: true },
      { challenge: { seed: 1, day: dayAt(0) } },
    );
    assert.match(
      dailyMessage(memoryDescriptor, scoresOf(scores).dailies.tetris.attempts[0], {}, senderCalled('Ada')),
      / · Solved with a hint\n/,
    );
  });

  it('keeps a streak longer than the days that a page is told of, until a week is missed', () => {
    const daily = scoresOf(range(45).reduce((scores, day) => attempt(scores, day), NO_RECORDS)).dailies
      .tetris;
    assert.equal(daily.attempts.length, 30);
    assert.deepEqual(
      [44, 45, 51].map((today) => streakOn({ tetris: daily }, dayAt(today))),
      [45, 45, 0],
    );
  });

  it('has the same seed for everyone, and another for each day and game', () => {
    assert.equal(dailySeed('tetris', '2026-12-25'), 1487431888);
    const seeds = GAME_IDS.flatMap((game) => range(50).map((day) => dailySeed(game, dayAt(day))));
    assert.equal(new Set(seeds).size, seeds.length);
  });

  it('is found again in the line that is shared', () => {
    const [first] = scoresOf(attempt(NO_RECORDS, 0)).dailies.tetris.attempts;
    const found = readShared(
      dailyMessage(memoryDescriptor, { ...first, game: 'memory' }, {}, senderCalled('')),
      GAME_IDS,
    );
    assert.deepEqual(found, {
      game: 'memory',
      mode: undefined,
      seed: dailySeed('memory', dayAt(0)),
      rival: { name: '', result: { score: 1 } },
    });
    assert.equal(challengePlan(memoryDescriptor, found, dayAt(0), []).challenge?.day, dayAt(0));
    assert.equal(challengePlan(memoryDescriptor, found, dayAt(1), []).challenge?.day, undefined);
    assert.equal(readShared('pong#1', GAME_IDS), undefined);
    assert.match(readShared('tetris#zzzzzzzzzz', GAME_IDS).refusal, /cut off or altered/);
  });
});

describe('the last game', () => {
  it('is that of a suspended challenge, if that was played later', () => {
    const scores = recordLastPlayed(NO_RECORDS, 'memory', '4x4', 100);
    const challengeAt = (savedAt: number) => ({ plan: { game: 'tetris' }, savedAt });
    assert.deepEqual(
      [lastGame(scores, challengeAt(101)), lastGame(scores, challengeAt(99))],
      ['tetris', 'memory'],
    );
  });
});

describe('a backup', () => {
  it('undoes a reset, and deletes nothing that came after', () => {
    const before = withResults(NO_RECORDS, [{ score: 5 }]);
    const later = finish(reset(before, [LISTS.table(TABLE)]), 'later', {
      result: { score: 1 },
    });
    const after = restored(later, backUp(before));
    assert.deepEqual(
      [idsIn(after), idsIn(mergeRecords(after, later))],
      [
        ['0', 'later'],
        ['0', 'later'],
      ],
    );
  });

  const pack = (name, text) => ({ scope: 'global', name, text, lines: [text] });
  const planned = (saved, stored) =>
    planPacks({ packs: saved }, stored, true).map(({ name, alreadyExists }) => [name, alreadyExists]);

  it('never replaces a pack, nor restores one twice', () => {
    const old = pack('Mine', 'old');
    const present = pack('Mine', 'new');
    assert.deepEqual(planned([old], [present]), [['Mine (restored)', false]]);
    assert.deepEqual(planned([old], [present, pack('Mine (restored)', 'old')]), [['Mine (restored)', true]]);
  });

  it('brings back a pack whose twin is all that is left', () => {
    const twins = [pack('Copy', 'same'), pack('Mine', 'same')];
    assert.deepEqual(planned(twins, [twins[0]]), [
      ['Copy', true],
      ['Mine', false],
    ]);
  });
});

describe('a reset', () => {
  const result = { result: { score: 5 } };

  it('clears a table and leaves the history, and the other way round', () => {
    const played = finish(NO_RECORDS, 'a', result);
    const after = (...lists) =>
      reset(played, lists).runs.map(({ tables, history }) => [Boolean(tables), Boolean(history)]);
    assert.deepEqual(
      [after(LISTS.table(TABLE)), after(LISTS.history), after(LISTS.table(TABLE), LISTS.history)],
      [[[false, true]], [[true, false]], []],
    );
  });

  it('keeps a level that is solved again afterward', () => {
    const solve = (records, id, solved) => finish(records, id, { solved });
    const first = solve(NO_RECORDS, 'a', 'unaided');
    const again = solve(reset(first, [LISTS.levels('tetris')]), 'b', 'helped');
    assert.deepEqual(scoresOf(mergeRecords(again, first)).progress.tetris.solved, { marathon: 'helped' });
  });
});
