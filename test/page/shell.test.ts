import assert from 'node:assert/strict';
import { until } from '../../scripts/until';
import { assertFits, button, hud, phase, savedState, tableRows } from '../support/screen/game';
import { ghostIsDrawn } from '../support/screen/well';
import {
  assertFallsAsleep,
  endRun,
  passUntil,
  resume,
  settles,
  start,
  topOut,
  useGames,
} from './support/gameplay';
import { type Player, SIZES } from './support/page';

describe('the shell', () => {
  const newPlayer = useGames();
  let player: Player;
  beforeEach(async () => (player = await newPlayer()));

  /** A Marathon in play with some score. */
  async function playingTetris() {
    const frame = await start(player, 'tetris', 'Marathon');
    await player.press('Space');
    await until('a score', async () => (await hud(frame, 'score')) !== '0');
    return frame;
  }

  it('plays to the table with no mouse, asks for a name once, and lets any row be amended', async () => {
    const frame = await playingTetris();
    await topOut(player);
    await player.press('Space', 'Space');
    assert.equal(await frame.getByLabel('Name').inputValue(), '');
    await frame.getByText('New best').waitFor();
    const result = await frame.locator('.ending-result').innerText();

    await player.page.keyboard.type('Randy Hardy');
    await player.press('Enter');
    await settles(async () => (await player.settings()).playerName, 'Randy Hardy');
    await assertFallsAsleep(frame);
    await player.press('Shift+Tab', 'Shift+Tab', 'Enter');
    await button(frame, 'Randy Hardy').click();
    await frame.locator('input:focus').fill('Prim');
    await player.press('Enter');
    await frame.getByRole('cell', { name: 'Prim' }).waitFor();
    assert.deepEqual(
      (await tableRows(frame)).map((row) => row.slice(0, 4)),
      [['1', 'Prim', result]],
    );
    await assertFallsAsleep(frame);

    await playingTetris();
    await topOut(player);
    await player.press('Space');
    await phase(frame, 'playing');
    await topOut(player);
    await button(frame, 'Share').click();
    await button(frame, 'Randy Hardy').waitFor();
    await player.press('r');
    await phase(frame, 'playing');
  });

  it('fits the side bar, pauses when it loses the focus, lets go of held keys, and sleeps', async () => {
    await player.page.setViewportSize(SIZES.sideBar);
    const frame = await playingTetris();
    await player.press('ArrowLeft', 'x', 'z', 'c');
    await assertFits(frame);
    await player.page.keyboard.down('ArrowDown');
    await frame.evaluate(() => dispatchEvent(new Event('blur')));
    await phase(frame, 'paused');
    await assertFallsAsleep(frame);
    assert.equal(await frame.locator('canvas').first().isVisible(), false);

    // A soft drop that had stuck would score as the piece fell.
    const score = await hud(frame, 'score');
    const { ticks } = await savedState(frame);
    await resume(frame);
    await passUntil(frame, 'a save', async () => (await savedState(frame)).ticks > ticks + 30);
    assert.equal(await hud(frame, 'score'), score);
  });

  it('applies settings mid-game, falls back from nonsense, and writes them from Options and keys', async () => {
    const frame = await playingTetris();
    const score = await hud(frame, 'score');
    await player.changeSettings({
      'keys.tetris': { hold: 'KeyJ' },
      'tetris.ghost': false,
      'tetris.das': 100,
      mute: false,
    });
    await frame.getByRole('switch', { name: 'Sound', checked: true }).waitFor();
    await player.press('j');
    const { handling } = await passUntil(frame, 'a held piece', async () => {
      const state = await savedState(frame);
      return state.held !== null && state;
    });
    assert.deepEqual([handling['dasTicks'], await hud(frame, 'score')], [6, score]);
    await until('the ghost to go', async () => !(await ghostIsDrawn(frame)));

    await player.changeSettings({ 'tetris.das': 'fast' });
    await passUntil(frame, 'the default', async () => (await savedState(frame)).handling['dasTicks'] === 10);

    await player.press('m', 'g', 'Escape');
    await button(frame, 'Options').click();
    await frame.getByText('More sound options').click();
    await frame.getByLabel('Sound effects').uncheck();
    for (const typed of ['600', '90']) {
      await frame.getByRole('spinbutton', { name: '(DAS)' }).selectText();
      await player.page.keyboard.type(typed);
      await player.press('Enter');
      if (typed === '600') await frame.getByText('Enter an integer from 17 to 500. Keeping 167.').waitFor();
    }
    await frame.getByRole('button', { name: 'Hard drop' }).click();
    await player.press('k');
    await settles(() => player.settings(), {
      'keys.tetris': { hold: ['KeyJ'], hardDrop: ['KeyK'] },
      'tetris.ghost': true,
      'tetris.das': 90,
      mute: true,
      sound: false,
    });
    await button(frame, 'Reset Keys').first().click();
    await settles(async () => 'keys.tetris' in (await player.settings()), false);

    await player.press('Escape');
    await frame.locator('button:focus', { hasText: 'Options' }).waitFor();
  });

  it('asks before it replaces a run, keeps one for each mode, and scores a run that is ended early', async () => {
    const frame = await playingTetris();
    await player.press('p');
    const score = await hud(frame, 'score');
    await button(frame, 'Menu').click();
    await button(frame, 'Restart').click();
    await frame.getByRole('alertdialog', { name: 'Restart this game?' }).waitFor();
    await player.press('Escape');
    for (const straying of ['Classic', 'Ultra']) {
      await frame.getByRole('radio', { name: straying }).click();
      await player.open({ place: 'game', game: 'tetris', mode: 'sprint' });
      await frame.getByRole('radio', { name: 'Sprint', checked: true }).waitFor();
    }
    await frame.getByRole('radio', { name: 'Sprint' }).dblclick();
    await phase(frame, 'playing');

    await player.open({ place: 'game', game: 'tetris', mode: 'marathon' });
    await frame.getByText('Tetris · Marathon').waitFor();
    await endRun(frame);
    assert.equal(await frame.locator('.ending-result').innerText(), score);
  });
});
