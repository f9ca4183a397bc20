import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { until, useEditor } from './support/editor';
import { boxReady, button, isGone, phase } from './support/game';
import { playingTetris, topOut } from './support/tetris';

/** Runs until the test lets it end. */
const gated = (gate: string, exitCode: number) =>
  `until [ -e ${gate} ]; do sleep 0.1; done; exit ${exitCode}`;

describe('a break in the working day', () => {
  const editor = useEditor({
    settings: { 'terminal.integrated.defaultProfile.linux': 'bash' },
    files: {
      'notes.txt': '',
      'check.sh': 'sleep 3.5; exit 3',
      'early.sh': gated('early', 0),
      'main.js': 'debugger;\n',
    },
  });
  const openGate = (gate: string) => fs.writeFileSync(path.join(editor.window.folder, gate), '');
  const focusIsIn = (selector: string) =>
    editor.window.page.locator(`${selector}:focus-within`).first().waitFor();
  /** Resolves when the editor reports that the command has started, or ended. */
  const runInTerminal = (line: string, event: 'Start' | 'End' = 'Start') =>
    editor.window.host(
      ({ window }, [text, awaited]) =>
        new Promise((resolve) => {
          window[`onDid${awaited}TerminalShellExecution`](() => resolve(true));
          window.terminals[0].shellIntegration!.executeCommand(text);
        }),
      [line, event],
    );

  async function keepPlaying(words: string) {
    const frame = await editor.window.webview();
    await frame.getByRole('alertdialog', { name: words }).waitFor();
    await button(frame, 'Keep playing').click();
    await phase(frame, 'playing');
  }

  async function openTerminal() {
    const { window } = editor;
    await window.openFile('notes.txt');
    await window.host(({ window }) => window.createTerminal('work').show(true));
    await until('shell integration', () =>
      window.host(({ window }) => Boolean(window.terminals[0]?.shellIntegration)),
    );
  }

  it('counts a command as long if it began before the extension woke', async () => {
    const { window } = editor;
    await openTerminal();
    await runInTerminal('sh early.sh');
    await playingTetris(window);
    openGate('early');
    await keepPlaying('sh early.sh finished, exit 0');
  });

  it('shows a running command, lets `ls` pass, and pauses with the exit code', async () => {
    await openTerminal();
    const frame = await playingTetris(editor.window);
    await runInTerminal('ls', 'End');
    await runInTerminal('sh check.sh');
    await frame.locator('.jobs', { hasText: 'sh check.sh' }).waitFor();
    assert.equal(await frame.locator('[data-game]').getAttribute('data-phase'), 'playing');
    await frame.getByRole('alertdialog', { name: 'sh check.sh failed, exit 3' }).waitFor();
    await editor.window.execute('workbench.action.closePanel');
    await button(frame, 'Show it').click();
    await focusIsIn('.terminal.xterm');
  });

  it('pauses once for a failing task, and shows its terminal', async () => {
    const { window } = editor;
    const frame = await playingTetris(window);
    await frame.evaluate(() => {
      const notices: string[] = (globalThis['notices'] = []);
      addEventListener('message', ({ data }) => data.type === 'notice' && notices.push(data.notice.text));
    });
    await window.host(async ({ tasks, Task, TaskScope, ShellExecution, TaskRevealKind }) => {
      const task = new Task(
        { type: 'shell' },
        TaskScope.Workspace,
        'unit tests',
        'test',
        new ShellExecution('sleep 3.5; exit 1'),
      );
      task.presentationOptions = { reveal: TaskRevealKind.Never };
      await tasks.executeTask(task);
    });
    await frame
      .locator('.jobs')
      .getByText(/^Running: unit tests$/)
      .waitFor();
    await frame.getByRole('alertdialog', { name: 'unit tests failed, exit 1' }).waitFor();
    await boxReady(frame);
    await window.press('Enter');
    await focusIsIn('.terminal.xterm');
    await until('the task’s terminal', () =>
      window.host(({ window }) => window.activeTerminal?.name.includes('unit tests')),
    );
    assert.deepEqual(await frame.evaluate('notices'), ['unit tests failed, exit 1']);
    assert.equal(await frame.locator('.jobs').count(), 0);
  });

  it('has a key that no default binding has', async () => {
    await editor.window.execute('workbench.action.openDefaultKeybindingsFile');
    const text = await until('the default bindings', () =>
      editor.window.host(({ workspace }) =>
        workspace.textDocuments.find(({ uri }) => uri.path.endsWith('keybindings.json'))?.getText(),
      ),
    );
    const commands = [...text.matchAll(/"ctrl\+shift\+f8[^"]*",\s*"command": "([^"]+)"/g)].map(
      ([, id]) => id,
    );
    assert.deepEqual([...new Set(commands)], ['breakArcade.toggleBreak']);
  });

  it('pauses when the debugger stops', async () => {
    const { window } = editor;
    const frame = await playingTetris(window, 'Quick Break');
    await window.changeSettings({ 'debug.openDebug': 'neverOpen' });
    await window.host(({ debug, workspace }) => {
      const [folder] = workspace.workspaceFolders!;
      const program = `${folder.uri.fsPath}/main.js`;
      void debug.startDebugging(folder, {
        type: 'node',
        request: 'launch',
        name: 'Main',
        program,
        internalConsoleOptions: 'neverOpen',
      });
    });
    await frame.getByRole('alertdialog', { name: 'The debugger stopped in' }).waitFor();
    await window.host(({ debug }) => debug.stopDebugging());
  });

  it('offers to stop when the break is up, and then shows the game in the status bar', async () => {
    const { window } = editor;
    await window.changeSettings({ 'breakArcade.breakMinutes': 1, 'breakArcade.statusBar': true });
    const frame = await playingTetris(window, 'Quick Break');
    assert.equal(await window.page.locator('.statusbar-item', { hasText: 'Tetris' }).count(), 0);
    await window.host(() => {
      const { now } = Date;
      Date.now = () => now() + 61_000;
    });
    await window.press('Space');
    await frame.getByRole('alertdialog', { name: 'Your 1-minute break is up' }).waitFor();
    await button(frame, 'Back to Work').click();
    await isGone(frame);
    await window.page.locator('.statusbar-item', { hasText: 'Tetris: Marathon' }).click();
    await window.webview('[data-phase="paused"]');
  });

  it('counts the first daily attempt, and takes its shared line in Play…', async () => {
    const { window } = editor;
    await openTerminal();
    await window.begin('breakArcade.play');
    await window.pick('Tetris: Daily Challenge');
    const frame = await window.webview('.plan-terms');
    await button(frame, 'New Game').click();
    await topOut(window, frame);
    const result = await frame.locator('.ending-result').innerText();
    await frame.getByText('Streak: 1 day').waitFor();
    await runInTerminal('sh check.sh');
    await frame.locator('.ending').getByRole('alert').getByText('sh check.sh failed, exit 3').waitFor();
    await button(frame, 'Copy Line to Share').click();
    const line = await until('the line', () => window.host(({ env }) => env.clipboard.readText()));
    assert.match(line, new RegExp(`^Break Arcade, Tetris daily [\\d-]{10}: ${result}\\. Seed tetris#\\w+$`));

    await window.begin('breakArcade.play');
    await window.row('Tetris: Marathon').waitFor();
    await window.page.locator('.quick-input-box input').fill(line);
    await window.pick('Play seed tetris#');
    await frame.locator('.plan-terms').getByText(`First attempt: ${result}`).waitFor();
    assert.equal(await window.notification('Break Arcade').count(), 0);
  });
});
