import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import type { Frame } from 'playwright-core';
import { type ThemeKind } from '../../scripts/editor/workbench';
import { CATALOGUE } from '../../src/games/catalogue';
import { SIGNALS_FOLDER } from '../../src/waiting/signals';
import { useEditor } from './support/editor';
import { assertAsleep, assertFits, axeFindings, button, phase, playButton } from './support/game';

/** Each theme kind meets one size; what axe-core judges, beyond colour, is the same in all. */
const PLACES: { name: string; theme: ThemeKind; open: (window) => Promise<Frame> }[] = [
  { name: 'a full editor', theme: 'dark', open: (window) => window.open('Show All Games', '.home') },
  {
    name: 'the side bar',
    theme: 'light',
    async open(window) {
      await window.execute('breakArcade.quickBreak');
      return window.webview('.home', 'view');
    },
  },
  {
    name: 'a side bar of 174 px',
    theme: 'high-contrast',
    async open(window) {
      await window.open('Quick Break', '.home');
      await window.dragSideBarTo(174);
      const frame = await window.webview('.home', 'view');
      await frame.waitForFunction(() => innerWidth === 174);
      return frame;
    },
  },
  {
    name: 'a panel of 1000×250',
    theme: 'high-contrast-light',
    async open(window) {
      await window.open('Quick Break', '.home');
      return window.moveViewToPanel(1000, 250);
    },
  },
];

describe('every screen', () => {
  const editor = useEditor({ settings: { 'breakArcade.playerName': 'A name of some length' } });

  for (const { name, theme, open } of PLACES) {
    it(`fits ${name}, sleeps when idle, and passes axe-core in the ${theme} theme`, async function () {
      this.timeout(180_000);
      const { window } = editor;
      const frame: Frame = await open(window);
      await window.setTheme(theme);
      const findings: string[] = [];
      const audit = async (screen: string) =>
        findings.push(...(await axeFindings(frame)).map((found) => `${screen}: ${found}`));
      // Playwright's own click waits for frames, which a hundred clicks cannot afford.
      const press = (label: string) => button(frame, label).last().dispatchEvent('click');
      const visit = async (page: string, title: string) => {
        await press(page);
        await audit(`${title}, ${page}`);
        await press('Back');
      };

      await audit('home');
      for (const { title, id } of CATALOGUE) {
        await frame.locator('.home-game', { has: frame.getByText(title, { exact: true }) }).click();
        await audit(`${title}, menu`);
        await assertAsleep(frame);
        await visit('Rules', title);
        if (id === 'memory') await visit('Options', title);

        await playButton(frame).dispatchEvent('click');
        await phase(frame, 'playing');
        await window.press('ArrowLeft', 'Space');
        await assertFits(frame);
        await audit(`${title}, playing`);
        await window.press('Escape');
        await assertFits(frame);
        await assertAsleep(frame);
        if (id === 'tetris') await audit('paused');

        await press('End Run');
        if (id === 'tetris') await audit('a question');
        await press('End Run');
        await button(frame, 'Watch').waitFor();
        await audit(`${title}, over`);
        await assertFits(frame);
        if (id === 'tetris') await visit('New best', title);
        await press('Watch');
        await phase(frame, 'replay');
        await audit(`${title}, replay`);
        await assertFits(frame);
        await press('Review');
        await frame.locator('.review').waitFor();
        await audit(`${title}, review`);
        await assertFits(frame);
        await press('Back');
        await press('Share');
        await audit(`${title}, sharing`);
        await assertFits(frame);
        if (id === 'tetris') await press('Post to Team');
        await press('All games');
      }
      for (const page of ['History', 'Team Scores']) {
        await press(page);
        await frame.getByRole('tab', { name: 'Tetris', exact: true }).dispatchEvent('click');
        await frame.locator('.scores tbody tr').waitFor();
        await audit(page);
        assert.ok(await frame.locator('.page').evaluate((shown) => shown.scrollWidth <= innerWidth), page);
        await press('Back');
      }

      await frame.locator('.home-game', { hasText: 'Custom Tetris' }).click();
      await frame.getByRole('tab', { name: 'Puzzles' }).click();
      await audit('puzzles');
      await playButton(frame).click();
      await phase(frame, 'playing');
      await assertFits(frame);
      fs.mkdirSync(path.join(window.folder, SIGNALS_FOLDER), { recursive: true });
      fs.writeFileSync(path.join(window.folder, SIGNALS_FOLDER, 'deploy'), 'failed');
      await frame.getByRole('alertdialog', { name: 'deploy failed' }).waitFor();
      await assertFits(frame);
      await audit('a notice');
      assert.deepEqual(findings, []);
    });
  }
});
