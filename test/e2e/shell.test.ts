import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { boxReady, button, isGone, phase, savedState, tableRows } from '../support/screen/game';
import { until, useEditor } from './support/editor';
import { settles, stored } from './support/packs';
import { restartArcade } from './support/restarting';
import { playingTetris, topOut } from './support/tetris';

describe('the shell in the editor', () => {
  const editor = useEditor({ files: { 'notes.txt': '' }, settings: { 'editor.quickSuggestions': false } });
  const notes = () =>
    editor.window.host(({ workspace }) =>
      workspace.textDocuments.find(({ uri }) => uri.path.endsWith('notes.txt'))?.getText(),
    );
  const clickIntoFile = () => editor.window.page.locator('.monaco-editor .view-lines').first().click();

  /** Resuming and pausing makes the page save what it holds. */
  async function position(frame: Frame) {
    await button(frame, 'Resume').click();
    await editor.window.press('p');
    await phase(frame, 'paused');
    const { well, queue, held, score } = await savedState(frame);
    return { well, queue, held, score };
  }

  it('leaves the editor its own keys, pauses on a click into a file, and gives the file every letter after', async () => {
    const { window } = editor;
    await window.openFile('notes.txt');
    const frame = await playingTetris(window, 'Quick Break');
    await window.press('p');
    const before = await position(frame);

    for (const key of ['F1', 'ControlOrMeta+p']) {
      await button(frame, 'Resume').click();
      await window.press('ControlOrMeta+c', 'Alt+Space', key);
      await window.page.locator('.quick-input-box input:focus').waitFor();
      await phase(frame, 'paused');
      await window.press('Escape');
    }
    await button(frame, 'Resume').click();
    await clickIntoFile();
    await phase(frame, 'paused');
    assert.deepEqual(await position(frame), before);

    await button(frame, 'Resume').click();
    await window.press('Escape', 'Escape');
    await window.page.keyboard.type('const', { delay: 60 });
    await settles(notes, 'const');
  });

  it('brings the same game back, paused, however it was put away', async () => {
    const { window } = editor;
    const paused = (place: 'tab' | 'view') => window.webview('[data-phase="paused"]', place);

    await window.openFile('notes.txt');
    await playingTetris(window, 'Quick Break');
    await window.press('c', 'p');
    let frame = await paused('view');
    const before = await position(frame);
    assert.notEqual(before.held, null);

    const ways: [string, 'tab' | 'view', string, string?][] = [
      [
        'hiding the side bar',
        'view',
        'workbench.action.toggleSidebarVisibility',
        'workbench.action.toggleSidebarVisibility',
      ],
      ['moving to the editor', 'tab', 'breakArcade.move'],
      ['switching tab', 'tab', 'workbench.action.previousEditor', 'workbench.action.nextEditor'],
      ['closing the panel', 'tab', 'workbench.action.closeActiveEditor', 'breakArcade.playTetris'],
      ['moving to the side bar', 'view', 'breakArcade.move'],
    ];
    for (const [way, place, away, back] of ways) {
      await button(frame, 'Resume').click();
      await window.execute(away);
      await isGone(frame);
      if (back) await window.execute(back);
      frame = await paused(place);
      assert.deepEqual(await position(frame), before, way);
    }
  });

  it('follows the editor’s settings, says which is nonsense, and writes its own there', async () => {
    const { window, sandbox } = editor;
    let frame = await window.open('Show All Games', '.home');
    await frame.getByRole('switch', { name: 'Sound', checked: false }).click();
    await settles(() => sandbox.settings['breakArcade.mute'], false);

    await window.changeSettings({
      'breakArcade.mute': true,
      'breakArcade.tetris.das': 'fast',
      'breakArcade.keys.tetris': { hold: 'KeyJ' },
      'workbench.reduceMotion': 'on',
    });
    await frame.getByRole('switch', { name: 'Sound', checked: false }).waitFor();
    await frame.locator('body.vscode-reduce-motion').waitFor();
    await window.notification('breakArcade.tetris.das must be an integer').waitFor();
    await window.execute('notifications.clearAll');

    frame = await window.open('Play Tetris', '.menu');
    await button(frame, 'Options').click();
    await button(frame, 'Reset Keys').first().click();
    await until('the default keys', () => !('breakArcade.keys.tetris' in sandbox.settings));
  });

  it('finds the game that is typed first in the game picker, and opens the mode that is picked', async () => {
    const { window } = editor;
    await window.begin('breakArcade.play');
    await window.row('Tetris').waitFor();
    // The editor reuses its rows, which may still hold the hidden detail of an earlier picker.
    const rows = () => window.page.locator('.quick-input-list .label-name:visible').allTextContents();
    await window.page.keyboard.type('Tetris Daily');
    await settles(rows, ['Tetris: Daily Challenge']);
    await window.page.locator('.quick-input-box input').fill('Tetris Ultra');
    await settles(async () => (await rows())[0], 'Tetris: Ultra');
    await window.pick('Tetris: Ultra');
    const frame = await window.webview('.menu');
    await frame.getByRole('radio', { name: 'Ultra', checked: true }).waitFor();
  });

  it('keeps an ending that is moved, and shows its result in another folder too, until Reset Scores', async () => {
    const played = await playingTetris(editor.window);
    await topOut(editor.window, played);
    await boxReady(played);
    const result = await played.locator('.ending-result').innerText();
    await editor.window.page.keyboard.type('Prim\n');
    await editor.window.execute('breakArcade.move');
    await editor.window.webview('[data-phase="over"]', 'view');
    await until('the name to be stored', async () =>
      JSON.stringify((await stored(editor.window)).runs).includes('Prim'),
    );

    await editor.window.page.close();
    const window = (editor.window = await editor.sandbox.openFolder());
    await window.changeSettings({ 'breakArcade.openIn': 'sideBar' });
    await window.execute('workbench.action.files.newUntitledFile');
    const frame = await window.open('Show Best Scores', '[role=tablist]');
    await frame.getByRole('tab', { name: 'Marathon' }).click();
    assert.deepEqual((await tableRows(frame))[0].slice(0, 3), ['1', 'Prim', result]);

    await button(frame, 'Reset Scores…').click();
    await window.pick('Tetris: Marathon');
    await window.dialogButton('Reset').click();
    await frame.getByText('No results yet').waitFor();
    await until('the focus to come back', () => frame.evaluate(() => document.hasFocus()));
  });
});

describe('someone who had tuned the sound before it was off by default', () => {
  const editor = useEditor({ settings: { 'breakArcade.volume': 20 } });

  it('has it turned on, and only once', async () => {
    const { window, sandbox } = editor;
    await window.open('Show All Games', '.home');
    await settles(() => sandbox.settings['breakArcade.mute'], false);
    await window.changeSettings({ 'breakArcade.mute': null });
    await restartArcade(window);
    const frame = await window.open('Show All Games', '.home');
    await frame.getByRole('switch', { name: 'Sound', checked: false }).waitFor();
  });
});
