import assert from 'node:assert/strict';
import { saveOf } from '../../scripts/editor/staging';
import { settles, until } from '../../scripts/until';
import { engine } from '../../src/games/blocks/game';
import { scoresIn } from '../support/old-backups';
import { button, hud, playButton, savedState } from '../support/screen/game';
import { type Player, usePage } from './support/page';
import { loseTetris, startTetris } from './support/runs';

const MARKUP = '<img src=x onerror=alert(1)> $(zap) [x](command:quit)';

/** Takes the errors that a test has caused on purpose, once there are so many. */
async function logged(player: Player, count: number) {
  await until('the log', () => player.errors.length >= count);
  return player.errors.splice(0);
}

describe('stored data', () => {
  const newPlayer = usePage();

  it('loses at most two seconds when the page is closed in play, and nothing after game over', async () => {
    const player = await newPlayer();
    let frame = await player.play('tetris');
    const score = await startTetris(frame);
    const { ticks } = await savedState(frame);
    const later = await until('a save made unasked', async () => {
      const state = await savedState(frame);
      return state.ticks > ticks && state;
    });
    assert.ok(later.ticks - ticks <= 120);
    await player.page.close();

    frame = await player.visit();
    await player.play('tetris', '[data-phase="paused"]');
    assert.equal(await hud(frame, 'score'), score);
    await button(frame, 'Resume').click();
    const final = Number(await loseTetris(frame));
    await player.page.close();

    await player.visit();
    await settles(
      async () => scoresIn(await player.stored()).tables['tetris/marathon']?.entries[0].score,
      final,
    );
  });

  it('ignores malformed messages, and logs them', async () => {
    const player = await newPlayer();
    const frame = await player.play('tetris');
    const all = async () => ({
      scores: scoresIn(await player.stored()),
      settings: await player.settings(),
      paused: await frame.evaluate(() => harness.arcade.runs.paused),
      commandsRun: await frame.evaluate(() => harness.commandsRun),
    });
    const before = await all();
    const sound = saveOf({ game: 'tetris', state: engine.start({ mode: 'sprint', firstLevel: 1 }, 1) }, 'y');
    const plan = { game: 'tetris', mode: 'sprint', setup: {}, table: 'tetris/sprint' };
    const checkpoint = { id: 'x', startedAt: 0, savedAt: 0, ticks: 0, state: {}, plan };
    const messages = [
      null,
      { type: 'unknown' },
      { type: 'save', serial: 0, point: 'over', log: [], checkpoint },
      { ...sound, log: [{ tick: 0, action: { type: 'cheat' } }] },
      { type: 'setting', serial: 0, key: 'volume', value: 'loud' },
      { type: 'command', name: 'quit' },
    ];
    await frame.evaluate((each) => each.forEach(probe.post), messages);
    for (const line of await logged(player, messages.length)) assert.match(line, /^A malformed message/);
    assert.deepEqual(await all(), before);
  });

  it('shows a way out of a view that throws, and logs why', async () => {
    const player = await newPlayer();
    const frame = await player.play('tetris');
    await frame.evaluate(() => {
      HTMLCanvasElement.prototype.getContext = () => {
        throw new Error('No canvas today');
      };
    });
    await playButton(frame).click();
    await frame.getByRole('alertdialog', { name: 'Something went wrong' }).waitFor();
    await button(frame, 'Discard Paused Game').click();
    await frame.getByRole('heading', { name: 'Break Arcade' }).waitFor();
    for (const line of await logged(player, 1)) assert.match(line, /No canvas today/);
  });

  it('shows a name full of markup as just that text', async () => {
    const pack = `<arcade><tetris name="${MARKUP.replace('<', '&lt;')}"><level/></tetris></arcade>`;
    const player = await newPlayer({ packs: { 'odd.arcade.xml': pack } });
    const frame = await player.play('custom-tetris');
    await frame.getByRole('radio', { name: MARKUP }).dblclick();
    await loseTetris(frame);
    await frame.getByRole('textbox', { name: 'Name' }).fill('<img src=x>');
    await player.press('Enter');
    await player.open({ place: 'scores', game: 'custom-tetris' }, '.page');
    await frame.getByRole('cell', { name: '<img src=x>' }).waitFor();
    await frame.locator('.page').getByText(MARKUP).first().waitFor();
    assert.equal(await frame.locator('img').count(), 0);
  });
});
