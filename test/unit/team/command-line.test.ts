import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { dailyReplay, postedFiles } from '../../../scripts/bots/league';
import { type Files, ROOT, scratchFolder, writeFiles } from '../../../scripts/project';
import { replayText } from '../../../src/sharing/replay-file';
import { TEAM_FOLDER } from '../../../src/team/entry';
import { chatOf, STANDINGS, WEEK } from './chat-week';
import { featuredWeek, standingsByHand } from './featured-week';

const THURSDAY = '2025-11-06';
const FRIDAY = '2025-11-07';
const NEXT_MONDAY = '2025-11-10';

/** The day's Memory, played by each of these, from the best result to the worst. */
function postsOf(day: string, players: string[]) {
  return players
    .map((_, style) => dailyReplay('memory', day, { style }))
    .sort((one, other) => one.result.ticks - other.result.ticks)
    .map((replay, place) => ({ ...replay, player: players[place], playerId: `id-${players[place]}` }));
}

describe('the replays script', () => {
  let script: string;
  let posts: ReturnType<typeof postsOf>;
  let edited: string;

  before(() => {
    script = path.join(scratchFolder('script'), 'replays.js');
    buildSync({
      entryPoints: [path.join(ROOT, 'scripts/replays.ts')],
      bundle: true,
      platform: 'node',
      mainFields: ['module', 'main'],
      logLevel: 'error',
      outfile: script,
      // A result from the future earns nothing, so the script's clock is set after all of these.
      banner: { js: `Date.now = () => ${Date.parse('2027-02-01')};` },
      define: { __dirname: JSON.stringify(path.join(ROOT, 'scripts')) },
    });
    posts = [
      ...postsOf(THURSDAY, ['Ada', 'Bo', 'Mei']),
      ...postsOf(FRIDAY, ['Mei', 'Ada']),
      ...postsOf(NEXT_MONDAY, ['Bo', 'Mei']),
    ];
    edited = replayText({ ...posts[2], result: { ...posts[2].result, ticks: 1 } });
  });

  function run(files: Files, ...words: string[]) {
    const folder = scratchFolder('team');
    writeFiles(folder, files);
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...words], {
      env: { ...process.env, INIT_CWD: folder },
      encoding: 'utf8',
    });
    return { status, lines: stdout.split('\n').slice(0, -1), stderr };
  }

  for (const [kind, within] of [
    ['a shared folder', '.'],
    ['a clone', TEAM_FOLDER],
  ]) {
    it(`prints the standings of the week of a date, from ${kind}`, () => {
      const standingsOn = (day: string) => {
        const { status, lines, stderr } = run(postedFiles(posts, within), 'standings', '.', day);
        assert.deepEqual([status, stderr], [0, '']);
        return lines.slice(1);
      };
      assert.deepEqual(standingsOn(THURSDAY), ['1. Ada: 18', '2. Mei: 16', '3. Bo: 8']);
      assert.deepEqual(standingsOn(NEXT_MONDAY), ['1. Bo: 10', '2. Mei: 8']);
    });
  }

  it('prints the standings of a week of featured dailies', () => {
    const week = featuredWeek();
    const { status, lines, stderr } = run(postedFiles(week), 'standings', '.', '2027-01-20');
    assert.deepEqual([status, stderr], [0, '']);
    assert.deepEqual(
      lines.slice(1),
      standingsByHand(week).map(([place, name, points]) => `${place}. ${name}: ${points}`),
    );
  });

  it('prints the same standings from a file of chat, in any of the three chats, as the page does', () => {
    const notepad = Buffer.from(`\ufeff${chatOf('Teams').join('\r\n')}`, 'utf16le');
    for (const chat of [chatOf('Slack').join('\n'), chatOf('Discord').toReversed().join('\n'), notepad]) {
      const { status, lines, stderr } = run({ 'chat.txt': chat }, 'standings', 'chat.txt', WEEK);
      assert.deepEqual([status, stderr], [0, '']);
      assert.deepEqual(
        lines.slice(1),
        STANDINGS.map(([place, name, points]) => `${place}. ${name}: ${points}`),
      );
    }
    const { status, stderr } = run({ 'chat.txt': 'Lunch?' }, 'standings', 'chat.txt');
    assert.equal(status, 1);
    assert.match(stderr, /No shared results found/);
  });

  it('leaves an edited result out of the standings, and says why', () => {
    const [name] = Object.keys(postedFiles([posts[2]]));
    const { lines, stderr } = run(
      { ...postedFiles(posts.slice(0, 2)), [name]: edited },
      'standings',
      '.',
      THURSDAY,
    );
    assert.deepEqual(lines.slice(1), ['1. Ada: 10', '2. Bo: 8']);
    assert.match(stderr, /^mei-.* claims .*, but its moves produce/);
  });

  it('says that a week is empty, and fails for a missing folder or a wrong date', () => {
    assert.equal(
      run({}, 'standings', '.', THURSDAY).lines.at(-1),
      'Nobody has posted a daily that earns points.',
    );
    const missing = run({}, 'standings', 'gone', THURSDAY);
    assert.equal(missing.status, 1);
    assert.match(missing.stderr, /gone/);
    const wrong = run({}, 'standings', '.', 'Thursday');
    assert.equal(wrong.status, 2);
    assert.match(wrong.stderr, /^Usage:/);
  });

  it('checks every file, and fails if one was edited', () => {
    const files = { good: replayText(posts[0]), edited };
    assert.equal(run(files, 'check', 'good').status, 0);
    const { status, lines, stderr } = run(files, 'check', 'edited', 'good');
    assert.equal(status, 1);
    assert.match(lines.join('\n'), /^good: Ada, Memory, .*$/);
    assert.match(stderr, /^edited claims .*, but its moves produce/);
  });
});
