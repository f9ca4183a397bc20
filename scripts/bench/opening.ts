import type { Locator } from 'playwright-core';
import { itemAt, range } from '../../src/primitives/lists';
import type { Sandbox } from '../editor/sandbox';
import { until } from '../editor/until';
import type { Workbench } from '../editor/workbench';
import { packOf } from './core';
import { against, atMost, median, type Measurement } from './measurements';

const OPENINGS = 15;
const ACTIVATIONS = 3;

/** Notes the first frame in which the page is visible with a game, or the baseline's mark, in it. */
function noteFirstDrawing(): void {
  if (parent === top) return;
  const holder = frameElement as HTMLElement;
  const look = (): void => {
    const drawn = holder.style.visibility !== 'hidden' && document.querySelector('[data-game], #empty');
    if (drawn) Object.assign(globalThis, { drawnAt: Date.now() });
    else setTimeout(look, 4);
  };
  look();
}

async function timeOpening(window: Workbench, empty: boolean): Promise<number> {
  const askedAt = await window.host((api, baseline) => {
    const now = Date.now();
    if (baseline) {
      const { webview } = api.window.createWebviewPanel('empty', 'Empty', api.ViewColumn.Active, {
        enableScripts: true,
      });
      webview.html = '<!DOCTYPE html><p id="empty">Empty</p>';
    } else {
      void api.commands.executeCommand('breakArcade.playTetris');
    }
    return now;
  }, empty);
  // Looking for the page while it loads would slow it down.
  await window.page.waitForTimeout(1200);
  const frame = await window.webview('[data-game], #empty');
  const drawnAt = await until('the page to be drawn', () =>
    frame.evaluate<number | undefined>('globalThis.drawnAt'),
  );
  await window.execute('workbench.action.closeAllEditors');
  await window.page.waitForTimeout(200);
  return drawnAt - askedAt;
}

export async function measureOpening(sandbox: Sandbox): Promise<Measurement[]> {
  const window = await sandbox.openFolder();
  await window.page.addInitScript(noteFirstDrawing);
  const [games, empties] = [[] as number[], [] as number[]];
  for (const round of range(OPENINGS + 2)) {
    const [game, empty] = [await timeOpening(window, false), await timeOpening(window, true)];
    if (round < 2) continue;
    games.push(game);
    empties.push(empty);
  }
  await window.page.close();
  return [
    against('Command to a drawn game, against an empty webview', [median(games), median(empties)], 1.1, 'ms'),
  ];
}

const activationIn = async (row: Locator): Promise<number> =>
  Number(/Activation: (\d+)/.exec(await row.innerText())?.[1]);

/** As the editor itself reports it: loading the code and running `activate`. */
export async function measureActivation(sandbox: Sandbox): Promise<Measurement[]> {
  const times: number[] = [];
  const baselines: number[] = [];
  let awakeUnasked = 0;
  while (times.length < ACTIVATIONS) {
    const window = await sandbox.openFolder();
    await window.page.waitForTimeout(4000);
    await window.execute('workbench.action.showRuntimeExtensions');
    const rows = window.page.locator('.runtime-extensions-editor .extension');
    const ours = rows.filter({ hasText: 'Break Arcade' });
    await rows.first().waitFor();
    awakeUnasked += await ours.count();
    await window.page.waitForTimeout(1000);
    await window.execute('breakArcade.backToWork');
    times.push(await activationIn(ours));
    baselines.push(await activationIn(rows.filter({ hasText: 'companion' })));
    await window.page.close();
  }
  const activation = atMost(`Activation, median of ${ACTIVATIONS}`, median(times), 20, 'ms');
  return [
    atMost('Windows in which it woke unasked', awakeUnasked, 0, `of ${ACTIVATIONS}`),
    { ...activation, found: `${activation.found} (the tests’ 30-line extension: ${median(baselines)} ms)` },
  ];
}

export async function measureSearch(sandbox: Sandbox): Promise<Measurement[]> {
  const times: { drawn: number; listed: number }[] = [];
  for (const packs of [200, 20]) {
    const files = range(packs).map(
      (pack) => [`packs/${pack}.arcade.xml`, packOf(1, `Found ${pack}-`)] as const,
    );
    const window = await sandbox.openFolder(Object.fromEntries(files));
    await window.page.waitForTimeout(3000);
    const start = performance.now();
    await window.execute('breakArcade.playCustomTetris');
    const frame = await window.webview();
    const drawn = performance.now() - start;
    await frame
      .getByText(`Found ${packs - 1}-0`)
      .first()
      .waitFor({ state: 'attached' });
    times.push({ drawn, listed: performance.now() - start });
    await window.page.close();
  }
  const [many, few] = [itemAt(times, 0), itemAt(times, 1)];
  return [
    against('Listing a workspace of 200 packs, against 20', [many.listed, few.listed], 12, 'ms'),
    against('First opening of a game there', [many.drawn, few.drawn], 1.5, 'ms'),
  ];
}
