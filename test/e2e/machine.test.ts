import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { newTerminal, runIn } from '../../scripts/editor/terminals';
import { ROOT, writeFiles } from '../../scripts/project';
import { range } from '../../src/primitives/lists';
import { hookCommands } from '../support/hooks';
import { axeFindings, button } from '../support/screen/game';
import { clippedText } from '../support/screen/words';
import { until, useEditor } from './support/editor';
import { settles } from './support/packs';
import { canRestart, restartArcade } from './support/restarting';
import { playingTetris } from './support/tetris';
import { keepPlaying, later, noticesIn } from './support/work';

const SETTINGS = { 'terminal.integrated.defaultProfile.linux': 'bash', 'breakArcade.openIn': 'sideBar' };
const THEIRS =
  '{\n  "hooks": {\n    "Stop": [{ "hooks": [{ "type": "command", "command": "beep" }] }]\n  }\n}\n';

describe('one machine', () => {
  const editor = useEditor({ settings: SETTINGS });
  const inHome = (name: string) => path.join(editor.sandbox.userHome, name);
  const textsIn = (folder: string) =>
    fs
      .readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.endsWith('.part'))
      .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
  const hook = (command: string, id: string, cwd: string) =>
    execFileSync('sh', ['-c', command], {
      input: JSON.stringify({ session_id: id, cwd, prompt: 'hunter2' }),
      env: { HOME: editor.sandbox.userHome, PATH: process.env.PATH },
    });
  async function pageFor(verb: 'Connect' | 'Disconnect', agent: string) {
    await editor.window.begin(`breakArcade.${verb.toLowerCase()}Agent`);
    await editor.window.typeAndPick(agent);
    return editor.window.webview(`[aria-label="${verb} ${agent}"]`);
  }

  afterEach(() => {
    for (const name of ['.break-arcade', '.claude', '.gemini'])
      fs.rmSync(inHome(name), { recursive: true, force: true });
  });

  it('is connected by the command, the agent and Apply, and is as it was after Disconnect', async () => {
    const { sandbox, window } = editor;
    const settings = () => fs.readFileSync(inHome('.claude/settings.json'), 'utf8');
    writeFiles(sandbox.userHome, {
      '.claude/settings.json': THEIRS,
      '.gemini/settings.json': '{ "a": 1\n"b" }',
    });
    const page = await pageFor('Connect', 'Claude Code');
    await page.locator('.added', { hasText: 'hook.sh claude waiting' }).first().waitFor();
    assert.deepEqual([settings(), await axeFindings(page)], [THEIRS, []]);
    await button(page, 'Apply').click();
    await page.getByText('Waiting for the first signal').waitFor();
    assert.equal(fs.readFileSync(inHome('.claude/settings.json.before-break-arcade'), 'utf8'), THEIRS);
    const hooks = hookCommands(settings());
    hook(hooks.UserPromptSubmit, 'one', '/code/made-later');
    await page.getByText('Connected.').waitFor();

    const frame = await playingTetris(window);
    hook(hooks.PermissionRequest, 'one', '/code/made-later');
    await keepPlaying(frame, 'Claude Code in made-later needs you');
    await button(await pageFor('Disconnect', 'Claude Code'), 'Apply').click();
    await window.webview('.connection.heard');
    assert.deepEqual([settings(), fs.readdirSync(inHome('.claude'))], [THEIRS, ['settings.json']]);

    const refused = await pageFor('Connect', 'Gemini CLI');
    await refused.getByText('invalid JSON on line 2').waitFor();
    assert.equal(await button(refused, 'Apply').count(), 0);
  });

  it('calls back once from any of three windows, names the place, and forgets a window that is killed', async () => {
    const { sandbox, window } = editor;
    writeFiles(sandbox.userHome, {
      '.break-arcade/hook.sh': fs.readFileSync(path.join(ROOT, 'media/hooks/hook.sh')),
    });
    const tell = (state, id, folder) =>
      hook(`sh ~/.break-arcade/hook.sh codex ${state}`, id, `/code/${folder}`);
    const api = await sandbox.openFolder(
      { 'check.sh': 'until [ -e gate ]; do sleep 0.1; done; echo hunter2; exit 3' },
      'api',
    );
    const web = await sandbox.openFolder({ '.break-arcade/signals/deploy': 'working' }, 'web');
    await newTerminal(api, 'work');
    await runIn(api, 'work', 'TOKEN=hunter2 sh check.sh');
    for (const folder of ['project', 'api', 'web'])
      for (const id of 'ab') tell('working', folder + id, folder);
    const frame = await playingTetris(window);
    const notices = await noticesIn(frame);
    await frame.locator('.jobs', { hasText: '+7' }).waitFor();

    tell('waiting', 'apia', 'api');
    await keepPlaying(frame, /Codex in api, session \w+ needs you/);
    tell('done', 'webb', 'web');
    await keepPlaying(frame, /Codex in web, session \w+ finished/);
    writeFiles(web.folder, { '.break-arcade/signals/deploy': 'waiting hunter2?' });
    await keepPlaying(frame, 'deploy in web needs you');
    await later(api, 3000);
    writeFiles(api.folder, { gate: '' });
    await frame.getByRole('alertdialog', { name: 'sh check.sh in api failed, exit code 3' }).waitFor();
    assert.equal((await notices()).length, 4);
    const stored = [
      ...textsIn(path.join(sandbox.storage, 'windows')),
      ...textsIn(inHome('.break-arcade/signals')),
    ];
    assert.doesNotMatch(stored.join(), /hunter2/);

    await button(frame, 'Go There').click();
    await window.notification('Switch to the “api” window').waitFor();
    await frame.locator('.jobs button').first().click();
    await frame.getByRole('heading', { name: 'web' }).waitFor();
    assert.deepEqual([await frame.locator('.job-list li').count(), await axeFindings(frame)], [7, []]);
    assert.deepEqual(await clippedText(frame), []);
    process.kill(await web.host(() => process.pid), 'SIGKILL');
    await web.page.close();
    await frame.getByText('deploy').waitFor({ state: 'detached' });
    await sandbox.closeWindows(window);
  });

  it('pauses for the work of this window and of another after the clock is set back, and leads to no closed window', async () => {
    const { sandbox, window } = editor;
    const api = await sandbox.openFolder({}, 'api');
    const signal = (from, name, state) => from.execute('breakArcade.signal', { name, state });
    await signal(api, 'deploy', 'working');
    const frame = await playingTetris(window);
    await frame.locator('.jobs', { hasText: 'deploy' }).waitFor();
    for (const each of [window, api]) await later(each, -30 * 24 * 3_600_000);
    await signal(window, 'lint', 'failed');
    await keepPlaying(frame, 'lint failed');
    await signal(api, 'deploy', 'waiting');
    await keepPlaying(frame, 'deploy in api needs you');

    await later(api);
    await signal(api, 'deploy', 'failed');
    await button(frame, 'Go There').waitFor();
    await sandbox.closeWindows(window);
    await button(frame, 'Go There').waitFor({ state: 'detached' });
    await frame.getByRole('alertdialog', { name: 'deploy in api failed' }).waitFor();
  });

  it('hears a question among hundreds of old signals, whatever their dates', async () => {
    const { window } = editor;
    const signals = path.join(window.folder, '.break-arcade/signals');
    const names = range(205).map((number) => `old-${number}`);
    writeFiles(signals, Object.fromEntries(names.map((name) => [name, 'idle'])));
    const nextMonth = new Date(Date.now() + 30 * 24 * 3_600_000);
    for (const name of names) fs.utimesSync(path.join(signals, name), nextMonth, nextMonth);
    assert.ok(await canRestart(window));
    await restartArcade(window);
    const frame = await playingTetris(window);
    writeFiles(signals, { question: 'waiting' });
    await keepPlaying(frame, 'question needs you');
  });

  it('deletes what a closed window published as soon as it wakes', async () => {
    const { sandbox, window } = editor;
    const file = path.join(sandbox.storage, 'windows', `${crypto.randomUUID()}.json`);
    writeFiles(path.dirname(file), { [path.basename(file)]: '{"jobs":[{"name":"tok_SECRET"}]}' });
    const aMinuteAgo = new Date(Date.now() - 60_000);
    fs.utimesSync(file, aMinuteAgo, aMinuteAgo);
    assert.ok(await canRestart(window));
    await restartArcade(window);
    await until('the file to go', () => !fs.existsSync(file));
  });

  it('publishes nothing two weeks after the last game, until the arcade is opened again', async () => {
    const { sandbox, window } = editor;
    const published = () =>
      fs.existsSync(path.join(sandbox.storage, 'windows'))
        ? textsIn(path.join(sandbox.storage, 'windows'))
        : [];
    await later(window, 15 * 24 * 3_600_000);
    await newTerminal(window, 'work');
    await runIn(window, 'work', 'true', 'End');
    await runIn(window, 'work', 'sleep 600');
    assert.deepEqual(published(), []);
    await playingTetris(window);
    await until('its job', () => published().join().includes('sleep'));
  });

  it('offers a break for work that usually takes a while, and leaves the focus alone', async () => {
    const { window } = editor;
    await window.changeSettings({ 'breakArcade.offerBreak': true });
    await window.execute('breakArcade.signal', { name: 'deploy', state: 'working' });
    await later(window, 70_000);
    await window.execute('breakArcade.signal', { name: 'deploy', state: 'done' });
    const focus = () => window.page.evaluate(() => document.activeElement.className);
    const before = await focus();
    await window.execute('breakArcade.signal', { name: 'deploy', state: 'working' });
    const offer = window.page.locator('.statusbar-item', { hasText: '~1 min wait: play Memory?' });
    await offer.waitFor();
    assert.equal(await focus(), before);
    await offer.click();
    const frame = await window.webview('[data-game="memory"]');
    await settles(() => offer.count(), 0);
    // What ended before the break is no news.
    assert.deepEqual(
      [await frame.locator('.jobs li').count(), await frame.locator('.notice').count()],
      [1, 0],
    );
  });
});
