import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { newTerminal, runIn } from '../../scripts/editor/terminals';
import { scratchFolder, writeFiles } from '../../scripts/project';
import { TEAM_FOLDER } from '../../src/team/entry';
import { SIGNALS_FOLDER } from '../../src/waiting/signals';
import { button, shared } from '../support/screen/game';
import { SECRET, SECRET_LINES } from '../support/secrets';
import { useEditor } from './support/editor';
import { onDisk, settles, stored } from './support/packs';
import { playingTetris, topOut } from './support/tetris';
import { keepPlaying, later } from './support/work';

function textsUnder(folder: string) {
  const files = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => [name, fs.readFileSync(path.join(parentPath, name), 'latin1')]);
}

describe('a workspace that is not to be trusted', () => {
  const editor = useEditor({
    settings: { 'breakArcade.playerName': 'Ada', 'terminal.integrated.defaultProfile.linux': 'bash' },
    files: {
      '.gitignore': 'dist\n',
      '.vscode/settings.json': JSON.stringify({
        'breakArcade.playerName': 'Mallory',
        'breakArcade.mute': false,
        'breakArcade.ignoredCommands': ['sh theirs.sh'],
      }),
      'deploy.sh': 'until [ -e gate ]; do sleep 0.1; done; rm gate',
    },
  });
  const inFolder = (name: string) => path.join(editor.window.folder, name);
  const posted = () => fs.readdirSync(inFolder(TEAM_FOLDER)).map((name) => path.join(TEAM_FOLDER, name));

  function link(name: string, target: string) {
    fs.mkdirSync(path.dirname(inFolder(name)), { recursive: true });
    fs.rmSync(inFolder(name), { recursive: true, force: true });
    fs.symlinkSync(target, inFolder(name));
  }

  async function atAnEnding() {
    const frame = await playingTetris(editor.window);
    await topOut(editor.window, frame);
    const post = async (answer: string | RegExp) => {
      const isAsked = !fs.existsSync(inFolder(TEAM_FOLDER));
      await (await shared(frame, 'Post to Team')).click();
      if (isAsked) await editor.window.pick('This Workspace');
      await frame.getByText(answer).waitFor();
    };
    return { frame, post };
  }

  it('has nothing written through its links, and no say in a result’s name', async () => {
    const outside = scratchFolder('outside');
    writeFiles(outside, { 'victim.txt': 'mine' });
    const { post } = await atAnEnding();
    await post('Commit it');
    const [file] = posted();
    assert.equal(JSON.parse(onDisk(editor.window, file)).player, 'Ada');

    for (const [name, target] of [
      [file, path.join(outside, 'victim.txt')],
      [TEAM_FOLDER, outside],
      ['.break-arcade', path.join(outside, 'missing')],
    ]) {
      link(name, target);
      await post(`because ${name} is a symbolic link`);
    }
    assert.deepEqual(textsUnder(outside), [['victim.txt', 'mine']]);
  });

  it('keeps its .gitignore when an agent is connected', async () => {
    const { window } = editor;
    const connect = async () => {
      await window.begin('breakArcade.connectAgent');
      await window.pick('Any script');
    };
    link(SIGNALS_FOLDER, '..');
    await window.host(({ commands, window }) => {
      void commands
        .executeCommand('breakArcade.connectAgent')
        .then(undefined, ({ message }) => window.showErrorMessage(message));
    });
    await window.pick('Any script');
    await window.notification('is a symbolic link').waitFor();
    fs.rmSync(inFolder(SIGNALS_FOLDER));
    writeFiles(window.folder, { [`${SIGNALS_FOLDER}/.gitignore`]: 'theirs\n' });
    await connect();
    await window.webview('.connection');
    assert.deepEqual(
      [onDisk(window, '.gitignore'), onDisk(window, `${SIGNALS_FOLDER}/.gitignore`)],
      ['dist\n', 'theirs\n'],
    );
  });

  it('gets one file for a run that is renamed, and keeps one that a newer release wrote', async () => {
    const { window } = editor;
    const { frame, post } = await atAnEnding();
    await post('Commit it');
    await frame.getByTitle('Change name').click();
    await frame.getByLabel('Name', { exact: true }).fill('Grace');
    await window.press('Enter');
    await settles(async () => (await stored(window)).runs[0].name, 'Grace');
    await (await shared(frame, 'Post to Team')).click();
    await settles(() => posted().map((file) => JSON.parse(onDisk(window, file)).player), ['Grace']);

    const newer = onDisk(window, posted()[0]).replace(/"rulesVersion": \d+/, '"rulesVersion": 99');
    fs.writeFileSync(inFolder(posted()[0]), newer);
    await post('newer version');
    assert.deepEqual(
      posted().map((file) => onDisk(window, file)),
      [newer],
    );
  });

  it('has its endless files left out, each with the reason', async () => {
    link(`${TEAM_FOLDER}/zero.arcade-replay`, '/dev/zero');
    link('zero.arcade.xml', '/dev/zero');
    const frame = await editor.window.open('Show Team Scores', '.refusals');
    await frame.getByText(/zero.arcade-replay isn’t a regular file/).waitFor();
  });

  it('leaves no secret of a command line on screen or on disk, and has its ignored commands apply beside the user’s', async () => {
    const { window, sandbox } = editor;
    await newTerminal(window, 'work');
    const frame = await playingTetris(window);
    const told = await frame.evaluateHandle(() => {
      const all = [];
      addEventListener('message', ({ data }) => all.push(JSON.stringify(data)));
      return all;
    });
    // Each program is a stand-in that does nothing.
    const programs = SECRET_LINES.map(([, name]) => name.split(' ')[0]).filter((name) => name !== 'sh');
    fs.mkdirSync(inFolder('bin'));
    for (const name of programs) fs.writeFileSync(inFolder(`bin/${name}`), '#!/bin/sh\n', { mode: 0o755 });
    await runIn(window, 'work', 'PATH=$PWD/bin:$PATH', 'End');
    for (const [line] of SECRET_LINES.slice(1)) await runIn(window, 'work', line, 'End');

    async function finish(line: string) {
      await runIn(window, 'work', line);
      await later(window, 4000);
      await window.host(
        ({ window, workspace, Uri }, gate) =>
          new Promise((resolve) => {
            window.onDidEndTerminalShellExecution(() => resolve(true));
            void workspace.fs.writeFile(Uri.file(gate), new Uint8Array());
          }),
        inFolder('gate'),
      );
    }
    await finish(SECRET_LINES[0][0]);
    await frame.getByRole('alertdialog', { name: /^sh deploy.sh finished/ }).waitFor();
    await button(frame, 'Ignore This Command').click();
    await settles(() => sandbox.settings['breakArcade.ignoredCommands'], ['sh deploy.sh']);
    await button(frame, 'Resume').click();
    for (const name of ['theirs.sh', 'other.sh']) fs.copyFileSync(inFolder('deploy.sh'), inFolder(name));
    for (const script of ['deploy.sh', 'theirs.sh', 'other.sh']) await finish(`sh ${script}`);
    await frame.getByRole('alertdialog').waitFor();
    assert.equal(await frame.locator('.notice-name').allTextContents().then(String), 'sh other.sh');
    await keepPlaying(frame, 'sh other.sh');

    const logs = textsUnder(path.join(sandbox.home, 'logs')).filter(([name]) =>
      name.includes('Break Arcade'),
    );
    const state = await window.host(() =>
      [arcade.context.globalState, arcade.context.workspaceState].map((kept) =>
        kept.keys().map((key) => kept.get(key)),
      ),
    );
    const everything = JSON.stringify([
      await told.jsonValue(),
      sandbox.settings,
      state,
      logs,
      textsUnder(sandbox.storage),
    ]);
    assert.deepEqual([everything.includes('docker login'), everything.includes(SECRET)], [true, false]);
  });
});
