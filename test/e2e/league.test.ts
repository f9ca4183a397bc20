import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { botReplay } from '../../scripts/bots/golden';
import { postedFiles } from '../../scripts/bots/league';
import { scratchFolder, writeFiles } from '../../scripts/project';
import { settles } from '../../scripts/until';
import { TEAM_FOLDER } from '../../src/team/entry';
import { loseTetris } from '../page/support/runs';
import { button, phase, shared } from '../support/screen/game';
import { useEditor } from './support/editor';
import { playingTetris } from './support/tetris';

const git = (folder: string, ...words: string[]) =>
  execFileSync(
    'git',
    ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'pull.rebase=false', ...words],
    { cwd: folder, stdio: 'pipe' },
  );

function commitAll(folder: string) {
  git(folder, 'add', '.');
  git(folder, 'commit', '--allow-empty', '-m', 'Post');
}

describe('a team’s folder on disk', () => {
  const editor = useEditor({
    // The editor's watcher can miss a new folder, so nothing may depend on it.
    settings: { 'files.watcherExclude': { '**/.break-arcade/**': true }, 'breakArcade.playerName': 'Ada' },
  });

  async function playAndPost() {
    const frame = await playingTetris(editor.window);
    await loseTetris(frame);
    assert.ok(!fs.existsSync(path.join(editor.window.folder, '.break-arcade')));
    await (await shared(frame, 'Post to Team')).click();
    const names = async () => (await frame.locator('.scores .row-title').allTextContents()).sort();
    return { frame, names };
  }

  it('gets a post in a repository once that is chosen, and shows what a pull brings, but not a result that was edited', async () => {
    const { window } = editor;
    git(window.folder, 'init', '-b', 'main');
    commitAll(window.folder);
    const clone = scratchFolder('clone');
    git(clone, 'clone', window.folder, '.');
    const { frame, names } = await playAndPost();
    await window.page.getByText('for you to commit').waitFor();
    await window.press('Escape');
    await frame.getByText('no folder was selected').waitFor();
    assert.ok(!fs.existsSync(path.join(window.folder, '.break-arcade')));
    await button(frame, 'Post to Team').click();
    await window.pick('This Workspace');
    await frame.getByText('Commit it to share it with your team').waitFor();
    await button(frame, 'Post to Team').click();
    await frame.getByText('is already posted').waitFor();
    commitAll(window.folder);
    await window.execute('breakArcade.showTeam');
    await settles(names, ['Ada']);

    const own = path.join(
      window.folder,
      TEAM_FOLDER,
      fs.readdirSync(path.join(window.folder, TEAM_FOLDER))[0],
    );
    const replay = {
      ...botReplay('tetris', 'marathon', { mode: 'marathon', firstLevel: 1 }, 7, { maxTicks: 400 }),
      player: 'Bo',
    };
    writeFiles(clone, postedFiles([replay], TEAM_FOLDER));
    commitAll(clone);
    git(window.folder, 'pull', '--no-edit', clone, 'main');
    await settles(names, ['Ada', 'Bo']);
    await button(frame, 'Watch Bo').click();
    await phase(frame, 'replay');
    await button(frame, 'Back').click();

    fs.writeFileSync(own, fs.readFileSync(own, 'utf8').replace(/"score":\d+/, '"score":999999'));
    await frame.getByText(/^ada-.* claims 999,999.*, but its moves produce/).waitFor();
    assert.deepEqual(await names(), ['Bo']);
  });

  it('is not made when it is a shared one that is missing, and gets the post once it is back', async () => {
    const { window } = editor;
    const drive = path.join(scratchFolder('mount'), 'drive');
    await window.changeSettings({ 'breakArcade.teamFolder': drive });
    const { frame, names } = await playAndPost();
    await frame.getByText(/try to post it again/).waitFor();
    assert.ok(!fs.existsSync(drive));
    fs.mkdirSync(drive);
    await window.execute('breakArcade.showTeam');
    await settles(names, ['Ada']);
    assert.equal(fs.readdirSync(drive).length, 1);
    assert.ok(!fs.existsSync(path.join(window.folder, '.break-arcade')));
  });
});
