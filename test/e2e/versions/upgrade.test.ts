import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import manifest from '../../../package.json';
import { currentVsix } from '../../../scripts/editor/sandbox';
import type { Workbench } from '../../../scripts/editor/workbench';
import { EXTENSION_ID, releasedVsix } from '../../../scripts/project';
import { GAME_IDS } from '../../../src/games/catalog';
import { filterKeys, mapValues } from '../../../src/primitives/lists';
import { historyIn } from '../../../src/records/history';
import backup1 from '../../fixtures/stored/profile-1/backup.json';
import workspace1 from '../../fixtures/stored/profile-1/workspace-state.json';
import backup2 from '../../fixtures/stored/profile-2/backup.json';
import workspace2 from '../../fixtures/stored/profile-2/workspace.json';
import backup3 from '../../fixtures/stored/profile-3/backup.json';
import workspace3 from '../../fixtures/stored/profile-3/workspace.json';
import { packsIn, scoresIn, tablesOfOld, tablesShown } from '../../support/old-backups';
import { EXAMPLE_PACK } from '../../support/packs';
import { button, hud, phase, playButton } from '../../support/screen/game';
import { until, useEditor } from '../support/editor';
import { settles, stored, withFile } from '../support/packs';
import { topOut } from '../support/tetris';

const saveOf = (checkpoint) => ({ type: 'save', serial: 0, checkpoint, log: [], point: 'paused' });

/** For each release, a backup to fill it with, and what its page would send to pause some runs. */
const RELEASES = {
  '00b29d1': {
    backup: backup1,
    saves: Object.values(workspace1).flatMap((run) =>
      'plan' in run ? { type: 'save', run, atNaturalPoint: false } : [],
    ),
  },
  '1faed4a': {
    backup: backup2,
    saves: Object.values(workspace2.folders.runs).map(saveOf),
  },
  '1f44a5f': {
    backup: backup3,
    saves: Object.values(workspace3.folders['runs.3']).slice(-7).map(saveOf),
  },
};

/** What a backup of any version contains, in one form. */
function contentsOf(backup) {
  const scores = backup.version < 3 ? undefined : scoresIn(backup);
  const solved = scores?.progress['one-touch'].solved ?? backup.solved['one-touch'];
  return {
    player: scores?.player.name ?? backup.player,
    tables: scores ? tablesShown(scores) : tablesOfOld(backup),
    dailies: mapValues(scores?.dailies ?? backup.dailies, (daily) =>
      (daily.attempts ?? daily).map(({ day, result, streak }) => ({ day, result, streak })),
    ),
    levels: filterKeys(solved, (mode) => mode.startsWith('built-in/')),
    packs: packsIn(backup),
    history: (scores ? historyIn(backup.runs) : (backup.history ?? [])).map(({ id }) => id),
    replays: Object.keys(backup.replays ?? {}).sort(),
  };
}

async function finishAGame(window: Workbench) {
  await window.page.bringToFront();
  await window.execute('breakArcade.playTetris');
  const frame = await window.webview('.menu');
  await playButton(frame).click();
  await topOut(window, frame);
  await button(frame, 'Menu').click();
  return frame;
}

const versionIn = (window: Workbench) =>
  window.host(({ extensions }, id) => extensions.getExtension(id)?.packageJSON.version, EXTENSION_ID);

/** Has the host die as soon as it begins to put the old values away. */
async function killHalfway(window: Workbench, storage: string) {
  const hostId = await window.host(({ commands }, folder) => {
    process
      .getBuiltinModule('node:fs')
      .watch(folder, (_, name) => name === 'before-upgrade' && process.kill(process.pid, 'SIGKILL'));
    setTimeout(() => commands.executeCommand('breakArcade.showHome'), 100);
    return process.pid;
  }, storage);
  await until('a new host', async () => (await window.host(() => process.pid)) !== hostId, 60_000);
  await window.ready();
}

for (const [commit, { backup, saves }] of Object.entries(RELEASES)) {
  describe(`a profile that the release ${commit} wrote`, () => {
    const options = { files: { 'packs/Team.arcade.xml': EXAMPLE_PACK }, vsix: '' };
    before(() => (options.vsix = releasedVsix(commit)));
    const editor = useEditor(options);

    it('opens whole after an upgrade that is killed halfway, done by two windows at once, and outlived by a window of that release', async function () {
      this.timeout(300_000);
      const { window, sandbox } = editor;
      await withFile(window, 'restore', backup);
      let frame = await finishAGame(window);
      await frame.evaluate((all) => all.forEach(probe.post), saves);
      await window.execute('breakArcade.backToWork');
      await window.execute('breakArcade.playMemory');
      await window.webview('[data-phase="paused"]');
      await window.execute('breakArcade.backToWork');
      const before = contentsOf(await stored(window));
      // This window has woken the extension but never opened the arcade, so it has read nothing yet.
      const oldWindow = await sandbox.openFolder();
      await oldWindow.host(
        ({ extensions }, id) =>
          extensions
            .getExtension(id)
            .activate()
            .then(() => {}),
        EXTENSION_ID,
      );
      await window.page.bringToFront();

      await window.host(async ({ commands, Uri }, vsix) => {
        await commands.executeCommand('workbench.extensions.installExtension', Uri.file(vsix));
      }, currentVsix());
      await window.reload();
      assert.equal(await versionIn(window), manifest.version);
      await killHalfway(window, sandbox.storage);
      const oldFiles = () =>
        ['records', 'records.2', 'records.3', 'history'].flatMap((name) => {
          const folder = path.join(sandbox.storage, name);
          return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
        });
      assert.notDeepEqual(oldFiles(), []);
      const other = await sandbox.openFolder();
      const [after, there] = await Promise.all([stored(window), stored(other)]);
      await other.page.close();

      assert.deepEqual(
        [contentsOf(after), contentsOf(there).tables, oldFiles()],
        [before, before.tables, []],
      );

      assert.notEqual(await versionIn(oldWindow), manifest.version);
      await finishAGame(oldWindow);
      await until('that release to store its result', () => oldFiles().length > 0);
      await oldWindow.saved();
      await oldWindow.page.close();
      await window.reload();
      const later = contentsOf(await stored(window));
      const marathons = ({ tables }) => tables['tetris/marathon'].length;
      assert.deepEqual(
        [before.replays.filter((id) => !later.replays.includes(id)), later.replays.length, marathons(later)],
        [[], before.replays.length + Number(commit !== '00b29d1'), marathons(before) + 1],
      );

      frame = await window.open('Show All Games', '.home');
      const go = (to: object) =>
        frame.evaluate((destination) => postMessage({ type: 'go', destination }, '*'), to);
      for (const { plan, state } of saves.map(({ run, checkpoint }) => run ?? checkpoint)) {
        await go({ place: 'menu', game: plan.game });
        await phase(frame, 'ready');
        await go({ place: 'game', game: plan.game, mode: plan.mode });
        await phase(frame, 'paused');
        if (['marathon', 'ultra', 'endless', 'refactor'].includes(plan.mode))
          await settles(async () => (await hud(frame, 'score')).replaceAll(',', ''), String(state.score));
      }
      for (const game of GAME_IDS) {
        await go({ place: 'menu', game });
        await frame.locator(`[data-game="${game}"][data-phase="ready"]`).waitFor();
        await playButton(frame).click();
        await phase(frame, 'playing');
        await window.press('ArrowLeft', 'Space', 'Escape');
        await button(frame, 'End Run').click();
        await frame.getByRole('alertdialog').getByRole('button', { name: 'End Run' }).click();
        await phase(frame, 'over');
      }
      assert.equal(await window.notification(/Couldn’t|newer version/).count(), 0);
    });
  });
}
