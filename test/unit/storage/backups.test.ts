import assert from 'node:assert/strict';
import { botReplay } from '../../../scripts/bots/golden';
import { aYearOfPlay } from '../../../scripts/bots/year';
import { makeBackup } from '../../../src/arcade/backups';
import { BACKUP_FILE } from '../../../src/backups/backup';
import { worthReplaying } from '../../../src/records/history';
import { mergeRecords } from '../../../src/records/records';
import { Desk } from './desk';

describe('a backup of a year of keen play', () => {
  let desk: Desk;
  let ids: string[];
  before(async () => {
    desk = await Desk.at();
    const year = aYearOfPlay('2026-12-31');
    const replay = botReplay('tetris', 'ultra', { mode: 'ultra', firstLevel: 1 }, 1, { maxTicks: 7200 });
    ids = [...worthReplaying(year.runs)].sort();
    await desk.window.records.change((records) => mergeRecords(records, year));
    await desk.window.replays.add(Object.fromEntries(ids.map((id) => [id, replay])));
  });

  it('has every replay', async () => {
    assert.ok(ids.length > 2500);
    assert.equal(Object.keys((await desk.backUp()).replays).length, ids.length);
  });

  it('leaves out the oldest dailies first when it is too large, and says so', async () => {
    const maxMegabytes = 6;
    const { text, leftOut: words } = await makeBackup(desk.window, { ...BACKUP_FILE, maxMegabytes });
    const { replays, runs } = JSON.parse(text);
    const leftOut = runs.filter(({ id }) => ids.includes(id) && !replays[id]);
    const lastDay = leftOut
      .map(({ daily }) => daily.day)
      .sort()
      .at(-1);
    assert.ok(runs.every(({ id, daily }) => !daily || daily.day >= lastDay || !replays[id]));
    assert.ok(Math.abs(Buffer.byteLength(text) - (maxMegabytes * 2 ** 20 - 5000)) <= 5000);
    assert.match(words, /space for the replays of [\d,]+ dailies \(most recent: .*2026/);
  });
});
