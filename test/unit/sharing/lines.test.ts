import assert from 'node:assert/strict';
import { tetrisReplay } from '../../../scripts/bots/recordings';
import { CATALOGUE, GAME_IDS, gameCalled } from '../../../src/games/catalogue';
import { daysAfter } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { nextChallenge, streakOn } from '../../../src/records/daily';
import { NO_RECORDS } from '../../../src/records/records';
import { scoresOf } from '../../../src/records/scores';
import { challengeLine, dayBlock, readShared } from '../../../src/sharing/lines';
import { teamEntryOf, teamFileName, teamTables } from '../../../src/sharing/team';
import { challengePlan, dailyCode, modeSetups, seedCode } from '../../../src/sharing/codes';
import { TestArcade } from '../../support/arcade';
import { BUILT_IN } from '../../support/packs';
import { finish } from '../records/playing';

const MONDAY = '2026-03-02';
const { descriptor: tetris } = gameCalled('tetris');

function lineFor(descriptor, setup, { name = 'Zoë', rival = undefined, ticks = 5000 } = {}) {
  const outcome = { won: true, result: { ticks } };
  return challengeLine(descriptor, { name, plan: { setup, rival }, seed: 77, outcome }, BUILT_IN);
}

describe('a challenge line', () => {
  const { setup: sprint } = modeSetups(tetris, []).find(({ name }) => name === 'sprint');

  it('gives the same game, in every mode', () => {
    for (const descriptor of CATALOGUE) {
      for (const { setup } of modeSetups(descriptor, BUILT_IN)) {
        const plan = challengePlan(
          descriptor,
          readShared(lineFor(descriptor, setup), GAME_IDS),
          MONDAY,
          BUILT_IN,
        );
        assert.deepEqual([plan.setup, plan.challenge.seed], [setup, 77]);
      }
    }
  });

  it('survives a chat', () => {
    const line = lineFor(tetris, sprint);
    for (const pasted of [
      line,
      `"${line}"`,
      `“${line}”.`,
      `\`${line}\``,
      `\`\`\`\n${line}\n\`\`\``,
      line.toUpperCase(),
      `Try this!\r\n> ${line.replaceAll(' ', '\n> ')}\nSee you`,
      line.replace('#', '\\#'),
    ]) {
      const { rival, ...code } = readShared(pasted, GAME_IDS);
      assert.deepEqual(
        [seedCode(code), rival.name.toLowerCase(), rival.result],
        ['tetris/sprint#25', 'zoë', { ticks: 5000 }],
        pasted,
      );
    }
  });

  it('takes no code from a name, and gives the margin in a reply', () => {
    assert.equal(readShared(lineFor(tetris, sprint, { name: 'memory#1' }), GAME_IDS).game, 'tetris');
    assert.match(
      lineFor(tetris, sprint, { rival: { name: 'Al', result: { ticks: 5030 } } }),
      /, 0\.50 s ahead of Al\. Play it: /,
    );
  });

  it('of the first release still has its result', () => {
    assert.deepEqual(
      readShared('Break Arcade, Tetris daily 2026-03-02: 12,300, 3 days in a row. Seed tetris#25', GAME_IDS)
        .rival.result,
      { score: 12300 },
    );
  });

  it('says which pack is lacking', async () => {
    const shared = readShared(
      'Break Arcade: Al got 5 in Custom Tetris, Maze, of the pack [Garden]. Play it: custom-tetris/pack-abc#1.s5',
      GAME_IDS,
    );
    const arcade = await TestArcade.at({ place: 'challenge', ...shared });
    assert.match(arcade.navigation.screen.value.words, /the pack “Garden”, which you do not have/);
  });
});

describe('today', () => {
  const play = (scores, [game, after, outcome = { result: { score: 10 } }]) =>
    finish(scores, `${game} ${after}`, outcome, {
      game,
      challenge: { seed: 1, day: daysAfter(MONDAY, after) },
    });
  const streakAfter = (plays, today) =>
    streakOn(scoresOf(plays.reduce(play, NO_RECORDS)).dailies, daysAfter(MONDAY, today));

  it('has one streak, which a weekend off does not break and a weekday does', () => {
    const week = [
      ['tetris', 3],
      ['memory', 4],
      ['tetris', 4],
    ];
    assert.deepEqual(
      [4, 5, 6, 7, 8].map((today) => streakAfter(week, today)),
      [2, 2, 2, 2, 0],
    );
    assert.equal(streakAfter([...week, ['memory', 6], ['invaders', 7]], 7), 4);
  });

  it('keeps a streak that one game had', () => {
    assert.equal(
      streakOn(
        {
          memory: { attempts: [{ day: MONDAY, streak: 90 }] },
          tetris: { attempts: [{ day: MONDAY, streak: 2 }] },
        },
        MONDAY,
      ),
      90,
    );
  });

  it('is one block that owns up to a hint, and leads on to what is left', () => {
    const { dailies } = scoresOf(
      [
        ['tetris', 0],
        ['one-touch', 0, { won: true, helped: true }],
      ].reduce(play, NO_RECORDS),
    );
    assert.equal(
      dayBlock(CATALOGUE, dailies, MONDAY),
      `Break Arcade ${MONDAY}, 2 of 5\nTetris: 10\nOne Touch: Solved with a hint`,
    );
    assert.equal(nextChallenge(GAME_IDS, dailies, MONDAY), 'custom-tetris');
  });

  it('takes Tetris through its short modes', () => {
    assert.deepEqual(
      range(4).map((after) => dailyCode(tetris, daysAfter(MONDAY, after)).mode),
      ['ultra', 'sprint', 'ultra', 'sprint'],
    );
  });
});

describe('the team’s files', () => {
  const real = modeSetups(tetris, []).find(({ name }) => name === 'sprint');
  const replay = tetrisReplay('sprint', 1, { mostTicks: 10 });

  it('have a name for each player that is never a path', () => {
    const names = ['../../x', 'C:\\x', 'CON', '.', '<b>', '李', '王', 'Zoë', 'Zoe', 'x'.repeat(80)].map(
      (player) => teamFileName({ ...replay, player }, real),
    );
    for (const name of names) assert.match(name, /^[a-z0-9-]{3,50}\.tetris\.sprint\.arcade-replay$/);
    assert.equal(new Set(names).size, names.length);
  });

  it('are ranked with each player’s best, the modes before the days', () => {
    const entries = [
      ['A', 50, MONDAY],
      ['A', 90],
      ['B', 80],
      ['A', 70],
    ].map(([player, ticks, day], id) => teamEntryOf(id, { ...replay, player, day, result: { ticks } }, real));
    assert.deepEqual(
      teamTables(entries, 'tetris').map(([title, rows]) => [title, rows.map(({ id }) => id)]),
      [
        ['Sprint 40', [3, 2]],
        [`Daily ${MONDAY}`, [0]],
      ],
    );
  });
});
