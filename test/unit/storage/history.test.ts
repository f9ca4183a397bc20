import assert from 'node:assert/strict';
import { range } from '../../../src/primitives/lists';
import {
  historyIn,
  minutesThisWeek,
  MAX_PAST_RUNS,
  MAX_RECENT_REPLAYS,
  seriesOf,
} from '../../../src/records/history';
import { mergeRecords, reset } from '../../../src/records/records';
import { LISTS } from '../../../src/records/resets';
import version2 from '../../fixtures/stored/version-2.json';
import { TestArcade } from '../../support/arcade';
import { Machine } from '../../support/machine';
import { Desk } from './desk';

const [REPLAY] = Object.values(version2.backup.replays);
const pastRun = (at: number, more = {}) => ({
  id: `past ${at}`,
  game: 'tetris',
  mode: 'sprint',
  at,
  playedMs: 0,
  won: true,
  ranking: ['fewest ticks'],
  ...more,
});

async function afterOneRun() {
  const arcade = await TestArcade.playing();
  arcade.tap('Space');
  await arcade.pass(5);
  arcade.tap('KeyP');
  await arcade.pass(100);
  arcade.run.resign();
  await arcade.settle();
  return arcade;
}

describe('the history', () => {
  it('has a finished run once, with its time in play and not its pause', async () => {
    const arcade = await afterOneRun();
    await arcade.reload();
    const runs = historyIn((await arcade.window.records.refresh()).runs);
    assert.deepEqual(
      runs.map(({ mode, playedMs }) => [mode, Math.round(playedMs / 1000)]),
      [['marathon', 5]],
    );
  });

  it('keeps what two windows add at once', async () => {
    for (const seed of range(10)) {
      const machine = new Machine(seed);
      const desks = [await Desk.at(machine), await Desk.at(machine)];
      const ids = (
        await Promise.all(desks.map((desk) => desk.tetris('zen', 1, { table: undefined })))
      ).sort();
      assert.deepEqual(await (await Desk.at(machine)).past(), { history: ids, replays: ids });
    }
  });

  it('drops the oldest past its caps, but never the replay of a table’s row', async () => {
    const { window, run } = await afterOneRun();
    const history = { mode: 'zen', playedMs: 0, won: false };
    const later = range(MAX_PAST_RUNS + 1).map((index) => {
      return { id: `past ${index}`, game: 'tetris', name: '', stamp: ['here', 1], at: 4e12 + index, history };
    });
    const idsOf = (runs) => runs.map(({ id }) => id);
    await window.records.change((records) => mergeRecords(records, { runs: later.slice(0, 300) }));
    await window.replays.add(Object.fromEntries(later.map(({ id }) => [id, REPLAY])));
    await window.records.change((records) => mergeRecords(records, { runs: later }));
    await window.replays.prune();
    assert.deepEqual(idsOf(historyIn(window.records.current.runs)), idsOf(later.slice(1)).reverse());
    assert.deepEqual(
      (await window.replays.list()).sort(),
      [run.header.id, ...idsOf(later.slice(-MAX_RECENT_REPLAYS))].sort(),
    );
  });

  it('goes through a backup with its replays, and comes back after a reset', async () => {
    const { machine, run } = await afterOneRun();
    const desk = await Desk.at(machine);
    const other = await Desk.at();
    const backup = await desk.backUp();
    const { id } = run.header;
    assert.match(await other.restore(backup), /1 past run, and 1 replay/);
    assert.deepEqual(await other.window.replays.read(id), await desk.window.replays.read(id));

    await desk.window.records.change((records) => reset(records, [LISTS.history]));
    await desk.window.replays.remove([id]);
    assert.deepEqual(await (await desk.reopen()).past(), { history: [], replays: [] });
    await desk.restore(backup);
    assert.deepEqual(await desk.past(), { history: [id], replays: [id] });
  });

  it('gives a replay the name that its run has now, and the player’s id', async () => {
    const arcade = await afterOneRun();
    const { id } = arcade.run.header;
    await arcade.shell.host.requests.ask('sign', { id, name: 'Guest', isOwn: false });
    const { player, playerId } = await arcade.window.replays.read(id);
    assert.deepEqual([player, arcade.scores.tables['tetris/marathon'].entries[0].name], ['Guest', 'Guest']);
    assert.match(playerId, /^\w{16}$/);
  });

  it('gives a mode’s best, trend and averages', () => {
    const { values, trend, best, average, recentAverage } = seriesOf(
      [10, undefined, 20, 30, 40, 50, 90].map((ticks, at) => pastRun(at, { result: { ticks } })),
    );
    assert.deepEqual(
      [values, trend, best, average, recentAverage],
      [[90, 50, 40, 30, 20, 10], [90, 70, 60, 53, 46, 30], 10, 40, 30],
    );
  });

  it('counts the minutes since Monday', () => {
    const runs = [1, 2, 4].map((day) =>
      pastRun(new Date(2026, 2, day, 12).getTime(), { playedMs: day * 60_000 }),
    );
    assert.equal(minutesThisWeek(runs, '2026-03-04'), 6);
  });
});
