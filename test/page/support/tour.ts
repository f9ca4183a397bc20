import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { CATALOG } from '../../../src/games/catalog';
import {
  assertAsleep,
  assertFits,
  assertLessonCoversNothing,
  button,
  phase,
  playButton,
} from '../../support/screen/game';
import type { Player } from './page';

/** Playwright's own click waits for frames, which a hundred clicks cannot afford. */
const presser = (frame: Frame, say: (english: string) => string) => (label: string) =>
  button(frame, say(label)).last().dispatchEvent('click');

const cardOf = (frame: Frame, title: string) =>
  frame.locator('.home-game', { has: frame.getByText(title, { exact: true }) });

/** Walks from the home screen through every game and page. `say` gives a label as the page has it. */
export async function tour(
  player: Player,
  audit: (screen: string) => Promise<unknown>,
  say = (english: string) => english,
) {
  const { frame } = player;
  const press = presser(frame, say);
  const visit = async (page: string, title: string) => {
    await press(page);
    await audit(`${title}, ${page}`);
    await press('Back');
  };

  await audit('home');
  for (const { title, id } of CATALOG) {
    await cardOf(frame, say(title)).click();
    await audit(`${title}, menu`);
    await assertAsleep(frame);
    await visit('Rules', title);
    if (id === 'memory' || id === 'tetris') await visit('Options', title);

    await playButton(frame).dispatchEvent('click');
    await phase(frame, 'playing');
    await assertLessonCoversNothing(frame);
    await player.press('ArrowLeft', 'Space');
    await assertFits(frame);
    await audit(`${title}, playing`);
    await player.press('Escape');
    await assertFits(frame);
    await assertAsleep(frame);
    if (id === 'tetris') await audit('paused');

    await press('End Run');
    if (id === 'tetris') await audit('a question');
    await press('End Run');
    await button(frame, say('Review')).waitFor();
    await audit(`${title}, over`);
    await assertFits(frame);
    if (id === 'tetris') await visit('New best', title);
    await press('Review');
    await frame.locator('.review').waitFor();
    await audit(`${title}, review`);
    await assertFits(frame);
    await press('Back');
    // An unsolved puzzle offers its solution instead.
    if (id !== 'one-touch' && id !== 'trace') {
      await press('Share');
      await audit(`${title}, sharing`);
      await assertFits(frame);
    }
    if (id === 'tetris') await press('Post to Team');
    await press('All games');
  }
  for (const page of ['History', 'Team Scores']) {
    await press(page);
    await frame.getByRole('tab', { name: say('Tetris'), exact: true }).dispatchEvent('click');
    await frame.locator('.scores tbody tr').waitFor();
    await audit(page);
    assert.ok(await frame.locator('.page').evaluate((shown) => shown.scrollWidth <= innerWidth), page);
    await press('Back');
  }

  await cardOf(frame, say('Custom Tetris')).click();
  await frame.getByRole('tab', { name: say('Puzzles') }).click();
  await audit('puzzles');
  await playButton(frame).click();
  await phase(frame, 'playing');
  await assertFits(frame);
  await frame.evaluate(
    (verdict) =>
      harness.showWork({ notices: [{ id: 1, kind: 'failed', name: 'deploy', verdict, canShow: false }] }),
    say('failed'),
  );
  await frame.getByRole('alertdialog', { name: /^deploy/ }).waitFor();
  await assertFits(frame);
  await audit('a notice');
}

/** Starts and ends at the home screen, and sees what can be chosen from each game's menu without playing. */
export async function tourOfMenus(
  player: Player,
  audit: (screen: string) => Promise<unknown>,
  say: (english: string) => string,
) {
  const { frame } = player;
  const press = presser(frame, say);
  for (const { title } of CATALOG) {
    await cardOf(frame, say(title)).click();
    for (const page of ['Best Scores', 'Options']) {
      await press(page);
      await audit(`${title}, ${page}`);
      await press('Back');
    }
    await press('Daily Challenge');
    await audit(`${title}, daily`);
    await player.open({ place: 'home' }, '.home');
  }
  await frame.locator('.home-game').first().click();
  await press('Learn');
  await audit('Learn');
  await player.open({ place: 'home' }, '.home');
}
