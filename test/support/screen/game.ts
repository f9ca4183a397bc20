import assert from 'node:assert/strict';
import fs from 'node:fs';
import type { Frame } from 'playwright-core';
import { restlessness } from '../../../scripts/browser/probe';
import type { Workbench } from '../../../scripts/editor/workbench';
import { until } from '../../../scripts/until';

export const phase = (frame: Frame, name: 'ready' | 'playing' | 'paused' | 'over' | 'replay') =>
  frame.locator(`[data-phase="${name}"]`).waitFor();

export const hud = async (frame: Frame, name: string) =>
  (await frame.locator(`[data-hud="${name}"]`).first().textContent()) ?? '';

export const button = (frame: Frame, name: string) => frame.getByRole('button', { name, exact: true });

/** The main button of a start menu, which is named for the chosen mode. */
export const playButton = (frame: Frame) => frame.locator('main:not([aria-busy]) .menu .primary');

/** What a screen reader was last told. */
export const announced = async (frame: Frame) =>
  (await frame.locator('main > [role=status]').textContent()) ?? '';

/** What a screen reader is told in answer to something that the player does. */
export async function announcedAfter(frame: Frame, act: () => Promise<unknown>) {
  const before = await announced(frame);
  await act();
  return until('an announcement', async () => {
    const words = await announced(frame);
    return words !== before && words;
  });
}

/** A box over the game takes the focus, and keys, only once nothing is being hammered. */
export const boxReady = (frame: Frame) => frame.locator('.box :focus').waitFor();

/** R asks about a paused game, with the focus on Cancel. */
export const restartByKeys = (window: Workbench) => window.press('r', 'ArrowLeft', 'Enter');

/** Presses an ending's Share, unless that has been done, and gives one of the buttons that it reveals. */
export async function shared(frame: Frame, name: string) {
  if (!(await frame.locator('.ending-share').count())) await button(frame, 'Share').click();
  return button(frame, name);
}

/** The rank, name and result in each row of the score table that is showing. */
export async function tableRows(frame: Frame) {
  await frame.getByRole('heading', { name: 'Best Scores' }).waitFor();
  const rows = await frame.locator('tbody tr').all();
  return Promise.all(rows.map((row) => row.locator('.rank, .row-title, .result').allTextContents()));
}

/** Nothing that is in sight sticks out of the webview, and nothing scrolls. */
export async function assertFits(frame: Frame) {
  await until(
    'everything to fit',
    async () => {
      const faults = await frame.evaluate(() =>
        [...document.querySelectorAll('#app, #app *:not(svg *, .hidden-text)')].flatMap((element) => {
          if (!element.checkVisibility({ visibilityProperty: true })) return [];
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const outside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
          const scrolls =
            /auto|scroll/.test(getComputedStyle(element).overflow) &&
            (element.scrollHeight > element.clientHeight + 1 ||
              element.scrollWidth > element.clientWidth + 1);
          return outside || scrolls ? [`${element.tagName}.${element.getAttribute('class')}`] : [];
        }),
      );
      assert.deepEqual(faults, []);
      return true;
    },
    5000,
  );
}

/** A first run's lesson is outside the stage, which contains the board and all of its stats. */
export async function assertLessonCoversNothing(frame: Frame) {
  await frame.locator('.lesson').evaluate((lesson) => lesson.getAnimations()[0]?.finish());
  const lesson = await frame.locator('.lesson').boundingBox();
  const stage = await frame.locator('.stage').boundingBox();
  const isClear = lesson.y + lesson.height <= stage.y || lesson.x + lesson.width <= stage.x;
  assert.ok(isClear, `The lesson overlaps the stage: ${JSON.stringify({ lesson, stage })}`);
}

const AXE = fs.readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** What axe-core finds in a webview, once its entrances have played. */
export async function axeFindings(frame: Frame): Promise<string[]> {
  if (!(await frame.evaluate('"axe" in window'))) await frame.evaluate(AXE);
  await frame.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  return frame.evaluate(`axe.run(document, { preload: false, iframes: false, resultTypes: ['violations'] }).then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ' at ' + node.target + ': ' + node.failureSummary)))`);
}

/** No timer, animation frame, endless animation or running audio is left. */
export async function assertAsleep(frame: Frame) {
  await until(
    'the page to sleep',
    async () => {
      assert.deepEqual(await frame.evaluate(restlessness), []);
      return true;
    },
    8000,
  );
}

/** The state that the page last asked the host to save. */
export const savedState = (frame: Frame) =>
  frame.evaluate<Record<string, never>>('probe.sent.save.checkpoint.state');

/** A tab's page is destroyed when it is put away; the side bar's is only hidden. */
export const isGone = (frame: Frame) =>
  until(
    'the game to go',
    async () =>
      frame.isDetached() ||
      frame.page().isClosed() ||
      !(await (await frame.parentFrame().frameElement()).isVisible()),
  );
