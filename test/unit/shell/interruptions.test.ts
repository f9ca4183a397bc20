import assert from 'node:assert/strict';
import { NOTHING_SHOWN } from '../../../src/waiting/shown';
import { TestArcade } from '../../support/arcade';

const notice = (id, kind) => ({ id, kind, name: 'make', verdict: kind, canShow: true });
const tell = (arcade, ...notices) =>
  arcade.tell({ type: 'update', shared: { work: { ...NOTHING_SHOWN, notices } } });
const listed = (arcade) => arcade.shell.interruptions.notices.value.map(({ id }) => id);

async function playingWith(whenWorkSucceeds: string) {
  const arcade = await TestArcade.playing();
  await arcade.changeSettings({ whenWorkSucceeds });
  await tell(arcade, notice(1, 'succeeded'));
  return arcade;
}

describe('a notice', () => {
  it('pauses a game, and to play on answers it though the host lists it once more', async () => {
    const arcade = await playingWith('pause');
    assert.deepEqual([arcade.showing, listed(arcade)], ['paused', [1]]);
    arcade.run.resume();
    await tell(arcade, notice(1, 'succeeded'));
    assert.deepEqual(
      [arcade.showing, listed(arcade), arcade.sent.filter(({ type }) => type === 'dismiss').length],
      ['playing', [], 1],
    );
  });

  it('of an agent that has stopped waits a moment for its reason, for someone who lets successes pass', async () => {
    for (const [reason, showing] of [
      ['succeeded', 'playing'],
      ['ready', 'paused'],
    ]) {
      const arcade = await playingWith('banner');
      await tell(arcade, notice(2, 'ready'));
      await tell(arcade, notice(2, reason));
      arcade.wait(800);
      assert.equal(arcade.showing, showing);
    }
  });

  it('of a success can wait for the next natural point', async () => {
    const arcade = await playingWith('naturalPoint');
    arcade.tap('ArrowLeft');
    arcade.wait(100);
    const before = arcade.showing;
    arcade.tap('Space');
    arcade.wait(1);
    assert.deepEqual([before, arcade.showing], ['playing', 'paused']);
  });

  it('of a success can be a banner that passes, but a failure always pauses', async () => {
    const arcade = await playingWith('banner');
    await arcade.pass(7);
    assert.deepEqual([arcade.showing, listed(arcade)], ['playing', []]);
    await tell(arcade, notice(2, 'failed'));
    assert.equal(arcade.showing, 'paused');
  });
});
