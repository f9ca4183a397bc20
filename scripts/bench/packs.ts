import fs from 'node:fs';
import path from 'node:path';
import type { Frame } from 'playwright-core';
import { itemAt, range } from '../../src/primitives/lists';
import type { Sandbox } from '../editor/sandbox';
import type { Workbench } from '../editor/workbench';
import { packOf, smallGames } from './core';
import { against, atMost, type Measurement, median } from './measurements';

const TURNS = 3;

export function packFiles(count: number): Record<string, string> {
  return Object.fromEntries(
    range(count).map((pack) => [`packs/${pack}.arcade.xml`, packOf(1, `Found ${pack}-`)]),
  );
}

/** The median of a few new windows, each with these files. */
async function inNewWindows(
  sandbox: Sandbox,
  files: Record<string, string>,
  measure: (window: Workbench) => Promise<number[]>,
): Promise<number[]> {
  const turns: number[][] = [];
  while (turns.length < TURNS) {
    const window = await sandbox.openFolder(files);
    await window.execute('breakArcade.showHome');
    await window.webview('.home');
    await window.page.waitForTimeout(1500);
    turns.push(await measure(window));
    await window.page.close();
  }
  return itemAt(turns, 0).map((_, index) => median(turns.map((turn) => itemAt(turn, index))));
}

/** Milliseconds from `cause` until the page is told of packs among which is one with a part of this name. */
async function untilListed(frame: Frame, name: string, cause: () => unknown): Promise<number> {
  const listed = await frame.evaluateHandle(
    (wanted) => ({
      at: new Promise<number>((resolve) =>
        addEventListener(
          'message',
          ({ data }) => JSON.stringify(data).includes(wanted) && resolve(Date.now()),
        ),
      ),
    }),
    name,
  );
  const start = Date.now();
  await cause();
  return (await listed.evaluate(({ at }) => at)) - start;
}

/** The page and the host are both running already, so this is the search alone. */
export async function measureSearch(sandbox: Sandbox): Promise<Measurement[]> {
  const search = (packs: number): Promise<number[]> =>
    inNewWindows(sandbox, packFiles(packs), async (window) => {
      const frame = await window.webview('.home');
      const first = await untilListed(frame, `Found ${packs - 1}-0`, () =>
        frame.evaluate(() => probe.post({ type: 'needPacks', serial: 0, wanted: 'all' })),
      );
      await window.page.waitForTimeout(1500);
      return [
        first,
        await untilListed(frame, 'Changed', () =>
          fs.writeFileSync(path.join(window.folder, 'packs', '0.arcade.xml'), packOf(1, 'Changed')),
        ),
      ];
    });
  const [many, few] = [await search(200), await search(20)];
  return [
    against(
      'Finding and reading a workspace’s 200 packs, against 20',
      [itemAt(many, 0), itemAt(few, 0)],
      12,
      'ms',
    ),
    against('One of them changing, until the page knows', [itemAt(many, 1), itemAt(few, 1)], 1.5, 'ms'),
  ];
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The slowest of ten arrow keys in a list or on its tabs, from the press to the end of the next frame. */
function slowestKey(frame: Frame, within: string): Promise<number> {
  return frame.evaluate(async (group) => {
    const times: number[] = [];
    while (times.length < 10) {
      const chosen = document.querySelector(`${group} :is([aria-checked="true"], [aria-selected="true"])`);
      if (!chosen) throw new Error(`Nothing is chosen in ${group}.`);
      const start = performance.now();
      chosen.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      times.push(performance.now() - start);
    }
    return Math.max(...times);
  }, within);
}

export async function measureLargePack(sandbox: Sandbox): Promise<Measurement[]> {
  const measure = (games: number): Promise<number[]> =>
    inNewWindows(sandbox, { 'Large.arcade.xml': smallGames(games) }, async (window) => {
      const frame = await window.webview('.home');
      const chooser = await timeOf(async () => {
        await window.execute('breakArcade.playCustomTetris');
        await frame.locator('.pager').waitFor();
      });
      const keys = [await slowestKey(frame, '.custom-tetris-games'), await slowestKey(frame, '.tabs')];
      const editor = await timeOf(async () => {
        await window.host(
          ({ commands, Uri }, file) => commands.executeCommand('vscode.open', Uri.file(file)),
          path.join(window.folder, 'Large.arcade.xml'),
        );
        await window.webview('.outline .pager');
      });
      return [chooser, editor, ...keys, await slowestKey(await window.webview('.outline'), '.outline')];
    });
  const [large, small] = [await measure(10_000), await measure(1000)];
  return [
    against(
      'The chooser for a pack of 10,000 games, against 1,000',
      [itemAt(large, 0), itemAt(small, 0)],
      12,
      'ms',
    ),
    against('The pack editor for it', [itemAt(large, 1), itemAt(small, 1)], 12, 'ms'),
    atMost('A key in that chooser, the slowest of 10', itemAt(large, 2), 100, 'ms'),
    atMost('A key that changes its tab', itemAt(large, 3), 100, 'ms'),
    atMost('A key in that editor’s outline', itemAt(large, 4), 100, 'ms'),
  ];
}
