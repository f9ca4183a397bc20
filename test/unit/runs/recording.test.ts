import assert from 'node:assert/strict';
import { Dice, seeded } from '../../../src/contract/random';
import { GAME_IDS, gameCalled } from '../../../src/games/catalogue';
import { tetris } from '../../../src/games/tetris/game';
import { angleOf, FULL_TURN, power, sineOf } from '../../../src/primitives/exact-math';
import { range } from '../../../src/primitives/lists';
import { stateOf } from '../../../src/runs/checkpoint';
import { appended, EMPTY_LOG, unpacked } from '../../../src/runs/log';
import { replay } from '../../../src/runs/run';
import { checkpointOf, extended, recordingOf } from '../../../src/runs/saved-run';
import workspace from '../../fixtures/stored/profile-1/workspace-state.json';
import { TestArcade } from '../../support/arcade';
import { Machine } from '../../support/machine';
import { playedAtRandom } from '../../support/random-actions';

const plain = (value) => JSON.parse(JSON.stringify(value));

describe('a recording', () => {
  for (const game of GAME_IDS) {
    it(`of ${game} replays to the state that was played, through pauses, reloads and changed settings`, async () => {
      for (const seed of range(6)) {
        const arcade = await playedAtRandom(game, seed);
        const stored = arcade.sent
          .filter(({ type }) => type === 'save')
          .reduce((held, save) => extended(held, save), undefined);
        const replayed = replay(gameCalled(game).rules, recordingOf(plain(stored)));
        assert.ok(stored.recorded.log.steps.length > 20);
        assert.deepEqual(plain(replayed), plain(arcade.run.state.value), `seed ${seed}`);
      }
    });
  }

  it('is whole in storage while its run is paused', async () => {
    const arcade = await TestArcade.playing();
    for (const key of ['ArrowLeft', 'Space', 'KeyX', 'Space']) {
      arcade.run.resume();
      arcade.tap(key);
      arcade.wait(1500);
      await arcade.reload();
    }
    const [saved] = arcade.window.runs.list();
    assert.ok(saved.state.score > 0);
    assert.deepEqual(plain(replay(tetris, recordingOf(saved))), plain(stateOf(tetris, saved)));
  });

  it('writes each different action once', () => {
    const actions = [3, 3, 10].map((tick, index) => ({
      tick,
      action: { type: index === 1 ? 'redo' : 'undo' },
    }));
    const log = appended(appended(EMPTY_LOG, actions.slice(0, 2)), actions.slice(2));
    assert.deepEqual(log, { actions: [{ type: 'undo' }, { type: 'redo' }], steps: [3, 0, 0, 1, 7, 0] });
    assert.deepEqual(unpacked(log), actions);
  });

  it('ends when the rules change under a paused run, which goes on', async () => {
    const arcade = await TestArcade.playing();
    const [held] = arcade.window.runs.list();
    const save = { checkpoint: checkpointOf(held), after: held.savedAt, log: [] };
    assert.notEqual(recordingOf(extended(held, save)), undefined);
    assert.equal(
      recordingOf(extended({ ...held, recorded: { ...held.recorded, rulesVersion: 0 } }, save)),
      undefined,
    );
  });

  it('is missing from a run that version 1 paused, which still resumes and scores', async () => {
    const machine = new Machine();
    const [key, old] = Object.entries(workspace).find(([, run]) => run.plan?.mode === 'marathon');
    machine.workspaceState.values.set(key, old);
    const arcade = await TestArcade.at({ place: 'game', game: 'tetris' }, machine);
    arcade.run.resume();
    arcade.tap('Space', 'KeyP');
    await arcade.settle();
    assert.equal(recordingOf(arcade.window.runs.list()[0]), undefined);
    arcade.run.resign();
    await arcade.settle();
    assert.ok(arcade.scores.tables['tetris/marathon'].entries[0].score > old.state.score);
    assert.deepEqual([machine.workspaceState.keys(), machine.runFiles.files.size], [[], 0]);
  });
});

describe('arithmetic that every engine rounds alike', () => {
  it('agrees with the engine’s own to within rounding', () => {
    const dice = new Dice(seeded(1));
    for (const [x, y] of range(500).map(() => [dice.between(-40, 40) / 7, dice.between(-40, 40) / 7])) {
      assert.ok(Math.abs(sineOf(x) - Math.sin(x * FULL_TURN)) < 1e-13);
      assert.ok(Math.abs(angleOf(x, y) - ((Math.atan2(y, x) + FULL_TURN) % FULL_TURN)) < 1e-12, `${x} ${y}`);
    }
    assert.equal(power(3, 4), 81);
  });
});
