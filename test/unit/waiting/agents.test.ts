import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../../../scripts/project';
import { AGENTS, instructionsFor } from '../../../src/waiting/agents';
import { readSignalFile } from '../../../src/waiting/signals';
import { hookCommands } from '../../support/hooks';

describe('an agent’s snippet', () => {
  for (const agent of AGENTS) {
    it(`for ${agent.title} writes each state into a folder of any name, and is harmless where that is missing`, () => {
      const folder = path.join(scratchFolder('hooks'), `it's $HOME "x" \`y\``);
      const commands = Object.entries(hookCommands(instructionsFor(agent, folder).snippet));
      const run = (command) => {
        const { status, stdout, stderr } = spawnSync('sh', ['-c', command], { encoding: 'utf8' });
        assert.deepEqual([status, stdout, stderr], [0, '', '']);
      };
      for (const [, command] of commands) run(command);
      fs.mkdirSync(folder);
      const written = commands.map(
        ([, command]) => (
          run(command),
          readSignalFile(agent.id, fs.readFileSync(path.join(folder, agent.id), 'utf8')).state
        ),
      );
      assert.deepEqual(new Set(written), new Set(Object.values(agent.hooks)));
    });
  }

  it('is for PowerShell on Windows, unless the agent brings a shell', () => {
    const [claude, codex] = AGENTS.map(
      (agent) => instructionsFor(agent, String.raw`C:\it's\signals`).snippet,
    );
    assert.match(claude, /echo done 2>\/dev\/null >'C:\/it/);
    assert.match(codex, /Set-Content -LiteralPath 'C:\/it''s\/signals\/codex' -Value 'done'.*; exit 0/);
  });
});
