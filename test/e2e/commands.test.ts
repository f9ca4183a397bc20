import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { newTerminal, runIn } from '../../scripts/editor/terminals';
import { writeFiles } from '../../scripts/project';
import { boxReady, button, isGone, playButton } from '../support/screen/game';
import { until, useEditor } from './support/editor';
import { settles } from './support/packs';
import { playingTetris, topOut } from './support/tetris';
import { keepPlaying, later, noticesIn } from './support/work';

const SETTINGS = { 'terminal.integrated.defaultProfile.linux': 'bash' };

describe('a command that began before the first game', () => {
  const editor = useEditor({
    settings: SETTINGS,
    files: { 'early.sh': 'until [ -e gate ]; do sleep 0.1; done' },
    isAsleep: true,
  });

  it('is heard', async () => {
    const { window } = editor;
    await newTerminal(window, 'work');
    await runIn(window, 'work', 'sh early.sh');
    const frame = await playingTetris(window);
    // A command is worth telling of once it has lasted three seconds.
    await later(window, 4000);
    fs.writeFileSync(path.join(window.folder, 'gate'), '');
    await keepPlaying(frame, 'sh early.sh finished, exit code 0');
  });
});

describe('a command line', () => {
  const GATED = '#!/bin/sh\nuntil [ -e gate ]; do sleep 0.1; done; rm gate; exit 3\n';
  const editor = useEditor({ settings: SETTINGS, files: { 'deploy.sh': GATED, 'api/notes.txt': '' } });
  const rowsIn = (frame) => frame.locator('.jobs bdi').allTextContents();

  /** A shell in which these stand-ins wait for the gate, and then fail. */
  async function shellWith(...programs: string[]) {
    const { window } = editor;
    const bin = path.join(window.folder, 'bin');
    fs.mkdirSync(bin);
    // The editor names a terminal after the program that it is running.
    for (const name of programs) fs.copyFileSync('/bin/sh', path.join(bin, name));
    // With this history setting, which is Debian's and Ubuntu's, the editor reports all of a paste.
    const env = { PATH: `${bin}:/usr/bin:/bin`, HISTCONTROL: 'ignoreboth' };
    await window.host(({ window }, env) => window.createTerminal({ env }).show(true), env);
    await until('shell integration', () =>
      window.host(({ window }) => !!window.activeTerminal?.shellIntegration),
    );
    return (text: string) =>
      window.host(({ window }, typed) => window.terminals.at(-1).sendText(typed), text);
  }

  async function openGate() {
    await later(editor.window, 4000);
    fs.writeFileSync(path.join(editor.window.folder, 'gate'), '');
  }

  it('is not named after its here-document, on screen or on disk', async () => {
    const type = await shellWith();
    const frame = await playingTetris(editor.window);
    await type('\x1b[200~cat > key.txt <<EOF\ntok_SECRET\nEOF\nsh deploy.sh\x1b[201~');
    await settles(() => rowsIn(frame), ['sh deploy.sh']);
    await openGate();
    await keepPlaying(frame, 'sh deploy.sh failed, exit code 3');
    const windows = path.join(editor.sandbox.storage, 'windows');
    const published = await until('the published news', () => {
      const file = fs.readdirSync(windows).find((name) => name.endsWith('.json'));
      const text = file && fs.readFileSync(path.join(windows, file), 'utf8');
      return text?.includes('exit code 3') && text;
    });
    assert.doesNotMatch(published, /SECRET/);
  });

  it('is heard to its end after a task of the same name has run', async () => {
    const { window } = editor;
    await window.host(
      ({ tasks, Task, TaskScope, ShellExecution }) =>
        new Promise((resolve) => {
          tasks.onDidEndTask(() => resolve(true));
          void tasks.executeTask(
            new Task({ type: 'shell' }, TaskScope.Workspace, 'make', 'test', new ShellExecution('true')),
          );
        }),
    );
    const type = await shellWith('make');
    const frame = await playingTetris(window);
    await type('make ./deploy.sh');
    await until('the terminal’s name', () =>
      window.host(({ window }) => window.terminals.at(-1).name === 'make'),
    );
    await settles(() => rowsIn(frame), ['make']);
    await openGate();
    await keepPlaying(frame, 'make failed, exit code 3');
    assert.deepEqual(await rowsIn(frame), []);
  });

  it('has one row and one notice for an agent that it starts in another folder', async () => {
    const { sandbox, window } = editor;
    const signal = (state) =>
      writeFiles(sandbox.userHome, { '.break-arcade/signals/claude@one': `${state} api` });
    signal('working');
    const type = await shellWith('claude');
    const frame = await playingTetris(window);
    const notices = await noticesIn(frame);
    const script = String.raw`printf '\033]0;⠋ Task\007'; sh ../deploy.sh; printf '\033]9;Which port?\007'; sleep 600`;
    writeFiles(window.folder, { 'api/agent.sh': script });
    await type('cd api && claude agent.sh');
    await until('the agent', () => window.host(({ window }) => window.terminals.at(-1).name === 'claude'));
    signal('waiting');
    writeFiles(window.folder, { 'api/gate': '' });
    await frame.getByText('Which port?').waitFor();
    assert.deepEqual(
      [await rowsIn(frame), await notices()],
      [['Claude Code in api'], ['Claude Code needs you']],
    );
    fs.rmSync(path.join(sandbox.userHome, '.break-arcade'), { recursive: true });
  });
});

describe('a break in the working day', () => {
  const editor = useEditor({
    settings: SETTINGS,
    files: {
      'notes.txt': '',
      'check.sh': 'sleep 3.5; exit 3',

      'main.js': 'debugger;\n',
    },
  });

  const focusIsIn = (selector: string) =>
    editor.window.page.locator(`${selector}:focus-within`).first().waitFor();
  /** Resolves when the editor reports that the command has started, or ended. */
  const runInTerminal = (line: string, event?: 'Start' | 'End') => runIn(editor.window, 'work', line, event);

  async function openTerminal() {
    const { window } = editor;
    await window.openFile('notes.txt');
    await newTerminal(window, 'work');
  }

  it('shows a running command, lets `ls` pass, and pauses with the exit code', async () => {
    await openTerminal();
    const frame = await playingTetris(editor.window);
    await runInTerminal('ls', 'End');
    await runInTerminal('sh check.sh');
    await frame.locator('.jobs', { hasText: 'sh check.sh' }).waitFor();
    assert.equal(await frame.locator('[data-game]').getAttribute('data-phase'), 'playing');
    await frame.getByRole('alertdialog', { name: 'sh check.sh failed, exit code 3' }).waitFor();
    await editor.window.execute('workbench.action.closePanel');
    await button(frame, 'Go There').click();
    await focusIsIn('.terminal.xterm');
  });

  it('pauses once for a failing task, and shows its terminal', async () => {
    const { window } = editor;
    const frame = await playingTetris(window);
    const notices = await noticesIn(frame);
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
    await frame.locator('.jobs').getByText('unit tests', { exact: true }).waitFor();
    await frame.getByRole('alertdialog', { name: 'unit tests failed, exit code 1' }).waitFor();
    await boxReady(frame);
    await window.press('Enter');
    await focusIsIn('.terminal.xterm');
    await until('the task’s terminal', () =>
      window.host(({ window }) => window.activeTerminal?.name.includes('unit tests')),
    );
    assert.deepEqual(await notices(), ['unit tests failed, exit code 1']);
    assert.equal(await frame.locator('.jobs').count(), 0);
  });

  it('hears a background task in a terminal that is used again, and in a new one', async () => {
    const { window } = editor;
    const frame = await playingTetris(window);
    const jobs = await frame.evaluateHandle(() => {
      const latest = { all: [] };
      addEventListener('message', ({ data }) => {
        latest.all = data.shared?.work?.jobs.map(({ name, state }) => `${name} ${state}`) ?? latest.all;
      });
      return latest;
    });
    const start = (name: string, line: string) =>
      window.host(
        async ({ tasks, Task, TaskScope, ShellExecution }, [label, command]) => {
          const task = new Task(
            { type: 'shell' },
            TaskScope.Workspace,
            label,
            'test',
            new ShellExecution(command),
          );
          task.isBackground = true;
          await tasks.executeTask(task);
        },
        [name, line],
      );
    await start('quick', 'true');
    await window.page.locator('.xterm-rows', { hasText: 'will be reused' }).waitFor();
    for (const name of ['tsc one', 'tsc two'])
      await start(name, `sleep 0.5; echo Found 2 errors. Watching for file changes; sleep 600 # ${name}`);
    await settles(() => window.host(({ window }) => window.terminals.length), 2);
    await settles(() => jobs.evaluate((latest) => latest.all.sort()), ['tsc one failed', 'tsc two failed']);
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
    await frame.getByRole('alertdialog', { name: 'The debugger paused in' }).waitFor();
    await window.host(({ debug }) => debug.stopDebugging());
  });

  it('offers to stop when the break is up, and then shows the game in the status bar', async () => {
    const { window } = editor;
    await window.changeSettings({ 'breakArcade.breakMinutes': 1, 'breakArcade.statusBar': true });
    const frame = await playingTetris(window, 'Quick Break');
    assert.equal(await window.page.locator('.statusbar-item', { hasText: 'Tetris' }).count(), 0);
    // A moment at work does not start a new break.
    await window.execute('breakArcade.backToWork');
    await window.host(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 61_000;
    });
    await window.open('Quick Break', '.box :focus');
    await window.press('Enter');
    await frame.locator('[data-phase="playing"]').waitFor();
    await window.press('Space');
    await frame.getByRole('alertdialog', { name: 'Your 1-minute break is over' }).waitFor();
    await button(frame, 'Back to Work').click();
    await isGone(frame);
    await window.page.locator('.statusbar-item', { hasText: 'Tetris: Marathon' }).click();
    await window.webview('[data-phase="paused"]');
  });

  it('tells of a notebook cell that fails, and shows it', async () => {
    const { window } = editor;
    await window.host(async ({ workspace, window, notebooks, NotebookData, NotebookCellData }) => {
      const cells = ['1', '2'].map((code) => new NotebookCellData(2, code, 'plaintext'));
      const notebook = await workspace.openNotebookDocument('jupyter-notebook', new NotebookData(cells));
      const controller = notebooks.createNotebookController('stand-in', 'jupyter-notebook', 'Stand-in');
      await window.showNotebookDocument(notebook);
      globalThis.runCell = () => {
        const execution = controller.createNotebookCellExecution(notebook.cellAt(1));
        execution.start(Date.now());
        execution.executionOrder = 1;
        globalThis.failCell = () => execution.end(false, Date.now());
      };
    });
    await window.page.locator('.notebook-editor .monaco-list-row').first().waitFor();
    await window.execute('notebook.selectKernel', { id: 'stand-in', extension: 'tests.companion' });
    const frame = await playingTetris(window, 'Quick Break');
    await window.host(() => globalThis.runCell());
    await frame.locator('.jobs', { hasText: 'Cell 2 of' }).waitFor();
    await window.host(() => globalThis.failCell());
    await frame.getByRole('alertdialog', { name: /Cell 2 of .* failed/ }).waitFor();
    await button(frame, 'Go There').click();
    await settles(() => window.host(({ window }) => window.activeNotebookEditor?.selection.start), 1);
  });

  it('counts the first daily attempt, and takes its shared line in the game picker', async () => {
    const { window } = editor;
    await openTerminal();
    await window.begin('breakArcade.play');
    await window.typeAndPick('Tetris: Daily Challenge');
    const frame = await window.webview('.plan-terms');
    await playButton(frame).click();
    await topOut(window, frame);
    await frame.getByText('1-day streak').waitFor();
    // On a Sprint's day there is no result but words.
    const [result = 'Run ended'] = await frame.locator('.ending-result').allInnerTexts();
    await runInTerminal('sh check.sh');
    await frame.getByRole('alert').filter({ hasText: 'sh check.sh failed, exit code 3' }).waitFor();
    await button(frame, 'Share').click();
    const line = await until('the line', async () => {
      const copied = await window.host(({ env }) => env.clipboard.readText());
      return copied.startsWith('Break Arcade') && copied;
    });
    assert.match(
      line,
      new RegExp(`^Break Arcade: .* · Tetris #\\d+ · ${result}\\n[^]*tetris/[\\w-]+/-[\\w.-]+$`),
    );

    await window.begin('breakArcade.play');
    await window.row('Tetris: Marathon').waitFor();
    await window.page.locator('.quick-input-box input').fill(line);
    await window.pick('Play seed tetris');
    await frame.locator('.plan-terms').getByText(`Your result: ${result}`).waitFor();
    assert.equal(await window.notification('Break Arcade').count(), 0);
  });
});
