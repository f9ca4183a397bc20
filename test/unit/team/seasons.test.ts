import assert from 'node:assert/strict';
import { playBack } from '../../../scripts/bots/course';
import { dailyReplay } from '../../../scripts/bots/league';
import { TICKS_PER_SECOND } from '../../../src/contract/time';
import { CATALOG, GAME_IDS, gameCalled } from '../../../src/games/catalog';
import { dailyMode, featuredGame, SEASONS } from '../../../src/games/seasons';
import { briefStakesOf, stakesOf } from '../../../src/menus/stakes';
import { daysAfter } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { canonicalJson, fingerprint } from '../../../src/primitives/text';
import { nextChallenge } from '../../../src/records/daily';
import { NO_SCORES } from '../../../src/records/scores';
import { dailyTitle } from '../../../src/runs/plan';
import { challengePlan, dailyCode, seedCode, setupOf } from '../../../src/sharing/codes';
import { recordingIn } from '../../../src/sharing/replay-file';
import { teamEntryOf } from '../../../src/team/entry';
import { standingsOf } from '../../../src/team/standings';
import pinned from '../../fixtures/golden/season-2027-01-18.json';
import { BUILT_IN } from '../../support/packs';
import { featuredWeek, pointsByHand, standingsByHand } from './featured-week';

const MONDAY = '2027-01-18';
const LATER = Date.parse('2027-02-01');
/** After eight weeks the schedule repeats. */
const DAYS = range(56).map((later) => daysAfter(MONDAY, later));
const entryOf = (replay) => teamEntryOf('', '', replay, BUILT_IN);

function dealsOn(day: string) {
  const deals = CATALOG.slice(0, 6).map((descriptor) => {
    const code = dailyCode(descriptor, day);
    return `${seedCode(code)} ${fingerprint(canonicalJson(setupOf(descriptor, code, BUILT_IN)))}`;
  });
  return `${featuredGame(day)}: ${deals.join(', ')}`;
}

describe('every season', () => {
  it('names only games and modes that exist', () => {
    for (const { dailies, featured = [] } of SEASONS) {
      for (const game of featured) assert.ok(game in dailies, game);
      for (const [game, modes] of Object.entries(dailies)) {
        for (const mode of modes)
          assert.ok(
            setupOf(gameCalled(game).descriptor, { game, mode, seed: 0 }, BUILT_IN),
            `${game}/${mode}`,
          );
      }
    }
  });
});

describe(`the season from ${MONDAY}`, () => {
  it('deals and features what it always has', () => {
    assert.deepEqual(Object.fromEntries(DAYS.map((day) => [day, dealsOn(day)])), pinned);
  });

  it('features Trace on Monday, Wednesday and Friday, and each other game but Invaders once a week', () => {
    for (const week of range(8)) {
      const [mon, tue, wed, thu, fri, ...weekend] = DAYS.slice(7 * week, 7 * week + 7).map(featuredGame);
      assert.deepEqual([mon, wed, fri], ['trace', 'trace', 'trace']);
      assert.deepEqual([tue, thu, ...weekend].sort(), ['custom-tetris', 'memory', 'one-touch', 'tetris']);
    }
  });

  it('features only modes that take a bot under three minutes, even at two seconds a piece', () => {
    const modes = new Map(
      DAYS.map((day) => [`${featuredGame(day)}/${dailyMode(featuredGame(day), day)}`, day]),
    );
    const limit = 180 * TICKS_PER_SECOND;
    for (const [mode, day] of modes) {
      const replay = dailyReplay(featuredGame(day), day, { maxTicks: limit });
      const { tally } = playBack(recordingIn(replay)).state;
      assert.ok(replay.result && replay.ticks < limit, mode);
      if (tally && mode !== 'tetris/ultra') assert.ok(tally.pieces < 90, mode);
    }
  });

  it('ranks a week as it is worked out by hand', () => {
    const week = featuredWeek();
    const standings = standingsOf(week.map(entryOf), MONDAY, LATER);
    const expected = standingsByHand(week);
    assert.deepEqual(
      standings.map(({ place, name, points }) => [place, name, points]),
      expected,
    );

    const mondays = Object.values(pointsByHand(week)).map(([points]) => points);
    assert.ok(new Set(mondays.filter((points) => points > 1)).size < 7, 'Monday has a tie');
    const counts = Object.fromEntries(
      standings.map(({ name, dailies }) => [
        name,
        [dailies.length, dailies.filter((daily) => daily.isCounted).length],
      ]),
    );
    assert.deepEqual(
      [counts.Ada, counts.Cy, counts.Di, counts.Gus, counts.Jo],
      [[7, 4], [4, 4], [3, 3], [1, 1], undefined],
    );
  });
});

describe('Trace’s daily', () => {
  const { descriptor } = gameCalled('trace');

  it('is #1 on 2027-01-01, and there is none before', () => {
    assert.deepEqual(
      ['2027-01-01', MONDAY].map((day) => dailyTitle('Trace', day)),
      ['Trace #1', 'Trace #18'],
    );
    assert.match(entryOf(dailyReplay('trace', '2026-12-28')).refusal, /isn’t the daily/);
    assert.deepEqual(
      ['2026-12-31', '2027-01-01', '2027-01-21'].map((day) => nextChallenge(GAME_IDS, {}, day)),
      ['tetris', 'trace', 'memory'],
    );
  });

  it(`earns no points before ${MONDAY}, and says so`, () => {
    const told = ['2027-01-17', MONDAY].map((day) => {
      const plan = challengePlan(descriptor, dailyCode(descriptor, day), day, BUILT_IN);
      const standings = standingsOf([entryOf(dailyReplay('trace', day))], day, LATER);
      return [
        standings.length,
        briefStakesOf({ plan }, NO_SCORES, day),
        stakesOf({ plan }, NO_SCORES, day).headline,
      ];
    });
    assert.deepEqual(told, [
      [0, 'No league points until Jan 18', 'This daily doesn’t earn league points.'],
      [1, 'Earns league points', 'Only your first attempt counts.'],
    ]);
  });
});
