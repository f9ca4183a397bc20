import assert from 'node:assert/strict';
import { reset } from '../../../src/records/records';
import { LISTS } from '../../../src/records/resets';
import global from '../../fixtures/stored/profile-3/global.json';
import { TestArcade } from '../../support/arcade';
import { Machine } from '../../support/machine';
import { finishMemory, HOUR, start } from '../team/players';
import { Desk } from './desk';

async function pause(arcade: TestArcade) {
  arcade.run.pause();
  await arcade.settle();
}

const pausedIn = ({ window }: TestArcade) => window.runs.paused.map(({ id }) => id);

/** Leaves the workspace's runs where 0.3.0 kept them, and as it wrote them. */
function asThirdRelease({ runFiles, workspace }: Machine) {
  for (const [name, text] of runFiles.files) {
    const { clock, ...run } = JSON.parse(text);
    workspace.folder('runs.3').files.set(name, JSON.stringify({ ...run, version: 3 }));
  }
  runFiles.files.clear();
}

describe('a paused run', () => {
  it('that could not be read is not ended by a run that was begun meanwhile', async () => {
    const arcade = await TestArcade.playing('tetris', 'zen');
    await arcade.pass(10);
    arcade.tap('Space', 'Space');
    await pause(arcade);
    const { id } = arcade.run.header;
    arcade.machine.runFiles.broken = ['read'];
    await arcade.reload({ place: 'menu', game: 'tetris' });
    await arcade.start('zen');
    arcade.machine.runFiles.broken = [];
    for (const seconds of [1, 2]) {
      await arcade.pass(seconds);
      arcade.tap('Space');
    }
    await pause(arcade);
    assert.deepEqual(pausedIn(arcade), [arcade.run.header.id, id]);
  });

  it('is replaced by one that was begun unheard, after the clock was set back', async () => {
    const arcade = await TestArcade.playing('tetris', 'marathon');
    await arcade.pass(2);
    await pause(arcade);
    arcade.browser.clockError = -HOUR;
    arcade.isHostGone = true;
    arcade.launcher.startRun(arcade.run.view, arcade.run.header.plan);
    arcade.wait(3000);
    arcade.tap('Space', 'KeyP');
    const { id } = arcade.run.header;
    await arcade.reload();
    assert.deepEqual(pausedIn(arcade), [id]);
  });

  it('is not replaced by an earlier one’s unwritten save, after the clock was set back', async () => {
    const arcade = await TestArcade.at({ place: 'menu', game: 'tetris' });
    arcade.machine.runFiles.broken = ['write'];
    await arcade.start('zen');
    await arcade.pass(2);
    await pause(arcade);
    arcade.machine.runFiles.broken = [];
    arcade.browser.clockError = -HOUR;
    arcade.launcher.startRun(arcade.run.view, arcade.run.header.plan);
    await arcade.pass(35);
    await pause(arcade);
    const { id } = arcade.run.header;
    await arcade.reload();
    assert.deepEqual(pausedIn(arcade), [id]);
  });

  it('of a daily does not come back from a backup, once it has been finished and reset', async () => {
    const desk = await Desk.at();
    const arcade = await TestArcade.at({ place: 'home' }, desk.machine);
    await start(arcade);
    await pause(arcade);
    const backup = await (await desk.look()).backUp();
    arcade.run.resume();
    await finishMemory(arcade, 1);
    await arcade.window.records.change((all) => reset(all, [LISTS.dailies('memory')]));
    await desk.restore(backup);
    assert.deepEqual(desk.scores.dailies, {});
  });
});

describe('while the upgrade is held up', () => {
  it('no backup is made, as it would lack what has yet to be moved', async () => {
    const machine = new Machine();
    machine.global.load(global);
    machine.global.folder('replays').broken = ['list'];
    await assert.rejects((await Desk.at(machine)).backUp(), /can’t be read right now/);
  });

  it('a page keeps its unanswered saves, so the run’s log stays whole', async () => {
    const arcade = await TestArcade.playing('tetris', 'marathon');
    await arcade.pass(2);
    arcade.isHostGone = true;
    arcade.tap('Space', 'KeyP');
    const { id } = arcade.run.header;
    asThirdRelease(arcade.machine);
    for (const broken of [['read'], []]) {
      arcade.machine.workspace.folder('runs.3').broken = broken;
      await arcade.reload();
    }
    const { runs } = arcade.window;
    assert.ok(await runs.logs.recordingOf(runs.find(id)));
  });
});

describe('a window of the release before', () => {
  it('may leave an ended run that has its result but no replay yet', async () => {
    const desk = await Desk.at();
    const replays = desk.machine.global.folder('replays.2');
    replays.broken = ['write'];
    const id = await desk.tetris('ultra', 7);
    desk.window.dispose();
    asThirdRelease(desk.machine);
    replays.broken = [];
    assert.deepEqual(await (await Desk.at(desk.machine)).past(), { history: [id], replays: [id] });
  });

  it('may reset a table, which spares the results that it never saw', async () => {
    const machine = new Machine();
    machine.global.load(global);
    const desk = await Desk.at(machine);
    await desk.tetris('ultra', 900_000);
    const resets = { [LISTS.table('tetris/ultra')]: { [global.state.machine]: Date.now() + HOUR } };
    await machine.globalState.update('records.3', { ...global.state['records.3'], resets });
    assert.equal((await desk.reopen()).scoresIn('tetris/ultra')[0], 900_000);
  });
});
