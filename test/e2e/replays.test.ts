import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { ROOT, writeFiles } from '../../scripts/project';
import { download, upload } from '../page/support/files';
import { usePage } from '../page/support/page';
import { loseTetris, startTetris } from '../page/support/runs';
import { scoresIn } from '../support/old-backups';
import { button } from '../support/screen/game';
import { useEditor } from './support/editor';
import { onDisk, stored, withFile } from './support/packs';

describe('files that move between the standalone page and the extension', () => {
  const editor = useEditor();
  // The extension has the real clock, and would take a result of a later date for a wrong one.
  const newPlayer = usePage({ asShipped: true, now: '2025-12-01T12:00', settings: { playerName: 'Ada' } });

  it('are the same replay on both and on the command line, and a backup that restores', async () => {
    const { window } = editor;
    const { frame: page } = await newPlayer();
    await page.locator('.home-game').first().click();
    await startTetris(page);
    const result = await loseTetris(page);
    const heading = { name: `Marathon, ${result} by Ada` };
    await button(page, 'Review').click();
    const replay = await download(page, 'Save…');
    writeFiles(window.folder, { [replay.name]: replay.text, 'cut.arcade-replay': replay.text.slice(0, 100) });

    const printed = execFileSync(
      'npm',
      ['--prefix', ROOT, 'run', '-s', 'replays', '--', 'check', replay.name],
      {
        cwd: window.folder,
        encoding: 'utf8',
      },
    );
    assert.equal(printed, `${replay.name}: Ada, Tetris, Marathon: ${result}\n`);

    await window.openFile(replay.name);
    const webview = await window.webview('.replay');
    await webview.getByRole('heading', heading).waitFor();
    await button(webview, 'Save…').click();
    await window.page.locator('.quick-input-title', { hasText: 'Save Replay' }).waitFor();
    await window.row(replay.name).waitFor();
    const copy = path.join(window.folder, 'copy.arcade-replay');
    await window.answer(copy);
    await window.notification('Saved the replay').waitFor();
    assert.deepEqual(JSON.parse(onDisk(window, 'copy.arcade-replay')), JSON.parse(replay.text));
    await window.openFile('cut.arcade-replay');
    await (
      await window.webview('.refusals')
    )
      .getByText(/^cut.arcade-replay is corrupted.*unexpected end of file/)
      .waitFor();

    for (const label of ['Back', 'All games', 'Options']) await button(page, label).click();
    const backup = JSON.parse((await download(page, 'Download Backup')).text);
    await withFile(window, 'restore', backup);
    const restored = await stored(window);
    assert.equal(scoresIn(restored).tables['tetris/marathon'].entries[0].score, Number(result));
    assert.deepEqual(scoresIn(restored).tables, scoresIn(backup).tables);
    assert.equal(Object.keys(restored.replays).length, 1);
    assert.deepEqual(restored.replays, backup.replays);

    await upload(page, 'Open Replay…', copy);
    await page.getByRole('heading', heading).waitFor();
  });
});
