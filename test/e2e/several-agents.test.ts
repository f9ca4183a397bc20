import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { newTerminal, runIn } from '../../scripts/editor/terminals';
import type { Workbench } from '../../scripts/editor/workbench';
import { ROOT, writeFiles } from '../../scripts/project';

import { button } from '../support/screen/game';
import { useEditor, until } from './support/editor';
import { settles } from './support/packs';
import { playingTetris } from './support/tetris';

const SETTINGS = { 'terminal.integrated.defaultProfile.linux': 'bash', 'breakArcade.openIn': 'sideBar' };
/** It runs the hook, as Claude Code would, for each state that is added to its file of steps. */
const AGENT = `#!${process.execPath}
const id = process.argv[2];
const EVENTS = { working: 'UserPromptSubmit', waiting: 'PermissionRequest' };
let done = 0;
setInterval(() => {
  for (const state of require('fs').readFileSync(process.env.HOME + '/steps/' + id, 'utf8').split('\\n').slice(done, -1)) {
    const input = JSON.stringify({ session_id: id, cwd: process.cwd(), hook_event_name: EVENTS[state] });
    require('child_process').execSync('sh ~/.break-arcade/hook.sh claude ' + state, { input });
    done++;
  }
}, 20);
`;

describe('several agents', () => {
  const editor = useEditor({ settings: SETTINGS, files: { 'api/wrapper.sh': '~/claude "$@"\necho bye\n' } });
  const inHome = (name: string) => path.join(editor.sandbox.userHome, name);
  const tell = (id: string, state: string) => fs.appendFileSync(inHome(`steps/${id}`), `${state}\n`);
  const statusOf = ({ page }: Workbench) => page.locator('.statusbar-item[id$="breakArcade.work"]:visible');
  const shows = (window: Workbench, text: string) =>
    statusOf(window).getByText(text, { exact: true }).waitFor();
  const activeTerminal = (window: Workbench) => window.host(({ window }) => window.activeTerminal?.name);
  const listed = ({ page }: Workbench) =>
    page.locator('.quick-input-list .label-name:visible').allInnerTexts();

  async function start(window: Workbench, id: string, ...lines: string[]) {
    tell(id, 'working');
    await newTerminal(window, id);
    for (const line of lines) await runIn(window, id, line, line === lines.at(-1) ? 'Start' : 'End');
  }

  beforeEach(() => {
    writeFiles(editor.sandbox.userHome, {
      '.break-arcade/hook.sh': fs.readFileSync(path.join(ROOT, 'media/hooks/hook.sh')),
      '.break-arcade/signals/.keep': '',
      'steps/.keep': '',
      claude: AGENT,
    });
    fs.chmodSync(inHome('claude'), 0o755);
  });

  afterEach(() => {
    for (const name of ['.break-arcade', 'steps', 'claude']) fs.rmSync(inHome(name), { recursive: true });
  });

  it('have one row each, and 50 questions in two windows each lead to the terminal that asked', async () => {
    const { sandbox, window } = editor;
    await start(window, 'plain', 'cd api', '~/claude plain');
    await start(window, 'moved', 'cd api && ~/claude moved');
    await start(window, 'aliased', 'cd api; alias cc=~/claude', 'cc aliased');
    await start(window, 'wrapped', 'cd api', 'sh wrapper.sh wrapped');
    const web = await sandbox.openFolder({}, 'web');
    for (const id of ['front', 'back']) await start(web, id, `~/claude ${id}`);
    await window.page.bringToFront();
    await shows(window, '6 working');
    await statusOf(window).click();
    const places = ['aliased', 'moved', 'plain', 'wrapped'].map((name) => `api, ${name}`);
    await settles(
      async () => (await listed(window)).map((label) => label.trim()).sort(),
      [...places, 'web, terminal 1', 'web, terminal 2'].map((place) => `Claude Code in ${place}`),
    );
    await window.press('Escape');

    const ids = fc.constantFrom('plain', 'moved', 'aliased', 'wrapped', 'front', 'back');
    for (const id of fc.sample(ids, { seed: 33, numRuns: 50, unbiased: true })) {
      const its = ['front', 'back'].includes(id) ? web : window;
      tell(id, 'waiting');
      await shows(window, '1 needs you · 5 working');
      await window.execute('breakArcade.showNextWaiting');
      if (its === web) await web.page.bringToFront();
      await settles(() => activeTerminal(its), id);
      await its.page.locator('.terminal.xterm:focus-within').waitFor();
      await window.page.bringToFront();
      tell(id, 'working');
      await shows(window, '6 working');
    }
    await sandbox.closeWindows(window);
  });

  it('under tmux are offered in a picker, without the terminals of the others', async () => {
    const { window } = editor;
    await start(window, 'plain', '~/claude plain');
    await newTerminal(window, 'spare');
    const socket = inHome('steps/tmux');
    await start(window, 'muxed', `tmux -S ${socket} new-session '~/claude muxed'`);
    try {
      tell('muxed', 'waiting');
      await shows(window, '1 needs you · 1 working');
      await window.begin('breakArcade.showNextWaiting');
      await settles(
        async () => (await listed(window)).map((label) => label.trim()),
        ['Terminal 3', 'Terminal 2'],
      );
      await window.press('Enter');
      await window.page.locator('.terminal.xterm:focus-within').waitFor();
      assert.equal(await activeTerminal(window), 'muxed');
    } finally {
      execFileSync('tmux', ['-S', socket, 'kill-server']);
    }
    // No hook said so, but its process has gone.
    await shows(window, '1 working');
  });

  it('in Claude Code’s panel are opened there', async () => {
    const { window } = editor;
    tell('panel', 'waiting');
    const pid = await window.host(({ commands }, program) => {
      const opening = commands.registerCommand('claude-vscode.editor.open', (id) => {
        globalThis.opened = id;
        opening.dispose();
      });
      const env = { ...process.env, CLAUDE_CODE_ENTRYPOINT: 'claude-vscode' };
      return process.getBuiltinModule('node:child_process').spawn(program, ['panel'], { env }).pid;
    }, inHome('claude'));
    try {
      await shows(window, '1 needs you');
      await window.execute('breakArcade.showNextWaiting');
      assert.equal(await window.host(() => globalThis.opened), 'panel');
    } finally {
      process.kill(pid);
    }
  });

  it('keep their terminals over a reload, and leave no question behind when killed or dismissed', async () => {
    const { window } = editor;
    for (const id of ['killed', 'kept']) await start(window, id, `~/claude ${id}`);
    await newTerminal(window, 'build');
    writeFiles(window.folder, { Makefile: 'all:\n\t@until [ -e gate ]; do sleep 0.1; done\n' });
    await runIn(window, 'build', 'make');
    for (const id of ['killed', 'kept']) tell(id, 'waiting');
    await shows(window, '2 need you');
    await window.host(({ window }) => window.terminals.find(({ name }) => name === 'killed').dispose());
    await shows(window, '1 needs you');
    await window.reload();
    await shows(window, '1 needs you');
    const frame = await playingTetris(window);
    await frame.locator('.jobs button').first().click();
    const rows = () => frame.locator('.job-list li > div').allTextContents();
    await settles(rows, ['Claude Codeneeds you', 'A commandnot monitored: its output won’t pause the game']);
    await button(frame, 'Go There').first().click();
    await settles(() => activeTerminal(window), 'kept');
    writeFiles(window.folder, { gate: '' });
    await button(frame, 'Dismiss Claude Code').click();
    await settles(rows, []);
    await statusOf(window).waitFor({ state: 'detached' });
    await until('its file to go', () => !fs.existsSync(inHome('.break-arcade/signals/claude@kept')));
  });
});
