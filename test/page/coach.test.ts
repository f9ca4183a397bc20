import assert from 'node:assert/strict';
import { assertFits, axeFindings, boxReady, button, hud, phase } from '../support/screen/game';
import { ending, passUntil, topOut, useGames } from './support/gameplay';
import { type Player, SIZES } from './support/page';

describe('the coach, at the width of the side bar', () => {
  const newPlayer = useGames({ size: SIZES.sideBar, settings: { playerName: 'Ada' } });
  let player: Player;
  beforeEach(async () => (player = await newPlayer()));

  /** Tab until that button has the focus, and then Enter. */
  async function byKeys(frame, name: string) {
    const focused = () => frame.evaluate(() => document.activeElement.textContent);
    await button(frame, name).waitFor();
    for (let tabs = 0; tabs < 12 && (await focused()) !== name; tabs++) await player.press('Tab');
    assert.equal(await focused(), name);
    await player.press('Enter');
  }

  it('reviews a run, plays on from a mistake and keeps it as a puzzle, all by keyboard', async () => {
    const frame = await player.open(
      { place: 'challenge', game: 'tetris', mode: 'marathon', seed: 1 },
      '.menu :focus',
    );
    await player.press('Enter');
    await phase(frame, 'playing');
    await topOut(player);
    const { runs } = await player.stored();
    await byKeys(frame, 'Review');
    await frame.locator('.review[aria-busy="false"]').waitFor();
    await player.press('ArrowRight');
    await frame.locator('.tetris-outlines').waitFor();
    await player.press('ArrowRight');
    await frame.getByText('2 of 8').waitFor();
    await assertFits(frame);
    assert.deepEqual(await axeFindings(frame), []);
    const score = await frame.locator('.replay [data-hud="score"]').textContent();

    await byKeys(frame, 'Save as Puzzle');
    await frame.getByText('Saved as “Moment”').waitFor();
    await player.press('ArrowLeft');
    await frame.getByText('1 of 8').waitFor();
    await player.press('ArrowRight');
    await button(frame, 'Play Puzzle').waitFor();
    await player.press('Shift+Tab', 'Enter');
    await phase(frame, 'playing');
    assert.equal(await hud(frame, 'score'), score);
    await topOut(player);
    await byKeys(frame, 'Back to Replay');
    await frame.locator('.review[aria-busy="false"]').getByText('2 of 8').waitFor();
    assert.equal(await frame.locator('.replay [data-hud="score"]').textContent(), score);
    assert.deepEqual((await player.stored()).runs, runs);
  });

  it('leads from Learn, through a failure and its solution, to a T-spin that is marked as helped', async () => {
    const frame = await player.play('tetris', ' :focus');
    await byKeys(frame, 'Learn');
    await frame.getByRole('radio', { name: /^The basics/ }).waitFor();
    assert.deepEqual(await axeFindings(frame), []);
    await player.press('End', 'ArrowUp', 'Enter');
    await frame.getByText('Tetris · First Spin').waitFor();
    await player.press('Space');
    await ending(frame);
    await boxReady(frame);
    await assertFits(frame);
    await byKeys(frame, 'Show Solution');
    await frame.locator('.replay').waitFor();
    await passUntil(frame, 'the line', () =>
      frame.locator('.replay [data-hud="lines"]', { hasText: '1' }).count(),
    );
    await assertFits(frame);
    await byKeys(frame, 'Try Again');
    await phase(frame, 'playing');
    await player.press('x', 'ArrowLeft', ...Array(12).fill('ArrowDown'), 'x', 'Space');
    await frame.getByText('marked as solved with help').waitFor();
    await ending(frame);
    await boxReady(frame);
    await player.press('Enter');
    await frame.getByText('Tetris · Double').waitFor();
  });

  it('tells a mouse that the finesse drill needs keys, and lets it skip', async () => {
    const frame = await player.play('tetris', ' :focus');
    await button(frame, 'Learn').click();
    await frame.getByRole('radio', { name: /^Finesse/ }).dblclick();
    await frame.getByText('This drill requires a keyboard').waitFor();
    await button(frame, 'Skip Exercise').click();
    await frame.getByText('Tetris · The Well').waitFor();
  });
});
