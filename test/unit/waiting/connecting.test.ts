import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { ROOT, scratchFolder, writeFiles } from '../../../scripts/project';
import { connected, disconnected } from '../../../src/connecting/edits';
import { HOOKS } from '../../../src/connecting/hooks';
import { projectSnippet } from '../../../src/connecting/snippets';
import { readSignalFile, SIGNALS_FOLDER } from '../../../src/waiting/signals';
import { hookCommands } from '../../support/hooks';

const MACHINE = { home: '/home/me', isWindows: false, plugin: '// plugin\n' };
const hooksOf = (agent) => HOOKS.find((hooks) => hooks.agent === agent);
const WITH_EVENTS = HOOKS.filter(({ format }) => typeof format === 'object');
const THEIRS = `// Mine
{
  "model": "big", // The best
  "hooks": {
    /* Beep */
    "Stop": [{ "hooks": [{ "type": "command", "command": "beep" }] }],
    "PreToolUse": [],
  },
}
`;

/** The input is more than a pipe holds, so a hook that leaves it unread fails. */
function run(command: string, home: string, given = {}) {
  const input = JSON.stringify({
    prompt: `"cwd": "/secret" ${'x'.repeat(200_000)}`,
    session_id: 'one',
    cwd: '/code/my app',
    ...given,
  });
  const { status, stdout, stderr, error } = spawnSync('sh', ['-c', command], {
    input,
    encoding: 'utf8',
    env: { HOME: home, PATH: process.env.PATH },
  });
  assert.deepEqual([status, stdout, stderr, error], [0, '', '', undefined]);
}

describe('an agent’s settings', () => {
  const claude = hooksOf('claude');
  const FILES = {
    'comments and other hooks': THEIRS,
    'a byte-order mark, tabs and CRLF': `\uFEFF${THEIRS.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`,
    'one line': '{"model":"big"}',
    'empty lists': '{ "hooks": { "Stop": [] } }',
    nothing: '',
  };
  for (const [what, text] of Object.entries(FILES)) {
    it(`with ${what} gain only our hooks, once, and are then as they were`, () => {
      const after = connected(claude, text, MACHINE);
      assert.match(parse(after.replace('\uFEFF', '')).hooks.Stop[0].hooks[0].command, /hook\.sh claude done/);
      assert.equal(connected(claude, after, MACHINE), after);
      assert.equal(disconnected(claude, after, text, MACHINE), text);
    });
  }

  it('keep what was changed since, when ours are taken out', () => {
    const edit = (text) => text.replace('big', 'small');
    assert.equal(
      disconnected(claude, edit(connected(claude, THEIRS, MACHINE)), THEIRS, MACHINE),
      edit(THEIRS),
    );
    const settings = JSON.parse(connected(claude, '', MACHINE));
    settings.hooks.Stop[0].hooks.unshift({ command: 'beep' });
    assert.deepEqual(
      JSON.parse(disconnected(claude, JSON.stringify(settings, null, 2), undefined, MACHINE)),
      {
        hooks: { Stop: [{ hooks: [{ command: 'beep' }] }] },
      },
    );
  });

  it('lose ours even if the copy is from a second connecting', () => {
    const twice = connected(claude, THEIRS, MACHINE);
    assert.equal(disconnected(claude, twice, twice, MACHINE), THEIRS);
  });

  it('are removed again where there were none', () => {
    for (const hooks of HOOKS)
      assert.equal(disconnected(hooks, connected(hooks, '', MACHINE), undefined, MACHINE), undefined);
  });

  it('are refused, with the reason, if they cannot take ours', () => {
    for (const [agent, text, reason] of [
      ['claude', '{\n  "a": 1\n  "b": 2 }', /not JSON at line 3/],
      ['claude', '[]', /not hold an object/],
      ['claude', '{ "hooks": { "Stop": {} } }', /"Stop" is not an array/],
      ['aider', '{ model: big }', /line 1/],
      ['aider', 'notifications: false', /your own/],
      ['aider', 'notifications-command: beep', /your own/],
    ])
      assert.throws(() => connected(hooksOf(agent), text, MACHINE), reason);
  });

  it('in YAML gain a line at the end', () => {
    const [aider, text] = [hooksOf('aider'), '# Mine\nnotifications: true\nread:\n  - a.md\n'];
    const after = connected(aider, text, MACHINE);
    assert.match(after.slice(text.length), /^notifications-command: "sh .* aider stopped .*\n$/);
    assert.deepEqual(
      [connected(aider, after, MACHINE), disconnected(aider, after, 'other: 1', MACHINE)],
      [after, text],
    );
  });

  it('name PowerShell on Windows', () => {
    const text = connected(claude, '', { ...MACHINE, home: 'C:\\Users\\A B', isWindows: true });
    assert.deepEqual(JSON.parse(text).hooks.Stop[0].hooks[0], {
      type: 'command',
      command:
        'powershell -NoProfile -ExecutionPolicy Bypass -File "C:/Users/A B/.break-arcade/hook.ps1" claude done',
      shell: 'powershell',
    });
  });
});

describe('the hook script', () => {
  function signalsAfter(agent, event, given?) {
    const home = scratchFolder('hooks');
    writeFiles(home, { '.break-arcade/hook.sh': fs.readFileSync(path.join(ROOT, 'media/hooks/hook.sh')) });
    run(hookCommands(connected(hooksOf(agent), '', MACHINE))[event], home, given);
    const folder = path.join(home, SIGNALS_FOLDER);
    return fs
      .readdirSync(folder)
      .map((name) => `${name}: ${fs.readFileSync(path.join(folder, name), 'utf8').trim()}`);
  }

  for (const { agent, format } of WITH_EVENTS.filter((hooks) => hooks.agent !== 'copilot')) {
    it(`keeps only the state, the conversation and the folder at each event of ${agent}`, () => {
      for (const [event, state] of Object.entries(format.events))
        assert.deepEqual(
          signalsAfter(agent, event),
          state === 'ended' ? [] : [`${agent}@one: ${state} my app`],
        );
    });
  }

  it('knows Cursor behind Claude Code’s hooks, and a stop that is not the end', () => {
    assert.deepEqual(
      [
        { cursor_version: '2', status: 'error' },
        { background_tasks: [{ id: 1 }] },
        { background_tasks: [] },
      ].flatMap((given) => signalsAfter('claude', 'Stop', given)),
      ['cursor@one: failed my app', 'claude@one: working my app', 'claude@one: done my app'],
    );
  });

  it('does no harm once it has been deleted', () => {
    const home = scratchFolder('hooks');
    run(hookCommands(connected(hooksOf('codex'), '', MACHINE)).Stop, home);
    assert.deepEqual(fs.readdirSync(home), []);
  });
});

describe('a snippet for a remote project', () => {
  for (const { agent, format } of WITH_EVENTS) {
    it(`for ${agent} writes each state into a folder of any name, and is harmless where that is missing`, () => {
      const folder = path.join(scratchFolder('hooks'), `it's $HOME "x" \`y\``);
      const commands = hookCommands(projectSnippet(agent, format, folder));
      run(Object.values(commands)[0], folder);
      fs.mkdirSync(folder);
      for (const [event, state] of Object.entries(format.events)) {
        run(commands[event], folder);
        assert.equal(
          readSignalFile(agent, fs.readFileSync(path.join(folder, agent), 'utf8')).state,
          state === 'ended' ? 'idle' : state,
        );
      }
    });
  }
});
