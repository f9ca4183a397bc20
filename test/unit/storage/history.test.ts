import assert from 'node:assert/strict';
import { range } from '../../../src/primitives/lists';
import { minutesThisWeek, MOST_PAST_RUNS, MOST_RECENT_REPLAYS, seriesOf } from '../../../src/records/history';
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
    const { runs } = await arcade.window.history.runs.refresh();
    assert.deepEqual(
      runs.map(({ mode, playedMs }) => [mode, Math.round(playedMs / 1000)]),
      [['marathon', 5]],
    );
  });

  it('keeps what two windows add at once', async () => {
    for (const seed of range(10)) {
      const machine = new Machine(seed);
      await Promise.all(
        [1, 2].map((at) => machine.openWindow().history.add([pastRun(at)], { [`past ${at}`]: REPLAY })),
      );
      const { history } = machine.openWindow();
      assert.deepEqual(
        [(await history.runs.refresh()).runs.length, (await history.watchable()).length],
        [2, 2],
      );
    }
  });

  it('drops the oldest past its caps, but never the replay of a table’s row', async () => {
    const { window, run } = await afterOneRun();
    const later = range(MOST_PAST_RUNS + 1).map((index) => pastRun(4e12 + index));
    await window.history.add(later, Object.fromEntries(later.map(({ id }) => [id, REPLAY])));
    assert.deepEqual(window.history.runs.current.runs, later.slice(1).reverse());
    assert.deepEqual(
      (await window.history.watchable()).sort(),
      [run.header.id, ...later.slice(-MOST_RECENT_REPLAYS).map(({ id }) => id)].sort(),
    );
  });

  it('goes through a backup with its replays, and comes back after a reset', async () => {
    const { machine, run } = await afterOneRun();
    const [desk, other] = [await Desk.at(machine), await Desk.at()];
    const backup = await desk.backUp();
    assert.match(await other.restore(backup), /1 past run and 1 replay/);
    assert.deepEqual(
      await other.window.history.replay(run.header.id),
      await desk.window.history.replay(run.header.id),
    );

    await desk.window.history.clear();
    assert.deepEqual(
      [(await desk.reopen().then(() => desk.backUp())).history, await desk.window.history.watchable()],
      [[], []],
    );
    await desk.restore(backup);
    assert.deepEqual((await desk.backUp()).replays, backup.replays);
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
