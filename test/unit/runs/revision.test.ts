import assert from 'node:assert/strict';
import { tetrisReplay } from '../../../scripts/bots/recordings';
import { checkInSlices } from '../../../src/arcade/storage/replay-check';
import { revisionOf } from '../../../src/contract/game';
import { tetrisDescriptor } from '../../../src/games/tetris/descriptor';
import { tetris } from '../../../src/games/tetris/game';
import { codeOf, findModeSetup, modeSetups } from '../../../src/sharing/codes';
import { recordingIn } from '../../../src/sharing/replay-file';
import { TestArcade } from '../../support/arcade';

const RELEASED = { ...tetris };
const ultra = () => tetrisReplay('ultra', 1, { maxTicks: 600 });

/** From the second revision on, each key is worth a point. */
function changeARule() {
  tetris.revisionFor = () => 2;
  tetris.act = (state, action) =>
    RELEASED.act(revisionOf(state.setup) < 2 ? state : { ...state, score: state.score + 1 }, action);
}

describe('a rule that is changed under a new revision', () => {
  afterEach(() => Object.assign(tetris, RELEASED));

  it('leaves a replay of the old one as it was', async () => {
    const old = ultra();
    changeARule();
    const played = ultra();
    assert.deepEqual(
      [old.rulesVersion, played.rulesVersion, played.result.score > old.result.score],
      [1, 2, true],
    );
    for (const replay of [old, played])
      assert.deepEqual((await checkInSlices(replay)).outcome.result, replay.result);
    assert.match((await checkInSlices({ ...old, rulesVersion: 2 })).refusal, /but its moves produce/);
  });

  it('leaves the mode and its code as they were', () => {
    changeARule();
    const replay = ultra();
    assert.deepEqual(
      [
        findModeSetup(replay.setup, modeSetups(tetrisDescriptor, [])).name,
        codeOf(tetrisDescriptor, recordingIn(replay), []).mode,
      ],
      ['ultra', 'ultra'],
    );
  });

  it('lets a paused run go on under the old one, and starts the next under the new', async () => {
    const arcade = await TestArcade.playing();
    arcade.tap('Space', 'KeyP');
    changeARule();
    await arcade.reload();
    const revisions = [];
    for (const start of [() => arcade.run.resume(), () => arcade.launcher.restart(arcade.run)]) {
      start();
      arcade.tap('Space');
      arcade.run.resign();
      await arcade.settle();
      const replay = await arcade.window.replays.read(arcade.run.header.id);
      assert.equal((await checkInSlices(replay)).refusal, undefined);
      revisions.push(replay.rulesVersion);
    }
    assert.deepEqual(revisions, [1, 2]);
  });

  it('is refused by a release that does not have it', async () => {
    changeARule();
    const replay = ultra();
    Object.assign(tetris, RELEASED, { revision: 1 });
    assert.match((await checkInSlices(replay)).refusal, /newer version/);
  });
});
