import assert from 'node:assert/strict';
import { postedFiles } from '../../../scripts/bots/league';
import { makeBackup, restoreBackup } from '../../../src/arcade/backups';
import { daysAfter } from '../../../src/primitives/dates';
import { range } from '../../../src/primitives/lists';
import { resultCode } from '../../../src/sharing/result-code';
import { MAX_PASTED, PASTED_RESULTS, withResults } from '../../../src/team/pasted';
import { Machine } from '../../support/machine';
import { CHATS, senderCalled, sharedDaily } from '../../support/sharing';
import { FakeTeamFolder } from '../../support/team-folders';
import { chatOf, STANDINGS, WEEK } from './chat-week';
import { bot, MONDAY, playDaily, player, post, rowsOf, teamOf, TODAY } from './players';

const paste = (arcade, ...lines: string[]) =>
  arcade.shell.host.requests.ask('pasteResults', { text: lines.join('\n') });

const memory = (name: string, ticks: number, { id = name, day = TODAY, ...more } = {}) =>
  sharedDaily(senderCalled(name, id), 'memory', day, { ticks }, more);

async function rowsAfter(pastes: string[], day = TODAY) {
  const arcade = await player('Me');
  for (const text of pastes) await paste(arcade, text);
  return rowsOf(await teamOf(arcade, day), day);
}

describe('a league from a chat', () => {
  for (const chat of Object.keys(CHATS)) {
    it(`is the same from ${chat} whole, twice, or in pieces in any order`, async () => {
      const messages = chatOf(chat);
      const whole = messages.join('\n');
      const scattered = range(messages.length).map((index) => messages[(index * 11) % messages.length]);
      for (const pastes of [[whole], [whole, whole], scattered])
        assert.deepEqual(await rowsAfter(pastes, WEEK), STANDINGS);
    });
  }

  it('takes the worse of two claims and the latest name, in either order', async () => {
    const messages = [
      memory('Bo', 900),
      memory('Bo', 3000),
      memory('Robert', 2000, { id: 'Bo', day: MONDAY }),
      memory('Mei', 2000),
      memory('', 2000, { id: 'Mei', day: daysAfter(TODAY, 1) }),
    ];
    for (const pastes of [messages, messages.toReversed()])
      assert.deepEqual(await rowsAfter(pastes), [
        [1, 'Mei', 20],
        [2, 'Bo', 18],
      ]);
  });

  it('says what was added, what was known and why the rest was refused', async () => {
    const arcade = await player('Me');
    await paste(arcade, memory('Bo', 900));
    const { refusals, ...counts } = await paste(
      arcade,
      memory('Bo', 900),
      memory('Mei', 900, { day: MONDAY }),
      memory('Cut', 900).slice(0, -3),
      memory('Retry', 900, { retry: true }),
      memory('Mode', 900, { mode: '6x6' }),
      memory('Future', 900, { day: '2999-01-01' }),
      memory('None', 900, { result: undefined }),
      resultCode({ game: 'memory', mode: '4x4', seed: 7, name: 'Seed', result: { ticks: 900 } }),
    );
    assert.deepEqual(counts, { added: 1, known: 1, refused: 6, day: MONDAY });
    const causes = [
      /^Cut.*cut off/,
      /^Retry.*first attempt/,
      /^Mode.*a different mode/,
      /^Future.*future/,
      /^None.*no result/,
      /^Seed.*isn’t a daily/,
    ];
    for (const [index, { quote, refusal }] of refusals.entries())
      assert.match(quote + refusal, causes[index]);
  });

  it('puts a replay in the place of a pasted result', async () => {
    const drive = new FakeTeamFolder();
    const arcade = await player('Me', drive);
    const sources = async () => (await teamOf(arcade)).entries.map(({ player, source }) => [player, source]);
    await paste(arcade, memory('Bo', 1, { id: 'laptop' }));
    assert.deepEqual(await sources(), [['Bo', 'pasted']]);
    drive.add(postedFiles([bot('Bo', 1, { aliases: ['laptop'] })]));
    assert.deepEqual(await sources(), [['Bo', undefined]]);
  });

  it('counts the player’s own result once, whether it is unposted, pasted or posted', async () => {
    const arcade = await player('Me', new FakeTeamFolder());
    const run = await playDaily(arcade, 2);
    assert.deepEqual(rowsOf(await teamOf(arcade)), []);
    const { player: self, dailies } = arcade.scores;
    const own = memory('Me', 0, { id: self.id, result: dailies.memory.attempts[0].result });
    for (const arrive of [
      () => paste(arcade, memory('Bo', 9000)),
      async () => assert.equal((await paste(arcade, own)).known, 1),
      () => post(arcade, run),
    ]) {
      await arrive();
      assert.deepEqual(rowsOf(await teamOf(arcade)), [
        [1, 'Me', 10],
        [2, 'Bo', 8],
      ]);
    }
  });

  it('keeps a removed result out of later pastes, until it is put back', async () => {
    const arcade = await player('Me');
    await paste(arcade, memory('Bo', 900));
    const [{ id }] = (await teamOf(arcade)).entries;
    await arcade.shell.host.requests.ask('removePasted', { id, isRemoved: true });
    assert.equal((await paste(arcade, memory('Bo', 900))).refusals[0].refusal, 'You removed it.');
    assert.deepEqual(rowsOf(await teamOf(arcade)), []);
    await arcade.shell.host.requests.ask('removePasted', { id, isRemoved: false });
    assert.deepEqual(rowsOf(await teamOf(arcade)), [[1, 'Bo', 10]]);
  });

  it('loses no paste between two windows, and keeps them in a backup but out of the records', async () => {
    const machine = new Machine(3);
    const windows = [await machine.openFolder(), await machine.openFolder('other')];
    const records = windows[0].records.current;
    await Promise.all(windows.map(({ team }, index) => team.chat.paste(memory(`Player ${index}`, 900))));
    assert.deepEqual(await windows[0].records.refresh(), records);
    const other = await new Machine().openFolder();
    const { done } = await restoreBackup(other, JSON.parse((await makeBackup(windows[0])).text), true);
    assert.match(done, /2 pasted results/);
  });

  it('drops the earliest days when there are too many', () => {
    const rows = range(MAX_PASTED + 1).map((later) => ({
      day: daysAfter('1990-01-01', later),
      game: 'memory',
      name: 'Bo',
      result: { ticks: 1 },
      ranking: [],
    }));
    assert.deepEqual(withResults(PASTED_RESULTS.empty, rows.toReversed()).results, rows.slice(1));
  });
});
