import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { EXTENSION_ID, writeFiles } from '../../scripts/project';
import { hookCommands } from '../support/hooks';
import { button } from '../support/screen/game';
import { until, useEditor } from './support/editor';
import { playingTetris } from './support/tetris';
import { keepPlaying } from './support/work';

const THEIRS = '{\r\n\t"model": "big"\r\n}';

// As over SSH, the extension runs on one side, and the files and terminals are on the other.
describe('a remote window', () => {
  const editor = useEditor({
    noFolder: true,
    settings: { 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } },
  });
  const inHome = (name: string) => path.join(editor.sandbox.userHome, name);
  const textOf = (name: string) => fs.readFileSync(inHome(name), 'utf8');

  async function pageFor(verb: 'Connect' | 'Disconnect') {
    await editor.window.begin(`breakArcade.${verb.toLowerCase()}Agent`);
    await editor.window.pick('Claude Code');
    return editor.window.webview(`[aria-label="${verb} Claude Code"]`);
  }

  async function askDuringGame(settings: string, id: string) {
    const frame = await playingTetris(editor.window);
    execSync(hookCommands(textOf(settings)).PermissionRequest, {
      input: JSON.stringify({ session_id: id, cwd: `/code/${id}` }),
      env: { HOME: editor.sandbox.userHome, PATH: process.env.PATH },
    });
    await keepPlaying(frame, new RegExp(`Claude Code.*${id}.* needs you`));
  }

  afterEach(() => {
    for (const name of ['.break-arcade', '.claude', '.bashrc', '.zshrc', '.profile', 'my claude', 'dotfiles'])
      fs.rmSync(inHome(name), { recursive: true, force: true });
  });

  it('connects in the remote’s home with no folder open, and later windows monitor and upgrade it', async () => {
    const settings = '.claude/settings.json';
    writeFiles(editor.sandbox.userHome, { [settings]: THEIRS });
    const page = await pageFor('Connect');
    await page.getByText(inHome(settings)).waitFor();
    await button(page, 'Apply').click();
    await page.getByText('Waiting for the first signal').waitFor();
    await askDuringGame(settings, 'first');

    const script = textOf('.break-arcade/hook.sh');
    writeFiles(editor.sandbox.userHome, { '.break-arcade/hook.sh': '# An earlier release’s\n' });
    await editor.sandbox.closeWindows();
    editor.window = await editor.sandbox.openFolder();
    await until('the upgrade', () => textOf('.break-arcade/hook.sh') === script);
    await askDuringGame(settings, 'second');

    await button(await pageFor('Disconnect'), 'Apply').click();
    await editor.window.webview('.connection.heard');
    assert.equal(textOf(settings), THEIRS);
    assert.deepEqual(fs.readdirSync(inHome('.claude')), ['settings.json']);
  });

  it('follows a variable of the remote’s shell, and a link into its dotfiles', async () => {
    const settings = 'my claude/settings.json';
    const startup = 'export CLAUDE_CONFIG_DIR="$HOME/my claude"\n';
    writeFiles(editor.sandbox.userHome, {
      '.bashrc': startup,
      '.zshrc': startup,
      'dotfiles/claude.json': THEIRS,
    });
    fs.chmodSync(inHome('dotfiles/claude.json'), 0o600);
    fs.mkdirSync(inHome('my claude'));
    fs.symlinkSync('../dotfiles/claude.json', inHome(settings));
    const page = await pageFor('Connect');
    await page.getByText(fs.realpathSync(inHome('dotfiles/claude.json'))).waitFor();
    await button(page, 'Apply').click();
    await page.getByText('Waiting for the first signal').waitFor();
    assert.match(textOf('dotfiles/claude.json'), /hook\.sh/);
    assert.equal(textOf(`${settings}.before-break-arcade`), THEIRS);
    assert.equal(fs.lstatSync(inHome(`${settings}.before-break-arcade`)).mode & 0o777, 0o600);
    assert.deepEqual(fs.readdirSync(inHome('dotfiles')), ['claude.json']);

    await button(await pageFor('Disconnect'), 'Apply').click();
    await editor.window.webview('.connection.heard');
    assert.equal(textOf('dotfiles/claude.json'), THEIRS);
    assert.equal(fs.readlinkSync(inHome(settings)), '../dotfiles/claude.json');
  });
});
