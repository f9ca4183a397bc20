// Runs the real Codex, Gemini CLI and opencode with our hooks, against a stand-in model, and keeps what they
// send in test/fixtures/agents. Then it checks that the hook does the same in PowerShell as in sh. Linux only.
//   npm run agents -- [--installed FOLDER] [codex] [gemini] [opencode] [powershell]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { AGENTS } from './agents/agents';
import { compareShells } from './agents/shells';
import { ROOT, runScript, scratchFolder } from './project';

const PARTS = [...AGENTS.map(({ id }) => id), 'powershell'];

function install(packages: readonly string[]): string {
  const folder = scratchFolder('agents');
  execFileSync('npm', ['install', '--ignore-scripts', '--prefix', folder, ...packages], { stdio: 'inherit' });
  return folder;
}

/** The agent gets no network, none of this environment, and a home folder of its own. */
async function recordApart(id: string, installed: string): Promise<boolean> {
  const script = [process.execPath, '--import', 'tsx', path.join(__dirname, 'agents', 'record.ts')];
  const child = spawn('unshare', ['-rn', ...script, id, installed], {
    cwd: ROOT,
    stdio: 'inherit',
    env: {
      HOME: scratchFolder('home'),
      PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin:/usr/sbin:/sbin`,
    },
  });
  await once(child, 'exit');
  return child.exitCode === 0;
}

runScript(async () => {
  const { values, positionals } = parseArgs({
    options: { installed: { type: 'string' } },
    allowPositionals: true,
  });
  const parts = positionals.length > 0 ? positionals : PARTS;
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown !== undefined) throw new Error(`"${unknown}" is none of ${PARTS.join(', ')}.`);

  const agents = AGENTS.filter(({ id }) => parts.includes(id));
  if (agents.length > 0) {
    const installed = path.resolve(values.installed ?? install(agents.map((agent) => agent.package)));
    const failed: string[] = [];
    for (const { id } of agents) if (!(await recordApart(id, installed))) failed.push(id);
    if (failed.length > 0) throw new Error(`Not recorded: ${failed.join(', ')}.`);
  }
  if (parts.includes('powershell')) compareShells();
});
