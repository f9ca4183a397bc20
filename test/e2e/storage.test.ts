import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { endProcess } from '../../scripts/editor/server';
import { saveOf } from '../../scripts/editor/staging';
import type { Workbench } from '../../scripts/editor/workbench';
import { oneTouch } from '../../src/games/one-touch/game';
import { figureSetup } from '../../src/games/one-touch/setup';
import { range } from '../../src/primitives/lists';
import fixture from '../fixtures/stored/backup-1.json';
import { loseTetris } from '../page/support/runs';
import { scoresIn } from '../support/old-backups';
import { button, hud, phase, playButton } from '../support/screen/game';
import { sketch } from '../unit/one-touch/sketch';
import { until, useEditor } from './support/editor';
import { editPack, field, holds, newPack, stored, withFile } from './support/packs';
import { playingTetris } from './support/tetris';

const MARKUP = '<img src=x onerror=alert(1)> $(zap) [x](command:quit)';

/** Sends the host what a page sends when runs end: fifty results over ten tables, and five solved levels. */
async function finishRuns(window: Workbench, writer: string) {
  const frame = await window.webview('main');
  const setup = figureSetup(sketch('a-b'));
  const solved = (id: string, ticks: number | null, plan: object) =>
    saveOf(
      { game: 'one-touch', setup, state: { ...oneTouch.start(setup, 1), stroke: [0, 1], ticks } },
      id,
      plan,
    );
  const messages = [
    ...range(50).map((index) => solved(`${writer} ${index}`, index, { table: `one-touch/${index % 10}` })),
    ...range(5).map((index) => solved(`${writer} level ${index}`, null, { mode: `${writer} ${index}` })),
  ];
  await frame.evaluate(async (all) => {
    for (const message of all)
      await new Promise((resolve) => setTimeout(() => resolve(probe.post(message)), 10));
  }, messages);
}

describe('stored data', () => {
  const editor = useEditor({ settings: { 'breakArcade.statusBar': true } });
  const snapshots = () => path.join(editor.sandbox.storage, 'records.4');
  const scoresOn = async (window: Workbench) => scoresIn(await stored(window));
  const resultsIn = async (window: Workbench) =>
    Object.values((await scoresOn(window)).tables).flatMap(({ entries }) => entries).length;
  const bestOn = async (window: Workbench) =>
    (await scoresOn(window)).tables['tetris/marathon']?.entries[0].score;

  it('loses none of 100 results from two windows at once, and keeps a reset made in one', async () => {
    const windows = [editor.window, await editor.sandbox.openFolder()];
    const [first, second] = windows;
    for (const window of windows) await window.execute('breakArcade.showHome');
    for (const window of windows) await window.webview('main');
    await Promise.all([finishRuns(first, 'first'), finishRuns(second, 'second')]);
    await until(
      'the writes',
      async () =>
        (await resultsIn(first)) === 100 &&
        Object.keys((await scoresOn(first)).progress['one-touch'].solved).length === 10,
    );
    // Each window can have the other's results only from the disk.
    for (const window of windows) {
      assert.equal(await resultsIn(window), 100);
      assert.equal(Object.keys((await scoresOn(window)).progress['one-touch'].solved).length, 10);
    }
    assert.ok(fs.readdirSync(snapshots()).length <= 2);

    await second.begin('breakArcade.resetScores');
    await second.pick('Everything');
    await second.dialogButton('Reset').click();
    await until('the reset', async () => (await resultsIn(second)) === 0);
    await finishRuns(first, 'later');
    await until('only the later results', async () => (await resultsIn(second)) === 50);
    await second.page.close();
  });

  it('says so when the extension host has gone, and saves what was played and edited once it is back', async () => {
    const { window } = editor;
    const pack = await newPack(window, 'All workspaces', 'Mine');
    // Until the new tab has taken the focus, it could take it from the game.
    await field(pack, 'Game name').click();
    await window.changeSettings({ 'breakArcade.openIn': 'beside' });
    const frame = await playingTetris(window);
    const hostId = await window.host(() => process.pid);
    endProcess(hostId);
    await until('a new host', async () => (await window.host(() => process.pid)) !== hostId);
    await window.ready();

    await field(pack, 'Game name').fill('Rescued');
    await button(frame, 'End Run').click();
    await frame.getByRole('alertdialog').getByRole('button', { name: 'End Run' }).click();
    for (const page of [frame, pack]) await page.getByText('The extension isn’t responding').waitFor();
    const score = Number(await hud(frame, 'score'));

    await window.reload();
    await window.execute('breakArcade.showHome');
    await until('the result', async () => (await bestOn(window)) === score);
    const reopened = await editPack(window, 'Mine');
    await button(reopened, 'Restore').click();
    await holds(field(reopened, 'Game name'), 'Rescued');
  });

  it('opens the board that was last seen in a tab whose host was restarted, by the break shortcut, and plays on', async () => {
    const { window } = editor;
    let frame = await playingTetris(window);
    const hostId = await window.host(() => process.pid);
    endProcess(hostId);
    await until('a new host', async () => (await window.host(() => process.pid)) !== hostId);
    await window.ready();

    await frame.locator('canvas').first().click({ force: true });
    if (await button(frame, 'Resume').count()) await button(frame, 'Resume').click();
    const heard = await hud(frame, 'score');
    await window.press('Space', 'Space', 'p');
    await phase(frame, 'paused');
    const score = await hud(frame, 'score');
    assert.notEqual(score, heard);

    await window.execute('breakArcade.toggleBreak');
    await until('the dead tab to go', () => frame.isDetached());
    frame = await window.webview('[data-phase="paused"]', 'tab');
    assert.equal(await hud(frame, 'score'), score);
    await button(frame, 'Resume').click();
    await loseTetris(frame);
    const final = Number(await hud(frame, 'score'));
    await until('the result', async () => (await bestOn(window)) === final);
  });

  it('has one set of paused runs for a folder that is open in two windows', async () => {
    const { window, sandbox } = editor;
    const score = await hud(await playingTetris(window), 'score');
    await window.execute('breakArcade.backToWork');
    const second = await sandbox.openWindow(window.folder);
    const frame = await second.open('Play Tetris', '[data-phase="paused"]');
    assert.equal(await hud(frame, 'score'), score);
    // The first window can no longer be reached, as the second has taken over its folder's socket.
    await sandbox.closeWindows();
  });

  it('shows in the side bar the key labels that a tab has learnt', async () => {
    const { window } = editor;
    const tab = await window.open('Play Tetris');
    await tab.locator('body').dispatchEvent('keydown', { code: 'KeyZ', key: 'ω' });
    await playButton(tab).click();
    await window.execute('breakArcade.move');
    const view = await window.webview('[data-phase="paused"]', 'view');
    await button(view, 'Rules').click();
    await view.locator('kbd:visible', { hasText: 'Ω' }).first().waitFor();
  });

  it('keeps and tells of a damaged snapshot, and logs a page’s failure', async () => {
    const { window, sandbox } = editor;
    await withFile(window, 'restore', fixture);
    const before = await stored(window);
    fs.writeFileSync(path.join(snapshots(), 'damaged.json'), '{"version":1,"sco');
    assert.deepEqual(await stored(window), before);
    await window.notification('Couldn’t read a copy of your scores').waitFor();
    const quarantine = path.join(sandbox.storage, 'set-aside.2');
    assert.deepEqual(
      fs.readdirSync(quarantine).map((name) => fs.readFileSync(path.join(quarantine, name), 'utf8')),
      ['{"version":1,"sco'],
    );

    const frame = await window.open('Play Tetris');
    await frame.evaluate(() => probe.post({ type: 'failure', details: 'No canvas today' }));
    const logs = path.join(sandbox.home, 'logs');
    await until('the log', () =>
      fs
        .readdirSync(logs, { recursive: true, encoding: 'utf8' })
        .some(
          (name) =>
            name.endsWith('Break Arcade.log') &&
            fs.readFileSync(path.join(logs, name), 'utf8').includes('No canvas today'),
        ),
    );
  });

  it('shows a name full of markup as just that text in a picker, the status bar and a notification', async () => {
    const { window } = editor;
    const lines = [`<arcade><tetris name="${MARKUP.replace('<', '&lt;')}"><level/></tetris></arcade>`];
    await withFile(window, 'restore', {
      ...fixture,
      packs: [{ scope: 'global', name: 'Odd', lines }],
    });

    await window.begin('breakArcade.play');
    await window.page.locator('.quick-input-box input').fill('onerror');
    await window.pick(`Custom Tetris: ${MARKUP}`);
    const frame = await window.webview('[data-game="custom-tetris"]');
    await frame.getByRole('radio', { name: MARKUP, checked: true }).dblclick();
    await phase(frame, 'playing');
    await window.press('p');
    await window.page.locator('.statusbar-item', { hasText: MARKUP }).waitFor();

    await window.changeSettings({ 'breakArcade.openIn': MARKUP });
    const notification = window.notification('$(zap) [x]');
    await notification.waitFor();
    assert.equal(
      await notification.locator('.notification-list-item-message :is(a, img, .codicon)').count(),
      0,
    );
  });
});
