import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { Sandbox } from '../../scripts/editor/sandbox';
import type { Workbench } from '../../scripts/editor/workbench';
import { range } from '../../src/primitives/lists';
import fixture from '../fixtures/stored/backup-1.json';
import { until, useEditor } from './support/editor';
import { button, hud, phase, savedState } from './support/game';
import { playingTetris, topOut } from './support/tetris';

const MARKUP = '<img src=x onerror=alert(1)> $(zap) [x](command:quit)';

async function withFile(window: Workbench, command: 'backUp' | 'restore', content?: object) {
  const file = path.join(window.folder, 'backup.json');
  if (content) fs.writeFileSync(file, JSON.stringify(content));
  await window.host(
    ({ commands, Uri }, [id, name]) => commands.executeCommand(`breakArcade.${id}`, Uri.file(name)),
    [command, file],
  );
  return JSON.parse(fs.readFileSync(file, 'utf8'));
}
const stored = (window: Workbench) => withFile(window, 'backUp');

/** Sends the host what a page sends when runs end: fifty results over ten tables, and five solved levels. */
async function finishRuns(window: Workbench, writer: string) {
  const frame = await window.webview('main');
  const messages = range(50).map((index) => ({
    type: 'finish',
    at: 0,
    run: {
      id: `${writer} ${index}`,
      startedAt: 0,
      plan: {
        game: 'one-touch',
        mode: `${writer} ${index % 5}`,
        title: '',
        setup: {},
        table: `one-touch/${index % 10}`,
      },
    },
    outcome: { won: true, headline: '', result: { ticks: index }, solved: 'helped' },
  }));
  await frame.evaluate(async (all) => {
    for (const message of all)
      await new Promise((resolve) => setTimeout(() => resolve(probe.post(message)), 10));
  }, messages);
}

describe('stored data', () => {
  const editor = useEditor({ settings: { 'breakArcade.statusBar': true } });
  const snapshots = () => path.join(editor.sandbox.storage, 'records');
  const resultsIn = async (window: Workbench) => Object.values((await stored(window)).results).flat().length;

  it('loses none of 100 results from two windows at once, and keeps a reset made in one', async () => {
    const windows = [editor.window, await editor.sandbox.openFolder()];
    const [first, second] = windows;
    for (const window of windows) await window.execute('breakArcade.showHome');
    for (const window of windows) await window.webview('main');
    await Promise.all([finishRuns(first, 'first'), finishRuns(second, 'second')]);
    await until('the writes', async () => (await resultsIn(first)) === 100);
    await Promise.all(windows.map((window) => window.reload()));
    for (const window of windows) {
      assert.equal(await resultsIn(window), 100);
      assert.equal(Object.keys((await stored(window)).solved['one-touch']).length, 10);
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

  it('loses at most two seconds when the page is killed in play, and nothing after game over', async () => {
    const { window } = editor;
    const kill = async () => {
      await window.page.evaluate(() => document.querySelector('iframe.webview')!.remove());
      await window.execute('workbench.action.closeAllEditors');
    };
    let frame = await playingTetris(window);
    const [score, { ticks }] = [await hud(frame, 'score'), await savedState(frame)];
    const later = await until('a save made unasked', async () => {
      const state = await savedState(frame);
      return state.ticks > ticks && state;
    });
    assert.ok(later.ticks - ticks <= 120);
    await kill();

    frame = await window.open('Play Tetris', '[data-phase="paused"]');
    assert.equal(await hud(frame, 'score'), score);
    await button(frame, 'Resume').click();
    await topOut(window, frame);
    const final = Number(await hud(frame, 'score'));
    await kill();
    await until(
      'the result',
      async () => (await stored(window)).results['tetris/marathon']?.[0].score === final,
    );
  });

  it('ignores malformed messages, and keeps and tells of a damaged snapshot', async () => {
    const { window, sandbox } = editor;
    const before = [await stored(window), sandbox.settings];
    const frame = await window.open('Play Tetris');
    await frame.evaluate(() => {
      const run = {
        id: 'x',
        startedAt: 0,
        plan: { game: 'tetris', mode: 'sprint', title: '', setup: {}, table: 'tetris/sprint' },
      };
      for (const message of [
        null,
        { type: 'unknown' },
        { type: 'finish', run, at: 0, outcome: { won: true, headline: '', result: { ticks: -1 } } },
        { type: 'save', atNaturalPoint: true, run: { ...run, version: 1, savedAt: 0, state: {} } },
        { type: 'setting', key: 'volume', value: 'loud' },
        { type: 'command', name: 'quit' },
      ]) {
        probe.post(message);
      }
    });
    fs.writeFileSync(path.join(snapshots(), 'damaged.json'), '{"version":1,"sco');
    assert.deepEqual([await stored(window), sandbox.settings], before);
    assert.equal(await window.page.locator('.statusbar-item', { hasText: 'Tetris' }).count(), 0);

    await window.notification('Could not read a copy of your scores').waitFor();
    const quarantine = path.join(sandbox.storage, 'set-aside');
    assert.deepEqual(
      fs.readdirSync(quarantine).map((name) => fs.readFileSync(path.join(quarantine, name), 'utf8')),
      ['{"version":1,"sco'],
    );
    await window.execute('notifications.clearAll');
  });

  it('shows a way out of a view that throws, and logs why', async () => {
    const { window, sandbox } = editor;
    const frame = await window.webview();
    await frame.evaluate(() => {
      HTMLCanvasElement.prototype.getContext = () => {
        throw new Error('No canvas today');
      };
    });
    await button(frame, 'New Game').click();
    await frame.getByRole('alertdialog', { name: 'Something went wrong' }).waitFor();
    await button(frame, 'Set This Game Aside').click();
    await frame.getByRole('heading', { name: 'Break Arcade' }).waitFor();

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
    await window.execute('workbench.action.closeAllEditors');
    await window.execute('notifications.clearAll');
  });

  it('shows a name full of markup as just that text', async () => {
    const { window } = editor;
    const lines = [`<arcade><tetris name="${MARKUP.replace('<', '&lt;')}"><level/></tetris></arcade>`];
    const results = { 'tetris/ultra': [{ id: 'a', name: MARKUP, revision: 0, score: 1 }] };
    await withFile(window, 'restore', {
      ...fixture,
      results,
      packs: [{ scope: 'global', name: 'Odd', lines }],
    });

    await window.begin('breakArcade.play');
    await window.pick(`Custom Tetris: ${MARKUP}`);
    const frame = await window.webview('[data-game="custom-tetris"]');
    await frame.getByRole('radio', { name: MARKUP, checked: true }).dblclick();
    await phase(frame, 'playing');
    await window.page.locator('.statusbar-item', { hasText: MARKUP }).waitFor();
    await window.execute('breakArcade.showScores');
    await frame.getByRole('tab', { name: 'Tetris', exact: true }).click();
    await frame.getByRole('tab', { name: 'Ultra' }).click();
    await frame.getByRole('cell', { name: MARKUP }).waitFor();
    assert.equal(await frame.locator('img').count(), 0);

    await window.changeSettings({ 'breakArcade.openIn': MARKUP });
    const notification = window.notification('$(zap) [x]');
    await notification.waitFor();
    assert.equal(
      await notification.locator('.notification-list-item-message :is(a, img, .codicon)').count(),
      0,
    );
  });

  it('comes whole from a backup into a new editor', async () => {
    await withFile(editor.window, 'restore', fixture);
    const backup = await stored(editor.window);
    assert.equal(backup.packs.length, 3);
    await editor.sandbox.stop();
    editor.sandbox = await Sandbox.start();
    editor.window = await editor.sandbox.openFolder();
    await withFile(editor.window, 'restore', backup);
    assert.deepEqual(await stored(editor.window), backup);
  });
});
