import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { postedFiles } from '../../../scripts/bots/league';
import { gameCalled } from '../../../src/games/catalog';
import { stakesOf } from '../../../src/menus/stakes';
import { daysAfter } from '../../../src/primitives/dates';
import { historyIn } from '../../../src/records/history';
import { reset } from '../../../src/records/records';
import { LISTS } from '../../../src/records/resets';
import { streakOn } from '../../../src/records/daily';
import { dailyCode } from '../../../src/sharing/codes';
import { TestArcade } from '../../support/arcade';
import { FakeTeamFolder } from '../../support/team-folders';
import {
  bot,
  DAY,
  finishMemory,
  HOUR,
  playDaily,
  player,
  post,
  rowsOf,
  start,
  teamOf,
  TODAY,
} from './players';

const SUNDAY = daysAfter(TODAY, 5);
const dailyOf = (day: string) => ({ place: 'challenge', ...dailyCode(gameCalled('memory').descriptor, day) });
const newPlayer = () => player('Al', new FakeTeamFolder());

async function pause(arcade: TestArcade) {
  arcade.run.pause();
  await arcade.settle();
}

/** What a daily's start screen says of the run on screen, or of a new one. */
function headline({ navigation, launcher, run, shell }: TestArcade) {
  const { id, plan } = run?.header ?? navigation.screen.value;
  return stakesOf({ id, plan }, shell.host.scores.value, launcher.today).headline;
}

/** Finishes and posts the run on screen, and checks that it earns what its screen promised. */
async function pointsFor(arcade: TestArcade, day = TODAY) {
  const promised = headline(arcade);
  await post(arcade, await finishMemory(arcade, 1));
  const points = rowsOf(await teamOf(arcade, day), day)[0]?.[2] ?? 0;
  assert.match(promised, points > 0 ? /counts/ : /doesn’t earn league points/);
  return points;
}

describe('a daily earns points', () => {
  afterEach(() => mock.restoreAll());

  for (const [day, points, when] of [
    ['2027-01-21', 10, 'when it is featured'],
    ['2027-01-22', 0, 'on no other day of a featured week, but keeps the streak'],
  ] as const)
    it(when, async () => {
      // The league leaves out a result from the future.
      mock.method(Date, 'now', () => Date.parse('2027-02-01'));
      const arcade = await newPlayer();
      arcade.wait(Date.parse(day) - Date.parse(TODAY));
      await start(arcade);
      assert.equal(await pointsFor(arcade, day), points);
      assert.equal(streakOn(arcade.shell.host.scores.value.dailies, day), 1);
      const { entries } = await teamOf(arcade, day);
      assert.deepEqual(
        entries.map((entry) => entry.day),
        [day],
      );
    });

  it('when it is finished on a later day of its week', async () => {
    const arcade = await newPlayer();
    await start(arcade);
    await pause(arcade);
    arcade.wait(5 * DAY + 11 * HOUR);
    arcade.run.resume();
    assert.equal(await pointsFor(arcade), 10);
  });

  it('when it was started from a code the day before', async () => {
    const arcade = await newPlayer();
    const tomorrow = daysAfter(TODAY, 1);
    await start(arcade, dailyOf(tomorrow));
    await pause(arcade);
    arcade.wait(DAY);
    await start(arcade);
    assert.equal(await pointsFor(arcade, tomorrow), 10);
  });

  it('when it is restarted, for the attempt that ended there', async () => {
    const arcade = await newPlayer();
    await start(arcade, { place: 'daily', game: 'tetris' });
    await arcade.pass(3);
    arcade.tap('Space');
    const { view, header } = arcade.run;
    arcade.launcher.startRun(view, header.plan);
    await arcade.settle();
    assert.equal((await arcade.window.replays.read(header.id)).day, TODAY);
  });

  it('when it was started from a code the day before and is restarted, for the first of the two', async () => {
    const arcade = await newPlayer();
    await start(arcade, dailyOf(daysAfter(TODAY, 1)));
    await pause(arcade);
    const first = arcade.run.header.id;
    arcade.wait(DAY);
    await arcade.go({ place: 'daily', game: 'memory' });
    const { view, plan } = arcade.navigation.screen.value;
    arcade.launcher.startRun(view, plan);
    await finishMemory(arcade, 1);
    assert.deepEqual(
      arcade.scores.dailies.memory.attempts.map(({ id, retry }) => [id, retry]),
      [[first, undefined]],
    );
  });

  it('when the clock is set back before it is finished', async () => {
    const arcade = await newPlayer();
    await start(arcade);
    arcade.browser.clockError = -2 * DAY;
    assert.equal(await pointsFor(arcade), 10);
  });

  it('when it is posted while this machine’s outbox cannot be written', async () => {
    const arcade = await newPlayer();
    await start(arcade);
    arcade.machine.global.folder('outbox.2').broken = ['write'];
    assert.equal(await pointsFor(arcade), 10);
  });

  it('when its file was dated in the future, toward the week’s winner once that time has come', async () => {
    const drive = new FakeTeamFolder();
    const noon = Date.parse(TODAY) + 12 * HOUR;
    drive.add(postedFiles([bot('Bo', 2, { at: noon + HOUR })]));
    const zed = await player('Zed', drive);
    const { now } = Date;
    Date.now = () => noon;
    const early = await teamOf(zed).finally(() => (Date.now = now));
    assert.deepEqual([early.winners, (await teamOf(zed)).winners.map(({ names }) => names)], [[], [['Bo']]]);
  });

  it('when the clock was ahead at its start, and has been put right', async () => {
    const arcade = await newPlayer();
    await start(arcade);
    arcade.browser.clockError = 30 * DAY;
    await pause(arcade);
    arcade.browser.clockError = 0;
    arcade.run.resume();
    assert.equal(await pointsFor(arcade), 10);
  });
});

describe('a daily earns no points', () => {
  it('when it is finished after Sunday, by the player’s own calendar', async () => {
    const arcade = await newPlayer();
    arcade.wait(5 * DAY);
    await start(arcade);
    await pause(arcade);
    arcade.wait(12.5 * HOUR);
    arcade.run.resume();
    assert.equal(await pointsFor(arcade, SUNDAY), 0);
  });

  it('when it is started again in another workspace, whose screen says so first', async () => {
    const first = await newPlayer();
    await start(first);
    const second = await TestArcade.at({ place: 'daily', game: 'memory' }, first.machine, 'there');
    assert.match(headline(second), /paused in another workspace/);
    await start(second);
    assert.equal(await pointsFor(second), 0);
  });

  it('when it is played again after a reset', async () => {
    const arcade = await newPlayer();
    await playDaily(arcade, 9);
    await arcade.window.records.change((all) => reset(all, [LISTS.dailies('memory'), LISTS.history]));
    await start(arcade);
    assert.equal(await pointsFor(arcade), 0);
  });

  it('when its seed was rehearsed in another mode', async () => {
    const arcade = await newPlayer();
    await start(arcade, { ...dailyOf(TODAY), mode: '4x6-duel' });
    await start(arcade);
    assert.equal(await pointsFor(arcade), 0);
  });

  it('when its seed was rehearsed while it was paused', async () => {
    const arcade = await newPlayer();
    await start(arcade);
    await start(arcade, { ...dailyOf(TODAY), mode: '4x6-duel' });
    await start(arcade);
    assert.equal(await pointsFor(arcade), 0);
  });

  it('when it was finished from a code the day before', async () => {
    const arcade = await newPlayer();
    const tomorrow = daysAfter(TODAY, 1);
    await start(arcade, dailyOf(tomorrow));
    await finishMemory(arcade, 9);
    arcade.wait(DAY);
    await start(arcade);
    assert.equal(await pointsFor(arcade, tomorrow), 0);
  });
});

describe('the day’s result', () => {
  it('is the first to end, though the clock was set back for the second', async () => {
    const first = await newPlayer();
    const second = await TestArcade.at({ place: 'home' }, first.machine, 'there');
    await start(first);
    await start(second);
    const id = await finishMemory(second, 1);
    first.browser.clockError = -HOUR;
    await finishMemory(first, 1);
    assert.equal(first.scores.dailies.memory.attempts[0].id, id);
  });

  it('is the only run of that day that History calls its daily', async () => {
    const first = await newPlayer();
    const second = await TestArcade.at({ place: 'home' }, first.machine, 'there');
    await start(first);
    await start(second);
    const id = await finishMemory(second, 1);
    await finishMemory(first, 2);
    const dated = historyIn(first.window.records.current.runs).filter(({ day }) => day);
    assert.deepEqual(
      dated.map((run) => run.id),
      [id],
    );
  });

  it('is counted in the calendar once it is finished, as on Home', async () => {
    const arcade = await newPlayer();
    await playDaily(arcade, 1);
    await start(arcade, { place: 'daily', game: 'tetris' });
    await arcade.shell.host.requests.ask('follow', { topic: 'history' });
    assert.deepEqual(arcade.shell.host.history.value.days, { [TODAY]: 1 });
  });
});
