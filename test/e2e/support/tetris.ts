import type { Frame } from 'playwright-core';
import type { Workbench } from '../../../scripts/editor/workbench';
import { boxReady, button, hud, phase } from './game';
import { until } from './editor';

/** A Marathon in play with some score, whatever the arcade was showing. */
export async function playingTetris(window: Workbench, command = 'Play Tetris') {
  const frame = await window.open(
    command,
    '[data-game="tetris"]:not([data-phase="playing"], [data-phase="over"])',
  );
  const paused = await frame.locator('[data-phase="paused"]').count();
  await (paused ? boxReady(frame) : frame.locator('.menu :focus').waitFor());
  await window.press(paused ? 'r' : 'Enter');
  await phase(frame, 'playing');
  await window.press('Space');
  await until('a score', async () => (await hud(frame, 'score')) !== '0');
  return frame;
}

/** Drops pieces in the middle until the game is over. */
export async function topOut(window: Workbench, frame: Frame) {
  await until('game over', async () => {
    await window.press('Space', 'Space', 'Space');
    return button(frame, 'Play Again').count();
  });
}
