import assert from 'node:assert/strict';
import manifest from '../../../package.json';
import { currentVsix } from '../../../scripts/editor/sandbox';
import type { Workbench } from '../../../scripts/editor/workbench';
import { EXTENSION_ID, releasedVsix } from '../../../scripts/project';
import { filterKeys, mapValues } from '../../../src/primitives/lists';
import oldBackup from '../../fixtures/stored/profile-1/backup.json';
import oldState from '../../fixtures/stored/profile-1/workspace-state.json';
import { EXAMPLE_PACK } from '../../support/packs';
import { useEditor } from '../support/editor';
import { button, hud, phase } from '../support/game';
import { newPack, settles, stored, withFile } from '../support/packs';
import { playingTetris, topOut } from '../support/tetris';

const FIRST_RELEASE = '00b29d1';
const OLD_RUNS = Object.values(oldState).filter((value) => 'plan' in value);

const versionIn = (window: Workbench) =>
  window.host(({ extensions }, id) => extensions.getExtension(id)?.packageJSON.version, EXTENSION_ID);

/** Plays a Marathon to its end, and resolves to its score. */
async function finishMarathon(window: Workbench) {
  const frame = await playingTetris(window);
  await topOut(window, frame);
  const score = Number(await hud(frame, 'score'));
  await button(frame, 'Menu').click();
  return score;
}

describe('a profile of the first release', () => {
  const options = { files: { 'packs/Team.arcade.xml': EXAMPLE_PACK }, vsix: '' };
  before(() => (options.vsix = releasedVsix(FIRST_RELEASE)));
  const editor = useEditor(options);

  it('is upgraded in place with nothing lost, also while a window of each version is writing', async function () {
    this.timeout(300_000);
    const { window, sandbox } = editor;
    await withFile(window, 'restore', oldBackup);
    const home = await window.open('Show All Games', '.home');
    await home.evaluate(
      (runs) => runs.forEach((run) => probe.post({ type: 'save', run, atNaturalPoint: false })),
      OLD_RUNS,
    );
    await window.execute('breakArcade.backToWork');
    await window.execute('breakArcade.play', 'memory');
    await window.webview('[data-phase="paused"]');
    await window.execute('breakArcade.backToWork');
    const before = await stored(window);
    const oldWindow = await sandbox.openFolder();
    await oldWindow.execute('breakArcade.playTetris');
    await oldWindow.webview();

    await window.host(async ({ commands, Uri }, vsix) => {
      await commands.executeCommand('workbench.extensions.installExtension', Uri.file(vsix));
    }, currentVsix());
    await window.page.bringToFront();
    await window.reload();
    assert.deepEqual([await versionIn(oldWindow), await versionIn(window)], ['0.1.0', manifest.version]);

    const after = await stored(window);
    const days = ({ dailies }) =>
      mapValues(dailies, (attempts) => attempts.map(({ day, result }) => ({ day, result })));
    assert.deepEqual(
      [
        filterKeys(after.results, (key) => key in before.results),
        filterKeys(after.solved['one-touch'], (key) => !key.startsWith('part-')),
        days(after),
        after.packs.map(({ address, ...pack }) => pack),
      ],
      [before.results, before.solved['one-touch'], days(before), before.packs],
    );
    assert.deepEqual(before.results, oldBackup.results);
    const frame = await window.open('Show All Games', '.home');
    await frame.evaluate(() =>
      postMessage({ type: 'go', destination: { place: 'menu', game: 'custom-tetris' } }, '*'),
    );
    await frame.getByRole('radio', { name: 'Team (Workspace file)' }).waitFor();
    const { parts } = await stored(window);
    const modeNow = (mode) => Object.keys(parts).find((id) => parts[id].formerly?.mode === mode) ?? mode;
    for (const { plan, state } of OLD_RUNS) {
      await frame.evaluate((destination) => postMessage({ type: 'go', destination }, '*'), {
        place: 'game',
        game: plan.game,
        mode: modeNow(plan.mode),
      });
      await frame.locator('.bar-text', { hasText: ` · ${plan.title}` }).waitFor();
      await phase(frame, 'paused');
      if (plan.mode === 'sprint') await settles(() => hud(frame, 'left'), String(40 - state.lines));
      else if ('score' in state) await settles(() => hud(frame, 'score'), String(state.score));
    }

    // A reset makes room in the table.
    await oldWindow.page.bringToFront();
    await oldWindow.begin('breakArcade.resetScores');
    await oldWindow.pick('Tetris: Marathon');
    await oldWindow.dialogButton('Reset').click();
    const scores = [];
    for (const isOld of [true, false, true]) {
      const writer = isOld ? oldWindow : await sandbox.openFolder();
      await writer.page.bringToFront();
      scores.push(await finishMarathon(writer));
    }
    await newPack(oldWindow, 'All workspaces', 'From the Old');
    await newPack(window, 'All workspaces', 'From the New');
    await oldWindow.page.close();
    await window.reload();
    const { results, packs } = await stored(window);
    const kept = results['tetris/marathon'].map(({ score }) => score);
    assert.deepEqual(
      scores.filter((score) => !kept.includes(score)),
      [],
    );
    assert.deepEqual(
      packs.map(({ name }) => name).filter((name) => name.startsWith('From')),
      ['From the New', 'From the Old'],
    );
    assert.equal(await window.notification(/Could not|newer version/).count(), 0);
  });
});
