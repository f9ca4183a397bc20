import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { outlastBusySubagent, playEvents } from '../../../scripts/agents/event-orders';
import { inputFaults } from '../../../scripts/agents/inputs';
import { HookHome, SH } from '../../../scripts/agents/shells';
import { ROOT, scratchFolder, writeFiles } from '../../../scripts/project';
import { addHooks } from '../../../src/connecting/edits';
import { HOOKS, settingsPathOf } from '../../../src/connecting/hooks';
import { projectSnippet } from '../../../src/connecting/snippets';
import { readSignalFile, SIGNALS_FOLDER } from '../../../src/waiting/signals';
import { hooksOf, LINUX } from '../../support/agent-settings';
import { hookCommands } from '../../support/hooks';

const WITH_EVENTS = HOOKS.filter(({ format }) => typeof format === 'object');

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

// Windows has no sh, and runs hook.ps1, which `npm run agents` tests.
const withSh = process.platform === 'win32' ? () => {} : describe;

withSh('the hook script', () => {
  for (const { agent, format } of WITH_EVENTS.filter((hooks) => hooks.agent !== 'copilot')) {
    it(`keeps no prompt, command line or output at any event of ${agent}`, () => {
      const home = scratchFolder('hooks');
      writeFiles(home, { '.break-arcade/hook.sh': fs.readFileSync(path.join(ROOT, 'media/hooks/hook.sh')) });
      const commands = hookCommands(addHooks(hooksOf(agent), '', LINUX));
      const tool = {
        tool_name: 'Bash',
        tool_input: { command: 'secret', cwd: '/secret' },
        tool_response: 'secret',
      };
      const file = path.join(home, SIGNALS_FOLDER, `${agent}@one`);
      for (const [event, state] of Object.entries(format.events)) {
        fs.rmSync(file, { force: true });
        run(commands[event], home, { ...tool, last_assistant_message: 'secret' });
        const stored = fs.readFileSync(state === 'ended' ? file.replace('signals', 'ended') : file, 'utf8');
        assert.doesNotMatch(stored, /secret|xxx|code\//);
        const signal = readSignalFile(`${agent}@one`, stored);
        assert.deepEqual(
          signal && [signal.state, signal.folder, signal.origin.pid],
          state === 'ended' ? undefined : [state, 'my app', process.pid],
        );
      }
    });
  }

  it('keeps a question until the very call that asked has ended, and over a weekend', () => {
    const home = new HookHome(SH);
    const call = (state, n, session_id = 'a') =>
      home.run(
        `claude ${state}`,
        JSON.stringify({ session_id, tool_name: 'mcp__issues__get', tool_input: { n } }),
      );
    const stateOfA = () => home.signals().find(([file]) => file === 'claude@a')[1].state;
    call('waiting', 1);
    call('working', 2);
    const friday = new Date(Date.now() - 3 * 24 * 3_600_000);
    fs.utimesSync(path.join(home.folder, 'signals/claude@a'), friday, friday);
    call('working', 1, 'b');
    assert.equal(stateOfA(), 'waiting');
    call('working', 1);
    assert.equal(stateOfA(), 'working');
  });

  it('reads each kind of input', () => assert.deepEqual(inputFaults(SH), []));

  it('never loses a question or shows a stale one, in any order of events', async () => {
    for (const seed of [1, 2, 3]) await playEvents(SH, seed, 40);
  });

  it('keeps a question, and a short log, while a subagent runs a thousand tools', () =>
    outlastBusySubagent(SH));

  it('does no harm once it has been deleted', () => {
    const home = scratchFolder('hooks');
    run(hookCommands(addHooks(hooksOf('codex'), '', LINUX)).Stop, home);
    assert.deepEqual(fs.readdirSync(home), []);
  });
});

withSh('a snippet for a remote project', () => {
  it('tells how a turn of Cursor ended', () => {
    const folder = scratchFolder('hooks');
    const { stop } = hookCommands(projectSnippet('cursor', hooksOf('cursor').format, folder));
    for (const [status, state] of Object.entries({ completed: 'done', error: 'failed', aborted: 'idle' })) {
      run(stop, folder, { status });
      assert.equal(fs.readFileSync(path.join(folder, 'cursor'), 'utf8'), `${state}\n`);
    }
  });

  for (const { agent, format } of WITH_EVENTS) {
    it(`for ${agent} writes each state into a folder of any name, and is harmless where that is missing`, () => {
      const folder = path.join(scratchFolder('hooks'), `it's $HOME "x" \`y\``);
      const commands = hookCommands(projectSnippet(agent, format, folder));
      run(Object.values(commands)[0], folder);
      fs.mkdirSync(folder);
      for (const [event, command] of Object.entries(commands)) {
        const state = format.events[event];
        run(command, folder);
        assert.equal(
          readSignalFile(agent, fs.readFileSync(path.join(folder, agent), 'utf8')).state,
          state === 'ended' ? 'idle' : state,
        );
      }
    });
  }
});

describe('the file that an agent reads', () => {
  it('moves only with a variable that the agent honors', () => {
    const env = { GEMINI_CLI_HOME: '/g/', XDG_CONFIG_HOME: '/x', COPILOT_HOME: '/c', CODEX_HOME: '' };
    assert.deepEqual(
      ['gemini', 'opencode', 'copilot-cli', 'copilot', 'codex', 'aider'].map((agent) =>
        settingsPathOf(hooksOf(agent), '/me', env),
      ),
      [
        '/g/.gemini/settings.json',
        '/x/opencode/plugins/break-arcade.js',
        '/c/hooks/break-arcade.json',
        '/me/.copilot/hooks/break-arcade.json',
        '/me/.codex/hooks.json',
        '/me/.aider.conf.yml',
      ],
    );
  });
});
