import assert from 'node:assert/strict';
import { dailySeed } from '../../../src/sharing/codes';
import { TestArcade } from '../../support/arcade';

const rows = (arcade) => arcade.scores.tables['tetris/marathon']?.entries.length ?? 0;
const DAY_MS = 86_400_000;

async function daily(game = 'tetris') {
  const arcade = await TestArcade.at({ place: 'daily', game });
  const { view, plan } = arcade.navigation.screen.value;
  return { arcade, start: () => (arcade.navigation.playPlan(view, plan), arcade.settle()) };
}

describe('restarting', () => {
  it('is at once in play, and a false start leaves no row', async () => {
    const arcade = await TestArcade.playing();
    const { run } = arcade;
    arcade.tap('Space', 'KeyR');
    await arcade.settle();
    assert.deepEqual([arcade.run === run, arcade.showing, rows(arcade)], [false, 'playing', 0]);
  });

  it('is at once at an ending, when the name is known', async () => {
    const arcade = await TestArcade.playing();
    await arcade.changeSettings({ playerName: 'Ada' });
    while (arcade.showing === 'playing') arcade.tap('Space');
    arcade.tap('KeyR');
    await arcade.settle();
    assert.deepEqual(
      [arcade.showing, arcade.scores.tables['tetris/marathon'].entries[0].name],
      ['playing', 'Ada'],
    );
  });

  it('asks about a run that is over a minute old, and takes R again for yes but no word that holds it twice', async () => {
    const arcade = await TestArcade.playing();
    const { run } = arcade;
    arcade.tap('Space');
    await arcade.pass(61);
    arcade.tap('KeyR', 'KeyE', 'KeyT', 'KeyU', 'KeyR', 'KeyN');
    assert.deepEqual([arcade.run === run, arcade.showing], [true, 'paused']);
    arcade.tap('KeyR', 'KeyR');
    await arcade.settle();
    assert.deepEqual([arcade.run === run, rows(arcade)], [false, 1]);
  });

  it('asks about any paused run, so a word that is typed into it neither ends it nor reaches the game’s switches', async () => {
    const arcade = await TestArcade.playing();
    const { run } = arcade;
    arcade.tap('Space', 'KeyP');
    await arcade.pass(2);
    arcade.tap(...Array.from('STRING', (letter) => `Key${letter}`));
    assert.deepEqual(
      [arcade.run === run, arcade.showing, arcade.sent.filter(({ type }) => type === 'setting')],
      [true, 'paused', []],
    );
  });

  it('starts a race with a count that no key cuts short, and in which a direction charges', async () => {
    const arcade = await TestArcade.playing('tetris', 'sprint');
    const { x } = arcade.state.pieces[0];
    arcade.tap('Space');
    arcade.down('ArrowLeft');
    arcade.wait(800);
    assert.deepEqual([arcade.state.ticks, arcade.state.well.rows], [0, []]);
    arcade.wait(60);
    assert.ok(arcade.state.ticks < 10 && arcade.state.pieces[0].x <= x - 2);
  });
});

describe('the daily challenge', () => {
  it('is known from its start, and asks before a restart uses it up', async () => {
    const { arcade, start } = await daily();
    await start();
    const status = () => arcade.scores.dailies.tetris.attempts.map((attempt) => attempt.status);
    arcade.tap('KeyR');
    assert.deepEqual([status(), arcade.navigation.question.value.isRestart], [['begun'], true]);
    arcade.tap('KeyR');
    await arcade.settle();
    arcade.tap('KeyR');
    assert.deepEqual([status(), arcade.navigation.question.value], [['ended'], undefined]);
  });

  it('is today’s, though its menu was opened before midnight', async () => {
    const { arcade, start } = await daily();
    arcade.wait(DAY_MS);
    await start();
    assert.deepEqual(arcade.run.header.plan.challenge, {
      seed: dailySeed('tetris', '2026-12-02'),
      mode: 'sprint',
      day: '2026-12-02',
    });
  });

  it('counts a run that was begun a day early, from a shared seed', async () => {
    const arcade = await TestArcade.at({
      place: 'challenge',
      game: 'memory',
      seed: dailySeed('memory', '2026-12-02'),
    });
    const { view, plan } = arcade.navigation.screen.value;
    arcade.navigation.playPlan(view, plan);
    arcade.navigation.leaveRun();
    arcade.wait(DAY_MS);
    await arcade.reload({ place: 'game', game: 'memory' });
    arcade.run.resign();
    await arcade.settle();
    assert.deepEqual(
      arcade.scores.dailies.memory.attempts.map(({ day }) => day),
      ['2026-12-02'],
    );
  });
});
