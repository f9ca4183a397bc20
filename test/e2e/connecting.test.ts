import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT, writeFiles } from '../../scripts/project';
import { stamped } from '../../src/connecting/stamps';
import { axeFindings, button } from '../support/screen/game';
import { until, useEditor } from './support/editor';
import { restartArcade } from './support/restarting';

const THEIRS = '{\n  "model": "big"\n}\n';
const SETTINGS = '.claude/settings.json';

describe('an agent’s settings on disk', () => {
  const editor = useEditor({ settings: { 'breakArcade.openIn': 'sideBar' } });
  const inHome = (name: string) => path.join(editor.sandbox.userHome, name);
  const textOf = (name: string) => fs.readFileSync(inHome(name), 'utf8');
  const shipped = (name: string) => fs.readFileSync(path.join(ROOT, 'media/hooks', name), 'utf8');
  const hasAgents = () => editor.window.host(() => arcade.context.globalState.get('hasAgents'));
  /** A row keeps hidden text from the picker that last used it, so only what is in sight is read. */
  const rows = async () =>
    (await editor.window.page.locator('.quick-input-list .monaco-list-row').allInnerTexts()).map((text) =>
      text.replaceAll('\n', ''),
    );

  async function pageFor(verb: 'Connect' | 'Disconnect') {
    await editor.window.begin(`breakArcade.${verb.toLowerCase()}Agent`);
    await editor.window.typeAndPick('Claude Code');
    return editor.window.webview(`[aria-label="${verb} Claude Code"]`);
  }

  afterEach(() => {
    for (const name of ['.break-arcade', '.claude', '.cursor', '.config/opencode', 'dotfiles'])
      fs.rmSync(inHome(name), { recursive: true, force: true });
  });

  it('are edited through a link, whose target is shown and whose repository gains no file', async () => {
    writeFiles(editor.sandbox.userHome, { 'dotfiles/claude.json': THEIRS });
    fs.mkdirSync(inHome('.claude'));
    fs.symlinkSync('../dotfiles/claude.json', inHome(SETTINGS));
    const page = await pageFor('Connect');
    await page.getByText(fs.realpathSync(inHome('dotfiles/claude.json'))).waitFor();
    assert.deepEqual(await axeFindings(page), []);
    await button(page, 'Apply').click();
    await page.getByText('Waiting for the first signal').waitFor();
    assert.match(textOf('dotfiles/claude.json'), /hook\.sh claude done/);
    assert.equal(textOf(`${SETTINGS}.before-break-arcade`), THEIRS);
    assert.deepEqual(fs.readdirSync(inHome('dotfiles')), ['claude.json']);

    await button(await pageFor('Disconnect'), 'Apply').click();
    await page.getByText('Disconnected.').waitFor();
    assert.equal(textOf('dotfiles/claude.json'), THEIRS);
    assert.equal(fs.readlinkSync(inHome(SETTINGS)), '../dotfiles/claude.json');
    assert.deepEqual(fs.readdirSync(inHome('.claude')), ['settings.json']);
  });

  it('are not called connected while they turn hooks off', async () => {
    writeFiles(editor.sandbox.userHome, { [SETTINGS]: '{"disableAllHooks": true}' });
    const page = await pageFor('Connect');
    await button(page, 'Apply').click();
    await page.getByText('The hooks are in').waitFor();
    assert.deepEqual(await page.locator('.connection').allInnerTexts(), [
      'The hooks won’t run while the file contains "disableAllHooks": true. Remove that setting.',
    ]);
  });

  it('are offered new hooks once after an upgrade, which replaces only our own files', async () => {
    const { sandbox, window } = editor;
    const plugin = '.config/opencode/plugins/break-arcade.js';
    const oldHook = { type: 'command', command: 'sh ~/.break-arcade/hook.sh claude done' };
    const oldSettings = JSON.stringify({ hooks: { Stop: [{ hooks: [oldHook] }] } });
    writeFiles(sandbox.userHome, {
      '.break-arcade/hook.sh': 'exit 0\n',
      '.cursor/mcp.json': '{}',
      [plugin]: stamped(plugin, '// An earlier plugin\n', '0.3.1'),
      [SETTINGS]: oldSettings,
    });
    const running = fs.openSync(inHome('.break-arcade/hook.sh'), 'r');
    await restartArcade(window);
    const offer = window.notification('hooks are available for Claude Code.');
    await offer.waitFor();
    assert.equal(fs.readFileSync(running, 'utf8'), 'exit 0\n');
    fs.closeSync(running);
    assert.ok(textOf('.break-arcade/hook.sh').startsWith(shipped('hook.sh')));
    assert.ok(textOf(plugin).startsWith(shipped('opencode.js')));
    assert.equal(textOf(SETTINGS), oldSettings);
    assert.equal(await hasAgents(), true);

    await offer.getByRole('button', { name: 'Review Changes' }).click();
    const page = await window.webview('.snippet .added');
    await button(page, 'Apply').click();
    await page.getByText('The hooks are in').waitFor();

    await window.begin('breakArcade.connectAgent');
    await window.row('Cursor').waitFor();
    assert.deepEqual((await rows()).slice(0, 4), [
      'Claude CodeConnected',
      'opencodeConnected',
      'CursorInstalled',
      'Codex',
    ]);
    await window.press('Escape');
    await window.begin('breakArcade.disconnectAgent');
    await until('only what is connected', async () => (await rows()).join() === 'Claude Code,opencode');
    await window.press('Escape');

    fs.rmSync(inHome(plugin));
    await button(await pageFor('Disconnect'), 'Apply').click();
    await page.getByText('Disconnected.').waitFor();
    assert.deepEqual([fs.readdirSync(inHome('.claude')), await hasAgents()], [[], false]);
  });

  it('are changed once by a double click on Apply', async () => {
    writeFiles(editor.sandbox.userHome, { [SETTINGS]: THEIRS });
    for (const [verb, outcome] of [
      ['Connect', 'Waiting for the first signal'],
      ['Disconnect', 'Disconnected.'],
    ] as const) {
      const page = await pageFor(verb);
      await button(page, 'Apply').dblclick();
      await page.getByText(outcome).waitFor();
      assert.deepEqual(await page.locator('.problem').allInnerTexts(), []);
    }
    assert.equal(textOf(SETTINGS), THEIRS);
    const toasts = editor.window.page.locator('.notification-toast', { hasNotText: 'Show a game' });
    assert.deepEqual(await toasts.allInnerTexts(), []);
  });
});
