import assert from 'node:assert/strict';
import { botReplay } from '../../../scripts/bots/golden';
import { checkInSlices } from '../../../src/arcade/storage/replay-check';
import { traceDescriptor } from '../../../src/games/trace/descriptor';
import { trace } from '../../../src/games/trace/game';
import { generate } from '../../../src/games/trace/generator';
import { codeOf, dailyCode, setupOf } from '../../../src/sharing/codes';
import { checksumOf, replayText } from '../../../src/sharing/replay-file';
import { teamEntryOf, teamFileName } from '../../../src/team/entry';
import { TestArcade } from '../../support/arcade';
import { FakeTeamFolder } from '../../support/team-folders';
import { player, start, teamOf } from '../team/players';

const DAY = '2027-01-01';
const { deal } = trace;

/** Returns the seeds that are dealt from now on. Each step of a deal takes this long. */
function watchDeals(arcade: TestArcade, milliseconds = 0) {
  const seeds = [];
  trace.deal = function* (setup, seed) {
    seeds.push(seed);
    arcade.browser.time += milliseconds;
    yield;
    return yield* deal(setup, seed);
  };
  return seeds;
}

describe('what a seed deals', () => {
  afterEach(() => (trace.deal = deal));

  it('is generated once, and kept by the run’s saves and its replay, but is no part of its code', async () => {
    const arcade = await TestArcade.at({ place: 'menu', game: 'trace' });
    const seeds = watchDeals(arcade);
    await arcade.start('easy');
    arcade.tap('KeyP');
    await arcade.reload();
    arcade.run.resume();
    arcade.run.resign();
    await arcade.settle();
    const replay = await arcade.window.replays.read(arcade.run.header.id);
    assert.equal((await checkInSlices(replay)).refusal, undefined);
    assert.deepEqual(
      [seeds, replay.setup.dealt, codeOf(traceDescriptor, replay, []).mode],
      [[replay.seed], generate(5, 1, replay.seed), 'easy'],
    );
  });

  it('is dealt anew by a restart', async () => {
    const arcade = await TestArcade.playing('trace', 'easy');
    const first = arcade.state.puzzle;
    arcade.launcher.restart(arcade.run);
    assert.notDeepEqual(arcade.state.puzzle, first);
    assert.deepEqual(arcade.state.puzzle, generate(5, 1, arcade.run.header.seed));
  });

  it('is not generated again for a second try at a challenge', async () => {
    const arcade = await TestArcade.at({ place: 'home' });
    const seeds = watchDeals(arcade);
    await start(arcade, { place: 'challenge', game: 'trace', mode: 'easy', seed: 3401 });
    arcade.launcher.restart(arcade.run);
    assert.deepEqual([seeds, arcade.state.puzzle], [[3401], generate(5, 1, 3401)]);
  });

  for (const [meanwhile, act, showing] of [
    ['waits', () => undefined, 'playing'],
    ['looks away', (arcade) => arcade.shell.setFocused(false), 'menu'],
    ['goes home', (arcade) => arcade.navigation.show({ name: 'home' }), 'home'],
  ]) {
    it(`is generated between frames, and leads to ${showing} if the player ${meanwhile}`, async () => {
      const arcade = await TestArcade.at({ place: 'menu', game: 'trace' });
      watchDeals(arcade, 50);
      await arcade.start('easy');
      assert.equal(arcade.showing, 'menu');
      act(arcade);
      await arcade.pass(1);
      assert.equal(arcade.showing, showing);
    });
  }

  it('must be a team file’s puzzle for it to rank, though another can still be watched', async () => {
    const code = dailyCode(traceDescriptor, DAY);
    const dailyOf = (player, seed) => {
      const played = botReplay('trace', 'daily', setupOf(traceDescriptor, code, []), seed);
      const replay = { ...played, seed: code.seed, day: DAY, at: Date.parse(`${DAY}T12:00Z`), player };
      return { ...replay, checksum: checksumOf(replay) };
    };
    const replays = [dailyOf('Ada', code.seed), dailyOf('Bo', 1)];
    const drive = new FakeTeamFolder();
    for (const replay of replays) {
      assert.equal((await checkInSlices(replay)).refusal, undefined);
      drive.files.set(teamFileName(teamEntryOf('', '', replay, [])), replayText(replay));
    }
    const arcade = await player('Cy', drive);
    const { entries, refusals } = await teamOf(arcade, DAY);
    assert.deepEqual(
      entries.map(({ player, day }) => [player, day]),
      [['Ada', DAY]],
    );
    assert.match(JSON.stringify(refusals), /puzzle in bo-.* doesn’t match its seed/);
  });
});
