import assert from 'node:assert/strict';
import { CATALOG, GAME_IDS, gameCalled } from '../../../src/games/catalog';
import { daysAfter } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { nextChallenge, streakOn } from '../../../src/records/daily';
import { NO_RECORDS } from '../../../src/records/records';
import { scoresOf } from '../../../src/records/scores';
import { challengePlan, dailyCode, modeSetups, seedCode } from '../../../src/sharing/codes';
import { challengeMessage, dayMessage } from '../../../src/sharing/lines';
import { readShared } from '../../../src/sharing/pasted-text';
import { PAGE, senderCalled, sharedDaily } from '../../support/sharing';
import { TestArcade } from '../../support/arcade';
import { BUILT_IN } from '../../support/packs';
import { finish } from '../records/playing';

const MONDAY = '2026-03-02';
const { descriptor: tetris } = gameCalled('tetris');

function lineFor(descriptor, setup, { name = 'Zoë', rival = undefined, ticks = 5000 } = {}) {
  const outcome = { won: true, result: { ticks } };
  return challengeMessage(
    descriptor,
    { plan: { setup, rival }, seed: 77, outcome },
    BUILT_IN,
    senderCalled(name),
  );
}

describe('a shared challenge', () => {
  const { setup: sprint } = modeSetups(tetris, []).find(({ name }) => name === 'sprint');

  it('gives the same game, in every mode', () => {
    for (const descriptor of CATALOG) {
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

  it('that 0.3.0 copied says that it is damaged when it is cut anywhere in its code', () => {
    const line =
      'Break Arcade: Ada got 1:23.33 in Tetris, Sprint 40. Play it: tetris/sprint#-1k3x9a.t5000-pyt7';
    for (let end = line.indexOf('#') + 1; end < line.length; end++)
      assert.match(readShared(line.slice(0, end), GAME_IDS).refusal, /cut off/);
  });

  it('with no check is read across a gap where that is certain, and else refused', () => {
    const whole = readShared('Play it: tetris/sprint#1k3x9a.t5000', GAME_IDS);
    for (const gap of ['\u200b', '\n', ' '])
      for (const code of [
        'tetris/sprint#1k3|x9a.t5000',
        'tetris/spr|int#1k3x9a.t5000',
        'tetris/sprint#1k3x9a|.t5000',
      ])
        assert.deepEqual(readShared(`Play it: ${code.replace('|', gap)}`, GAME_IDS), whole);
    assert.equal(readShared('custom-\ntetris#1k3x9a and so on', GAME_IDS).game, 'custom-tetris');
    for (const text of ['tetris#1k3\nx9a', 'tetris#1k3x9a.t50\n00'])
      assert.match(readShared(text, GAME_IDS).refusal, /has a space/);
  });

  it('takes no code from a name, and gives the margin in a reply', () => {
    assert.equal(readShared(lineFor(tetris, sprint, { name: 'memory#1' }), GAME_IDS).game, 'tetris');
    assert.match(
      lineFor(tetris, sprint, { rival: { name: '@here', result: { ticks: 5030 } } }),
      /0\.50 s ahead of ＠here\nhttps:/,
    );
  });

  it('is read as it was meant when it is typed through an input method', () => {
    for (const [typed, meant] of [
      ['tetris＃1k3x9a', 'tetris#1k3x9a'],
      ['tetris#1k3ｘ９ａ', 'tetris#1k3x9a'],
      ['ＴＥＴＲＩＳ／ｓｐｒｉｎｔ－２０＃１ｋ３．ｔ５０', 'tetris/sprint-20#1k3.t50'],
      ['tetris・sprintー20＃1k3。t50', 'tetris/sprint-20#1k3.t50'],
      ['customーtetris#1k3', 'custom-tetris#1k3'],
      ['custom–tetris#1k3', 'custom-tetris#1k3'],
      ['Custom Tetris#1k3', 'custom-tetris#1k3'],
    ])
      assert.deepEqual(readShared(typed, GAME_IDS), readShared(meant, GAME_IDS), typed);
    for (const typed of ['tetris＃1k3x9あ', 'tetris#1か3x9a', 'tetris#1k3é9a'])
      assert.match(readShared(typed, GAME_IDS).refusal, /match two games/, typed);
  });

  it('takes no code from a name when its own code has been cut off', () => {
    const line = lineFor(tetris, sprint, { name: 'memory#1k3x9a,' });
    assert.match(readShared(line.slice(0, line.indexOf('https')), GAME_IDS).refusal, /link is missing/);
  });

  it('gives the whole of a name that has the line’s own words in it', () => {
    const nameIn = (line) => readShared(line, GAME_IDS).rival.name;
    for (const name of ['Who got game', '99 in math', 'Ana · QA', 'Lee, Ana · QA']) {
      const rival = { name: 'Al · 5 in Go', result: { ticks: 5030 } };
      assert.equal(nameIn(lineFor(tetris, sprint, { name, rival })), name);
      assert.equal(nameIn(`Break Arcade: ${name} · 1:23.33 en Tetris, Sprint 40. tetris/sprint#25`), name);
    }
  });

  it('starts with the name, whatever the outcome', () => {
    for (const [outcome, summary] of [
      [{ won: true, result: { ticks: 5000 } }, '1:23.33'],
      [{ won: false }, 'No result'],
      [{ won: true, helped: true }, 'Solved with a hint'],
      [{ won: true }, 'Finished'],
    ]) {
      const line = challengeMessage(
        tetris,
        { plan: { setup: sprint }, seed: 77, outcome },
        [],
        senderCalled('Ada'),
      );
      assert.equal(line.split('\n')[0], `Break Arcade: Ada · Tetris, Sprint 40 · ${summary}`);
      assert.deepEqual(readShared(line, GAME_IDS).rival, { name: 'Ada', result: outcome.result });
    }
  });

  it('of a daily has its number, the streak and one link, or says where to paste the editor’s address', () => {
    const linesWith = (linkPrefix) =>
      sharedDaily({ ...senderCalled('Ada'), linkPrefix }, 'trace', '2027-01-18', { ticks: 3942 }).split('\n');
    const [heading, second, link] = linesWith(PAGE);
    assert.deepEqual(
      [heading, second.endsWith('3-day streak')],
      ['Break Arcade: Ada · Trace #18 · 1:05.70', true],
    );
    assert.match(link, /^https:\/\/example\.com\/arcade\/#trace\/easy\/-[0-9a-z.-]+$/);
    assert.match(linesWith('vscode://a.b/play?code=')[2], /^To play, paste this into Break Arcade: vscode:/);
  });

  it('that 0.3.0 copied in English still has its game and result', () => {
    const { rival, ...code } = readShared(
      'Break Arcade: Ada got 1:23.33 in Tetris, Sprint 40. Play it: tetris/sprint#-1k3x9a.t5000-pyt7',
      GAME_IDS,
    );
    assert.equal(seedCode(code), 'tetris/sprint#1k3x9a');
    assert.deepEqual(rival, { name: '', result: { ticks: 5000 } });
  });

  it('of the first release still has its game', () => {
    const line = 'Break Arcade, Tetris daily 2026-03-02: 12,300, 3 days in a row. Seed tetris#25';
    assert.equal(seedCode(readShared(line, GAME_IDS)), 'tetris#25');
  });

  it('says which pack is lacking', async () => {
    const shared = readShared(
      'Break Arcade: Al · 5 in Custom Tetris, Maze, from the pack [Garden]. Play it: custom-tetris/pack-abc#1.s5',
      GAME_IDS,
    );
    const arcade = await TestArcade.at({ place: 'challenge', ...shared });
    assert.match(arcade.navigation.screen.value.words, /the pack “Garden”\. You don’t have it/);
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

  it('has one streak, which two days off in a week do not break and a third does', () => {
    const days = (...played) => played.map((after) => [after % 2 ? 'tetris' : 'memory', after]);
    assert.deepEqual(
      [4, 7, 9, 10].map((today) => streakAfter(days(3, 4), today)),
      [2, 2, 2, 0],
    );
    assert.equal(streakAfter(days(0, 1, 2, 3, 6, 7, 8, 9, 10, 13, 14), 14), 11);
    assert.equal(streakAfter(days(5, 6, 9, 11), 11), 1);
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
    const message = dayMessage(CATALOG, dailies, MONDAY, senderCalled('Ada'));
    assert.match(
      message,
      /^Break Arcade: Ada · Dailies .*\nTetris · 10.*\nOne Touch · Solved with a hint.*\nhttps:\S+$/,
    );
    assert.deepEqual(readShared(message, GAME_IDS).rival, { name: 'Ada', result: { score: 10 } });
    assert.equal(nextChallenge(GAME_IDS, dailies, MONDAY), 'custom-tetris');
  });

  it('takes Tetris through its short modes', () => {
    assert.deepEqual(
      range(4).map((after) => dailyCode(tetris, daysAfter(MONDAY, after)).mode),
      ['ultra', 'sprint', 'ultra', 'sprint'],
    );
  });
});
