import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { onPath } from '../../../scripts/programs';
import { scratchFolder, writeFiles } from '../../../scripts/project';
import {
  ANSWER_VARIABLE,
  linkQuery,
  type Query,
  variablesIn,
  variablesQuery,
} from '../../../src/connecting/remote-queries';
import { compareRelease, isUnedited, stamped } from '../../../src/connecting/stamps';

describe('the stamp on an installed file', () => {
  it('orders releases by number, with an unstamped file before all', () => {
    const orders = ['0.3.1', '0.4.0', '0.10.0'].map((release) =>
      compareRelease(stamped('hook.sh', 'exit 0\n', release), '0.4.0'),
    );
    assert.deepEqual(orders, [-1, 0, 1]);
    assert.equal(compareRelease('exit 0\n', '0.4.0'), -1);
  });

  it('shows an edit above or below it', () => {
    const plugin = stamped('opencode.js', 'run();\n', '0.4.0');
    const texts = [plugin, `mine();\n${plugin}`, `${plugin}mine();\n`, 'run();\n'];
    assert.deepEqual(texts.map(isUnedited), [true, false, false, false]);
  });
});

describe('what a remote is asked', () => {
  it('reads PowerShell’s lines, of which the last for a name counts', () => {
    const answer = 'USERPROFILE=C:\\Users\\Zoë=1\r\nCODEX_HOME=D:\\old\r\nCODEX_HOME=\r\n';
    assert.deepEqual(variablesIn(answer), { USERPROFILE: 'C:\\Users\\Zoë=1' });
  });

  if (process.platform === 'win32') return;

  function homeWith(files: Record<string, string>) {
    const home = path.join(fs.realpathSync(scratchFolder('remote')), `Zoë's $(home)`);
    writeFiles(home, files);
    return home;
  }

  function answerTo({ shellPath, shellArgs, env }: Query, HOME: string) {
    const file = path.join(HOME, 'answer');
    const all = { HOME, PATH: process.env.PATH, TOKEN: 'secret', ...env, [ANSWER_VARIABLE]: file };
    // In a session of its own, an interactive shell cannot take over the terminal of whoever runs the tests.
    const options = { env: all, stdio: 'ignore', detached: true } as const;
    execFileSync(shellPath, shellArgs, options);
    return fs.readFileSync(file, 'utf8');
  }

  const variablesOf = (shell: string, home: string) =>
    variablesIn(answerTo(variablesQuery(['HOME', 'CODEX_HOME', 'UNSET'], false, shell), home));

  for (const shell of ['bash', 'zsh', 'fish'].flatMap((name) => onPath(name) ?? []))
    it(`gives only the wanted variables, as the startup file of ${path.basename(shell)} sets them`, () => {
      const startup = 'echo Welcome; export CODEX_HOME="$HOME/my codex"\n';
      const home = homeWith({
        '.bashrc': startup,
        '.bash_profile': startup,
        '.zshrc': startup,
        '.config/fish/config.fish': 'set -x CODEX_HOME "$HOME/my codex"\n',
      });
      assert.deepEqual(variablesOf(shell, home), { HOME: home, CODEX_HOME: `${home}/my codex` });
    });

  it('gives the home when a startup file runs another program, or the default terminal is no shell', () => {
    for (const shell of ['/bin/bash', '/usr/bin/tmux']) {
      const home = homeWith({ '.bashrc': 'exec cat\n' });
      assert.deepEqual(variablesOf(shell, home), { HOME: home });
    }
  });

  it('gives the target of a link', () => {
    const home = homeWith({ 'dotfiles/settings.json': '{}' });
    fs.symlinkSync('dotfiles/settings.json', path.join(home, 'link'));
    assert.equal(
      answerTo(linkQuery(path.join(home, 'link'), false), home),
      `${home}/dotfiles/settings.json\n`,
    );
  });
});
