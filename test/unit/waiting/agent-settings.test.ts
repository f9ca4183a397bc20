import assert from 'node:assert/strict';
import { callsIn, addHooks, removeHooks, obstaclesIn } from '../../../src/connecting/edits';
import { HOOKS } from '../../../src/connecting/hooks';
import { settingsTextOf } from '../../../src/connecting/settings-file';
import INSTALLED from '../../fixtures/connected-by-0.3.0.json';
import { hooksOf, LINUX, readAs, WINDOWS } from '../../support/agent-settings';
import { hookCommands } from '../../support/hooks';

const connect = (agent, text, machine = LINUX) => addHooks(hooksOf(agent), text, machine);
const disconnect = (agent, text, copy?) => removeHooks(hooksOf(agent), text, copy, LINUX);
const DONE = hookCommands(connect('claude', '')).Stop;
const running = (command) => JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
const atStop = (text) =>
  JSON.parse(text).hooks.Stop.flatMap(({ hooks }) => hooks.map(({ command }) => command));

describe('an agent’s JSON settings', () => {
  const THEIRS = `// Mine
{
  "model": "big", // The best
  "hooks": {
    /* Beep */
    "AfterAgent": [{ "hooks": [{ "type": "command", "command": "beep" }] }],
    "BeforeTool": []
  }
}
`;
  const FILES = {
    'comments and other hooks': THEIRS,
    'tabs and CRLF': THEIRS.replaceAll('  ', '\t').replaceAll('\n', '\r\n'),
    'one line': '{"model":"big"}',
    'empty lists': '{ "model": "big", "hooks": { "AfterAgent": [] } }',
  };
  for (const [what, text] of Object.entries(FILES)) {
    it(`with ${what} gain our hooks once, and lose only those, keeping an edit`, () => {
      const after = connect('gemini', text);
      assert.match(readAs('gemini', after).hooks.AfterAgent[0].hooks[0].command, /hook\.sh gemini stopped/);
      assert.equal(connect('gemini', after), after);
      assert.equal(disconnect('gemini', after, text), text);
      assert.equal(disconnect('gemini', after.replace('big', 'small'), text), text.replace('big', 'small'));
    });
  }

  it('have no trailing comma after a disconnect, when a comment comes before the hooks', () => {
    const text = '{\n  // comment\n  "theme": "Dracula",\n  "hooks": {}\n}\n';
    const edited = connect('gemini', text).replace('Dracula', 'Nord');
    assert.deepEqual(readAs('gemini', disconnect('gemini', edited)), { theme: 'Nord' });
    assert.equal(disconnect('gemini', edited, text), text.replace('Dracula', 'Nord'));
  });

  it('keep a comment that was written among our hooks', () => {
    const edited = connect('gemini', '').replace('"AfterTool": [', '"AfterTool": [ // Slow?');
    const after = disconnect('gemini', edited);
    assert.match(after, /\/\/ Slow\?/);
    assert.deepEqual(readAs('gemini', after), {});
  });

  it('keep a hook that was added to our group', () => {
    const settings = JSON.parse(connect('claude', ''));
    settings.hooks.Stop[0].hooks.unshift({ type: 'command', command: 'beep' });
    assert.deepEqual(JSON.parse(disconnect('claude', JSON.stringify(settings))), JSON.parse(running('beep')));
  });

  it('get our hooks under the last of a repeated key, which is the one that is read', () => {
    const after = connect('claude', '{ "hooks": {}, "hooks": { "Stop": [], "Stop": [] } }');
    assert.deepEqual(atStop(after), [DONE]);
  });

  it('do not bring back an overridden key when ours go', () => {
    const text = `{ ${running('beep').slice(1, -1)}, ${running(DONE).slice(1, -1)} }`;
    assert.deepEqual(JSON.parse(disconnect('claude', text)), { hooks: {} });
  });

  it('keep the "hooks" that go with a version', () => {
    const edited = connect('cursor', '').replace('{', '{ "mine": 1,');
    assert.deepEqual(JSON.parse(disconnect('cursor', edited)), { mine: 1, version: 1, hooks: {} });
  });

  it('lose ours whatever has become of the copy', () => {
    const after = connect('gemini', THEIRS);
    for (const copy of [after, '{ broken']) assert.equal(disconnect('gemini', after, copy), THEIRS);
  });

  it('are removed again where there were none, and an empty file stays', () => {
    for (const hooks of HOOKS)
      assert.equal(removeHooks(hooks, addHooks(hooks, '', LINUX), undefined, LINUX), undefined);
    assert.equal(disconnect('claude', connect('claude', ''), ''), '');
  });

  it('name PowerShell on Windows', () => {
    assert.deepEqual(JSON.parse(connect('claude', '', WINDOWS)).hooks.Stop[0].hooks[0], {
      type: 'command',
      command:
        'powershell -NoProfile -ExecutionPolicy Bypass -File "c:/Users/A B/.break-arcade/hook.ps1" claude done',
      shell: 'powershell',
      async: true,
    });
  });

  for (const [what, text] of Object.entries({
    'from Windows': connect('claude', '', WINDOWS),
    'with escaped slashes': connect('claude', '').replaceAll('/', '\\/'),
    twice: running(DONE).replace(/\[(\{"hooks.*\})\]/, '[$1,$1]'),
  })) {
    it(`that have our hooks ${what} end up with one that runs here`, () => {
      assert.deepEqual(atStop(connect('claude', text)), [DONE]);
    });
  }

  it('from another Windows account get this account’s path', () => {
    const theirs = connect('claude', '', { ...WINDOWS, home: 'd:\\Other' });
    assert.deepEqual(atStop(connect('claude', theirs, WINDOWS)), atStop(connect('claude', '', WINDOWS)));
  });

  for (const [command, left] of [
    [`${DONE}; say done`, 'say done'],
    [`say done && ${DONE}`, 'say done'],
    [`say done &&\n${DONE}`, 'say done'],
    [`one; ${DONE}; two`, 'one; two'],
    [`${DONE}\nsay "done"`, 'say "done"'],
  ]) {
    it(`keep the user’s part of ${JSON.stringify(command.replace(DONE, 'OURS'))}`, () => {
      assert.deepEqual(atStop(connect('claude', running(command))), [command]);
      assert.deepEqual(atStop(disconnect('claude', running(command))), [left]);
    });
  }

  it('keep a command that uses our script in a way of its own, and gain no second hook', () => {
    for (const command of [`if [ -z "$CI" ]; then ${DONE}; fi`, `say done ||\n${DONE}`]) {
      assert.deepEqual(atStop(connect('claude', running(command))), [command]);
      assert.equal(disconnect('claude', running(command)), running(command));
      assert.deepEqual(callsIn(hooksOf('claude'), running(command), LINUX), [command]);
    }
  });

  it('keep the user’s command for the other shell', () => {
    const edited = connect('copilot', '').replace(/"bash": "[^"]* done/, '"powershell": "beep", $&');
    assert.deepEqual(JSON.parse(disconnect('copilot', edited)).hooks, {
      Stop: [{ type: 'command', powershell: 'beep' }],
    });
  });

  it('say what keeps the hooks from running', () => {
    const { AfterAgent } = hookCommands(connect('gemini', ''));
    for (const [agent, settings, reason] of [
      ['claude', { disableAllHooks: true }, /"disableAllHooks": true/],
      ['copilot-cli', { disableAllHooks: true }, /"disableAllHooks": true/],
      ['gemini', { hooksConfig: { enabled: false } }, /"hooksConfig.enabled": false/],
      ['gemini', { hooksConfig: { disabled: [AfterAgent] } }, /"hooksConfig.disabled"/],
      ['codex', { $schema: 'x' }, /"\$schema"/],
      ['claude', { disableAllHooks: false }, /^$/],
      ['gemini', { hooksConfig: { disabled: ['lint'] } }, /^$/],
    ])
      assert.match(obstaclesIn(hooksOf(agent), connect(agent, JSON.stringify(settings))).join(), reason);
  });
});

describe('Aider’s settings', () => {
  const COMMAND = 'sh ~/.break-arcade/hook.sh aider stopped 2>/dev/null || true';
  const OURS = { notifications: true, 'notifications-command': COMMAND };

  for (const text of [
    ' model: large\n',
    ' model: large',
    'notifications: True\n',
    '"notifications": yes\n',
    '{ model: large }\n',
    '---\nmodel: large\n...\n',
    '\uFEFFmodel: large\r\n',
    'commit-prompt: |\n  Be brief',
    'model: a\nmodel: b\nnotifications-command:\n',
    '# Only a comment',
  ]) {
    it(`survive in ${JSON.stringify(text)}`, () => {
      const after = connect('aider', text);
      assert.deepEqual(readAs('aider', after), { ...readAs('aider', text), ...OURS });
      assert.equal(connect('aider', after), after);
      assert.equal(disconnect('aider', after, text), text);
    });
  }

  it('that 0.3.0 left invalid are fixed by either command', () => {
    const broken = ` model: large\nnotifications: true # Break Arcade\nnotifications-command: "${COMMAND}" # Break Arcade\n`;
    assert.deepEqual(readAs('aider', connect('aider', broken)), { model: 'large', ...OURS });
    assert.equal(disconnect('aider', broken), ' model: large\n');
  });

  it('from Windows get the command that runs here', () => {
    assert.deepEqual(readAs('aider', connect('aider', connect('aider', '', WINDOWS))), OURS);
  });

  it('are plain ASCII on Windows, where Python reads them in the system’s code page', () => {
    const text = connect('aider', '', { ...WINDOWS, home: 'c:\\Users\\José 𠮷' });
    assert.match(text, /^[\n -~]+$/);
    assert.match(readAs('aider', text)['notifications-command'], /José 𠮷/);
  });

  it('keep a command that was chained onto ours, and the setting that it needs', () => {
    const edited = connect('aider', '').replace('|| true', '|| true; say done');
    assert.deepEqual(readAs('aider', disconnect('aider', edited)), {
      ...OURS,
      'notifications-command': 'say done',
    });
  });

  it('keep a command that replaced ours under our comment', () => {
    const edited = connect('aider', '').replace(COMMAND, 'beep');
    assert.equal(disconnect('aider', edited), edited);
  });

  it('lose our command after a formatter has folded it and dropped the comment', () => {
    const text = `model: large\nnotifications-command: ${COMMAND.replace(' ||', '\n  ||')}\nvim: true\n`;
    assert.equal(disconnect('aider', text), 'model: large\nvim: true\n');
  });

  it('stay a mapping when only a comment is left', () => {
    assert.equal(disconnect('aider', `# Mine\n${connect('aider', '')}`), '# Mine\n{}\n');
  });
});

describe('settings that cannot take our hooks', () => {
  for (const [agent, text, reason] of [
    ['claude', '{\n  "a": 1\n  "b": 2 }', /invalid JSON on line 3/],
    ['claude', '[]', /contain a JSON object/],
    ['claude', '{ "hooks": { "Stop": {} } }', /"Stop" isn’t an array/],
    ['claude', '{\n  // Mine\n}', /Claude Code .* comment on line 2/],
    ['gemini', '{\n  "a": 1, // Mine\n}', /Gemini CLI .* trailing comma on line 2/],
    ['gemini', '\uFEFF{}', /Gemini CLI .* byte order mark/],
    ['codex', '{ "hooks": {},\n"hooks": {} }', /Codex .* duplicate "hooks" on line 2/],
    ['aider', 'model: a\n b: c\n', /invalid YAML on line 2/],
    ['aider', '- model\n', /mapping of settings/],
    ['aider', 'notifications: off', /custom notification/],
    ['aider', '"notifications-command": beep', /custom notification/],
    ['aider', connect('aider', '').replace('true #', 'false #'), /custom notification/],
  ]) {
    it(`are refused with the reason: ${agent}, ${JSON.stringify(text.slice(0, 40))}`, () => {
      assert.throws(() => connect(agent, text), reason);
    });
  }

  it('are refused with the name of their encoding, and a byte-order mark is kept', () => {
    for (const text of ['\uFEFF{}', '{}'])
      assert.throws(() => settingsTextOf(Buffer.from(text, 'utf16le')), /UTF-16\. Save it as UTF-8/);
    assert.throws(() => settingsTextOf(Buffer.from('"é"', 'latin1')), /isn’t valid UTF-8/);
    assert.equal(settingsTextOf(Buffer.from('\uFEFF"é"')), '\uFEFF"é"');
  });

  it('are refused when the edit would change anything else', () => {
    const shared =
      connect('aider', '').replace('notifications: true', 'notifications: &on true') + 'vim: *on\n';
    assert.throws(() => disconnect('aider', shared), /other settings/);
  });
});

describe('hooks that 0.3.0 installed', () => {
  for (const { agent, isWindows, before, after } of INSTALLED) {
    it(`for ${agent} on ${isWindows ? 'Windows' : 'Linux'} are recognized, and can be removed`, () => {
      // Those two agents cannot read the file that they were given.
      if (!['claude', 'gemini'].includes(agent)) {
        const [updated, fresh] = [after, before].map((text) =>
          connect(agent, text, isWindows ? WINDOWS : LINUX),
        );
        assert.deepEqual(readAs(agent, updated), readAs(agent, fresh));
        assert.equal(disconnect(agent, updated, before), before);
      }
      assert.equal(disconnect(agent, after, before), before);
      assert.doesNotMatch(disconnect(agent, after) ?? '', /break.arcade/i);
    });
  }
});
