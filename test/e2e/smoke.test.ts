import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { newTerminal, runIn } from '../../scripts/editor/terminals';
import { writeFiles } from '../../scripts/project';
import { GAME_IDS } from '../../src/games/catalog';
import { TEAM_FOLDER } from '../../src/team/entry';
import { WORTH_WAITING_MS } from '../../src/waiting/job-events';
import { SIGNALS_FOLDER } from '../../src/waiting/signals';
import { EXAMPLE_PACK } from '../support/packs';
import { boxReady, button, hud, isGone, phase, shared, tableRows } from '../support/screen/game';
import { until, useEditor } from './support/editor';
import { settles } from './support/packs';
import { playingTetris, topOut } from './support/tetris';
import { later } from './support/work';

const SPRINT = fs.readFileSync(require.resolve('../fixtures/stored/sprint-1.arcade-replay'), 'utf8');

describe('the installed extension', () => {
  const editor = useEditor({
    settings: { 'breakArcade.playerName': 'Ada' },
    files: { 'notes.txt': '', 'Ours.arcade.xml': EXAMPLE_PACK, 'a.arcade-replay': SPRINT },
  });

  it('opens from the palette, and starts every game in a tab', async () => {
    const { window } = editor;
    await window.arcade('Show All Games');
    const frame = await window.webview('.home :focus', 'tab');
    for (const game of GAME_IDS) {
      // The editor takes the focus from a tab for a moment as it reveals it, and drops the keys in between.
      const waits = await frame.evaluateHandle(() => ({
        focus: new Promise((resolve) => addEventListener('focus', () => resolve(true), { once: true })),
      }));
      await window.execute('breakArcade.play', game);
      await waits.evaluate(({ focus }) => focus);
      await frame.locator(`[data-game="${game}"] :focus`).waitFor();
      await window.press('Enter');
      await phase(frame, 'playing');
    }
  });

  it('plays in the side bar without typing into the file, and the break shortcut leads back to it', async () => {
    const { window } = editor;
    await window.openFile('notes.txt');
    const frame = await playingTetris(window, 'Quick Break');
    await window.press('x', 'z', 'ControlOrMeta+Shift+F8');
    await isGone(frame);
    await window.page.locator('.monaco-editor.focused').waitFor();
    await window.page.keyboard.type('1');
    await settles(() => window.host(({ window }) => window.activeTextEditor?.document.getText()), '1');
  });

  it('keeps a result and a paused game through a reload of the window', async () => {
    const { window } = editor;
    let frame = await playingTetris(window);
    await topOut(window, frame);
    const result = await frame.locator('.ending-result').innerText();
    await boxReady(frame);
    await button(frame, 'Play Again').click();
    await phase(frame, 'playing');
    await window.press('Space', 'p');
    await phase(frame, 'paused');
    const score = await hud(frame, 'score');
    await window.reload();
    frame = await window.webview('[data-phase="paused"]');
    assert.equal(await hud(frame, 'score'), score);
    await window.execute('breakArcade.showScores');
    assert.equal((await tableRows(frame))[0][2], result);
  });

  it('opens the start screen of a code', async () => {
    await editor.window.execute('breakArcade.play', 'tetris/sprint#1k3x9a');
    const frame = await editor.window.webview('.plan-terms');
    await frame.getByRole('heading', { name: 'Sprint 40' }).waitFor();
  });

  it('writes a setting that is changed in a game', async () => {
    await playingTetris(editor.window);
    await editor.window.press('m');
    await settles(() => editor.sandbox.settings['breakArcade.mute'], false);
  });

  it('pauses when a signal asks a question', async () => {
    const { window } = editor;
    const frame = await playingTetris(window);
    writeFiles(window.folder, { [`${SIGNALS_FOLDER}/deploy`]: 'waiting Which port?' });
    await frame
      .getByRole('alertdialog', { name: /^deploy/ })
      .getByText('Which port?')
      .waitFor();
  });

  it('pauses when a terminal command fails', async () => {
    const { window } = editor;
    writeFiles(window.folder, { 'build.sh': 'until [ -e go ]; do sleep 0.1; done; exit 3' });
    await newTerminal(window, 'build');
    await runIn(window, 'build', 'sh build.sh');
    const frame = await playingTetris(window);
    await later(window, WORTH_WAITING_MS);
    writeFiles(window.folder, { go: '' });
    await frame
      .getByRole('alertdialog', { name: /^sh build.sh/ })
      .getByText('exit code 3')
      .waitFor();
  });

  it('posts a result into the workspace, and ranks it', async () => {
    const { window } = editor;
    const frame = await playingTetris(window);
    await topOut(window, frame);
    await (await shared(frame, 'Post to Team')).click();
    await window.pick('This Workspace');
    await until('the file', () => fs.readdirSync(path.join(window.folder, TEAM_FOLDER)).length === 1);
    await window.execute('breakArcade.showTeam');
    await button(frame, 'Watch Ada').waitFor();
  });

  it('plays a replay file', async () => {
    await editor.window.openFile('a.arcade-replay');
    const frame = await editor.window.webview('.replay');
    await frame.getByRole('heading', { name: 'Sprint 40, 0:55.81 by Bot 1' }).waitFor();
  });

  it('opens a pack in its editor, and tries its game', async () => {
    const { window } = editor;
    await window.openFile('Ours.arcade.xml');
    await button(await window.webview('.editor'), 'Try It').click();
    await window.webview('[data-game="custom-tetris"][data-phase="playing"]');
  });
});
