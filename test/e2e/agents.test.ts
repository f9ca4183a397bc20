import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { newTerminal, runIn } from '../../scripts/editor/terminals';
import { ROOT } from '../../scripts/project';
import { until } from '../../scripts/until';
import { assertFits, axeFindings, button } from '../support/screen/game';
import { useEditor } from './support/editor';
import { settles } from './support/packs';
import { playingTetris } from './support/tetris';
import { keepPlaying, later, noticesIn } from './support/work';

const SETTINGS = { 'terminal.integrated.defaultProfile.linux': 'bash', 'breakArcade.openIn': 'sideBar' };
const program = (name: string) => path.join(ROOT, 'node_modules', '.bin', name);

describe('a real watcher', () => {
  const WATCHERS = {
    tsc: {
      line: `${program('tsc')} --watch`,
      file: 'a.ts',
      text: (value) => `export const a: 1 = ${value};`,
      verdict: '1 error',
    },
    Vitest: {
      line: `CI= ${program('vitest')} --watch --globals`,
      file: 'a.test.js',
      text: (value) => `test('a', () => expect(${value}).toBe(1));`,
      verdict: '1 test failed',
    },
  };
  const files = { 'tsconfig.json': '{ "compilerOptions": { "noEmit": true, "lib": ["es5"] } }' };

  for (const [tool, { line, file, text, verdict }] of Object.entries(WATCHERS)) {
    for (const where of ['a terminal', 'a background task']) {
      describe(`${tool} in ${where}`, () => {
        // Starting the task must wake the extension.
        const editor = useEditor({
          settings: SETTINGS,
          files,
          isAsleep: tool === 'tsc' && where !== 'a terminal',
        });

        it('pauses the game once when a cycle fails', async () => {
          const { window } = editor;
          const write = (value) => fs.writeFileSync(path.join(window.folder, file), text(value));
          write(1);
          if (where === 'a terminal') {
            await newTerminal(window, 'work');
            await runIn(window, 'work', line);
          } else {
            fs.mkdirSync(path.join(window.folder, '.vscode'));
            const task = {
              label: tool,
              type: 'shell',
              command: line,
              isBackground: true,
              problemMatcher: tool === 'tsc' ? '$tsc-watch' : [],
            };
            fs.writeFileSync(
              path.join(window.folder, '.vscode', 'tasks.json'),
              JSON.stringify({ version: '2.0.0', tasks: [task] }),
            );
            await until('the task', () =>
              window.host(
                async ({ tasks }, label) => (await tasks.fetchTasks()).some(({ name }) => name === label),
                tool,
              ),
            );
            await window.execute('workbench.action.tasks.runTask', tool);
          }
          await window.page.locator('.xterm-rows', { hasText: 'for file changes' }).waitFor();
          const frame = await playingTetris(window);
          const notices = await noticesIn(frame);
          assert.deepEqual(await frame.locator('.jobs li').allInnerTexts(), []);

          write(2);
          await keepPlaying(frame, `${tool}: ${verdict}`);
          await frame.locator('.jobs', { hasText: verdict }).waitFor();
          assert.deepEqual(await notices(), [`${tool} ${verdict}`]);
          if (tool !== 'tsc' || where === 'a terminal') return;
          await later(window);
          write(3);
          await button(frame, 'Go There').click();
          await settles(
            () => window.host(({ window }) => window.activeTextEditor?.selection.start.character),
            13,
          );
        });
      });
    }
  }
});

describe('two watchers behind prefixes', () => {
  const both = `${program('tsc')} -w --locale de | sed -u 's/^/[types] /' &\n${process.execPath} --watch a.js | sed -u 's/^/[app] /'\n`;
  const editor = useEditor({
    settings: SETTINGS,
    files: {
      'tsconfig.json': '{ "compilerOptions": { "noEmit": true, "lib": ["es5"] } }',
      'a.ts': '',
      'a.js': '',
      'tsc-watch.sh': both,
    },
  });

  it('are two jobs, whose failures go when they are fixed, and an unknown server is not monitored and can be stopped', async () => {
    const { window } = editor;
    const write = (name, text) => fs.writeFileSync(path.join(window.folder, name), text);
    await newTerminal(window, 'work');
    await runIn(window, 'work', 'sh tsc-watch.sh');
    await window.page.locator('.xterm-rows', { hasText: '0 Fehler' }).waitFor();
    const frame = await playingTetris(window);
    const notices = () => frame.locator('.notice').allInnerTexts();
    write('a.js', 'throw 1');
    write('a.ts', 'const a: 1 = 2;');
    await until('both failures', async () =>
      /^node \(app\) crashed.*tsc \(types\) has errors/s.test((await notices()).sort().join()),
    );
    write('a.js', '');
    write('a.ts', '');
    await until('both fixed', async () =>
      /^node \(app\) finished.*tsc \(types\): no errors[^,]*$/s.test((await notices()).sort().join()),
    );

    write('serve.sh', 'sleep 600');
    await newTerminal(window, 'other');
    await runIn(window, 'other', 'sh serve.sh');
    await settles(() => frame.locator('.jobs li').allTextContents(), ['sh serve.sh not monitored']);

    await window.host(({ window }) => window.terminals.at(-1).sendText('\x03', false));
    await settles(() => frame.locator('.jobs li').count(), 0);
    assert.doesNotMatch((await notices()).join(), /serve/);
  });
});

describe('a stand-in agent', () => {
  // It prints whatever is put into its pipe.
  const editor = useEditor({ settings: SETTINGS, files: { claude: 'while true; do cat pipe; done\n' } });
  const signalFile = (name: string) => path.join(editor.window.folder, '.break-arcade', 'signals', name);
  const strip = (frame, words) => frame.locator('.jobs li:first-child', { hasText: words }).waitFor();
  const print = (text) => fs.promises.writeFile(path.join(editor.window.folder, 'pipe'), text);
  const title = (text) => `\x1b]0;${text}\x07`;

  async function startAgent() {
    const { window } = editor;
    execFileSync('sh', ['-c', 'mkfifo pipe; chmod +x claude'], { cwd: window.folder });
    await newTerminal(window, 'work');
    await runIn(window, 'work', './claude');
  }

  function signal(name: string, content: string | Uint8Array) {
    fs.mkdirSync(path.dirname(signalFile(name)), { recursive: true });
    fs.writeFileSync(signalFile(name), content);
  }

  it('is followed through its terminal, from before the first game, and gives one notice if it signals too', async () => {
    const { window } = editor;
    signal('claude', 'idle');
    await startAgent();
    const frame = await playingTetris(window);
    const notices = await noticesIn(frame);
    await strip(frame, 'Claude Code idle');
    await print(title('⠋ Task'));
    await strip(frame, /Claude Code working, 0:\d\d/);
    await frame.getByText('Tetris · Marathon').waitFor();
    await assertFits(frame);

    signal('claude', 'waiting');
    await print(`${'\x07'.repeat(500)}\x1b]9;Which port?\x07${title('✳ Task')}`);
    await frame.getByText('Which port?').waitFor();
    assert.deepEqual(await axeFindings(frame), []);
    await keepPlaying(frame, 'Claude Code needs you');
    await later(window);
    await print(title('⠙ Task'));
    await strip(frame, 'working');
    await print(title('✳ Task'));
    await frame.getByRole('alertdialog', { name: 'is ready for you' }).waitFor();
    assert.deepEqual(await notices(), ['Claude Code needs you', 'Claude Code is ready for you']);
    await button(frame, 'Go There').click();
    await window.page.locator('.terminal.xterm:focus-within').waitFor();
  });

  it('is shown as not monitored when it is not watched, and neither a title nor a hidden terminal pauses', async () => {
    const { window } = editor;
    await window.changeSettings({ 'breakArcade.watchedCommands': ['printf'] });
    await startAgent();
    await newTerminal(window, 'other');
    await newTerminal(window, 'hidden', true);
    const frame = await playingTetris(window);
    const notices = await noticesIn(frame);
    await runIn(window, 'other', String.raw`printf '\033]0;A title\007'`, 'End');
    await runIn(window, 'hidden', String.raw`printf '\007'; sleep 3.2; false`, 'End');
    await button(frame, 'Claude Code not monitored').click();
    await button(frame, 'Connect…').click();
    await window.row('Any script').waitFor();
    assert.deepEqual(await notices(), []);
  });

  it('hears a signal that the editor’s file watcher misses', async () => {
    const { window } = editor;
    await window.host(({ workspace }) =>
      workspace.getConfiguration('files').update('watcherExclude', { '**/.break-arcade/**': true }, true),
    );
    const frame = await playingTetris(window);
    signal('deploy', 'failed');
    await keepPlaying(frame, 'deploy failed');
  });

  it('does no harm with odd signals, and can be ignored and brought back', async () => {
    const { sandbox, window } = editor;
    signal('left over', 'failed');
    const frame = await playingTetris(window);
    const notices = await noticesIn(frame);
    await strip(frame, 'left over failed');
    signal('empty', '');
    signal('huge', `failed ${'x'.repeat(5_000_000)}`);
    signal('unknown', 'sleeping');
    for (let count = 0; count < 200; count++)
      signal('odd', Buffer.from('\uFEFFwaiting <img src=x> \x1b[31m$(zap)\r\n', 'utf16le'));
    await frame.getByText('<img src=x> $(zap)', { exact: true }).waitFor();
    await window.execute('breakArcade.signal', { name: 'deploy', state: 'done' });
    await frame.locator('.other-notices', { hasText: 'deploy finished' }).waitFor();
    assert.deepEqual(await notices(), ['odd needs you', 'deploy finished']);

    await button(frame, 'Ignore This Command').click();
    await settles(() => sandbox.settings['breakArcade.ignoredCommands'], ['odd']);
    await keepPlaying(frame, 'deploy finished');
    await window.press('Escape');
    await button(frame, 'Menu').click();
    await later(window);
    await window.execute('breakArcade.signal', { name: 'odd', state: 'failed' });
    await window.execute('breakArcade.signal', { name: 'last', state: 'waiting' });
    await frame.getByRole('alert').filter({ hasText: 'last needs you' }).waitFor();
    assert.equal((await notices()).length, 3);
    await button(frame, 'Options').click();
    await button(frame, 'Unignore').click();
    await settles(() => sandbox.settings['breakArcade.ignoredCommands'], []);
  });
});
