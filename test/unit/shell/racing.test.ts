import assert from 'node:assert/strict';
import { playBack } from '../../../scripts/bots/course';
import { botReplay } from '../../../scripts/bots/golden';
import { dailyReplay } from '../../../scripts/bots/league';
import { dayOf } from '../../../src/primitives/dates';
import { tetris } from '../../../src/games/tetris/game';
import { Playback } from '../../../src/runs/playback';
import { codeOf } from '../../../src/sharing/codes';
import { recordingIn, replayText } from '../../../src/sharing/replay-file';
import { gameCalled } from '../../../src/games/catalog';
import { TestArcade } from '../../support/arcade';
import { Machine } from '../../support/machine';
import { BUILT_IN } from '../../support/packs';
import { FakeTeamFolder } from '../../support/team-folders';

const MARATHON = botReplay('tetris', 'marathon', { mode: 'marathon', firstLevel: 1 }, 7, { maxTicks: 600 });

/** The host checks replays in slices, so a second request ends after the run's own. */
async function loaded(arcade) {
  await arcade.shell.host.watch('drive:/bo');
  await arcade.settle();
}

/** Starts the game of a teammate's replay, against them. */
async function racing(replay, rival = { name: 'Bo', replay: 'drive:/bo' }, seed = replay.seed) {
  const machine = new Machine();
  machine.teamFolders.drive = new FakeTeamFolder();
  machine.teamFolders.drive.add({ bo: replayText(replay) });
  const code = codeOf(gameCalled(replay.game).descriptor, replay, BUILT_IN);
  const arcade = await TestArcade.at({ place: 'challenge', ...code, seed, rival }, machine);
  const { view, plan } = arcade.navigation.screen.value;
  arcade.launcher.playPlan(view, plan);
  await loaded(arcade);
  return arcade;
}

const theirs = (arcade) => arcade.run.rival.board.value?.state.value;

function assertInStep(arcade) {
  const { state } = new Playback(tetris, recordingIn(MARATHON)).seek(arcade.run.ticks);
  assert.deepEqual(theirs(arcade), state);
}

describe('a race against a replay', () => {
  it('keeps the recorded board on the run’s clock, through a pause and a reload, to its finish', async () => {
    const arcade = await racing(MARATHON);
    await arcade.pass(3);
    assertInStep(arcade);
    assert.ok(theirs(arcade).tally.pieces > 0);

    arcade.run.pause();
    await arcade.pass(3);
    await arcade.reload();
    await loaded(arcade);
    assert.equal(arcade.showing, 'paused');
    assertInStep(arcade);

    arcade.run.resume();
    await arcade.pass(10);
    assert.deepEqual(theirs(arcade), playBack(recordingIn(MARATHON)).state);
    assert.deepEqual(tetris.outcome(theirs(arcade)).result, MARATHON.result);
  });

  it('goes on to the rival’s finish when the player’s run ends first', async () => {
    const arcade = await racing(MARATHON);
    await arcade.pass(1);
    arcade.run.resign();
    await arcade.pass(1);
    assert.deepEqual(tetris.outcome(theirs(arcade)).result, MARATHON.result);
  });

  it('wakes for each of the rival’s moves, and sleeps as usual once they have finished', async () => {
    const arcade = await racing(MARATHON);
    const playback = new Playback(tetris, recordingIn(MARATHON));
    const began = arcade.browser.time;
    for (let step = 0; step < 100; step++) {
      arcade.wait(50);
      const due = Math.floor(((arcade.browser.time - began) * 60) / 1000);
      assert.ok(theirs(arcade).tally.keys >= playback.seek(due - 2).state.tally.keys);
    }
    await arcade.pass(7);
    const { wakeUps } = arcade.browser;
    await arcade.pass(5);
    assert.equal(arcade.browser.wakeUps - wakeUps, 5);
  });

  it('leaves the player’s run and its log as they are without a replay', async () => {
    const ends = [];
    for (const rival of [undefined, { name: 'Bo' }]) {
      const arcade = await racing(MARATHON, rival);
      for (const key of ['ArrowLeft', 'Space', 'ArrowUp', 'Space']) {
        arcade.wait(705);
        arcade.tap(key);
      }
      arcade.run.resign();
      assert.equal(theirs(arcade) !== undefined, rival === undefined);
      await arcade.settle();
      ends.push([arcade.state, arcade.sent.flatMap(({ log }) => log ?? [])]);
    }
    assert.deepEqual(ends[0], ends[1]);
  });

  it('shows no board for another game’s file, a match, or a daily that is still to be played', async () => {
    const versus = { mode: 'versus', firstLevel: 1, strength: 1 };
    const today = dayOf(new Date((await racing(MARATHON)).browser.date()));
    for (const arcade of [
      await racing(MARATHON, undefined, 8),
      await racing(botReplay('tetris', 'versus-easy', versus, 7, { maxTicks: 60 })),
      await racing(dailyReplay('tetris', today, { maxTicks: 60 })),
    ]) {
      await arcade.pass(1);
      assert.deepEqual([arcade.showing, theirs(arcade)], ['playing', undefined]);
    }
  });
});
