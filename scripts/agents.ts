// Runs the real Codex, Gemini CLI and opencode with our hooks, against a stand-in model, and keeps what they
// send in test/fixtures/agents. It runs two conversations of each in the editor's terminals, and then checks that the
// hook does the same in PowerShell as in sh. Linux only.
//   npm run agents -- [--installed FOLDER] [--only record|in-editor] [codex] [gemini] [opencode] [powershell]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { AGENTS } from './agents/agents';
import { outlastBusySubagent, playEvents } from './agents/event-orders';
import { inputFaults } from './agents/inputs';
import { POWERSHELL, SH } from './agents/shells';
import { CACHE, chromium, codeServer, onPath } from './programs';
import { ROOT, runScript, scratchFolder } from './project';

const PARTS = [...AGENTS.map(({ id }) => id), 'powershell'];
const TRIALS = ['record', 'in-editor'];

function install(packages: readonly string[]): string {
  const folder = scratchFolder('agents');
  execFileSync('npm', ['install', '--ignore-scripts', '--prefix', folder, ...packages], { stdio: 'inherit' });
  return folder;
}

/** The agent gets no network, none of this environment, and a home folder of its own. */
async function runApart(trial: string, id: string, installed: string): Promise<boolean> {
  const script = [process.execPath, '--import', 'tsx', path.join(__dirname, 'agents', `${trial}.ts`)];
  const child = spawn('unshare', ['-rn', ...script, id, installed], {
    cwd: ROOT,
    stdio: 'inherit',
    env: {
      HOME: scratchFolder('home'),
      ...(trial === 'in-editor' && {
        CODE_SERVER: codeServer(),
        CHROMIUM: chromium(),
        XDG_CACHE_HOME: path.dirname(CACHE),
      }),
      PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin:/usr/sbin:/sbin`,
    },
  });
  await once(child, 'exit');
  return child.exitCode === 0;
}

async function compareShells(): Promise<void> {
  if (!onPath('pwsh'))
    throw new Error('PowerShell is missing: put pwsh on the PATH. conda-forge has it, as "powershell".');
  for (const shell of [SH, POWERSHELL]) {
    const faults = inputFaults(shell);
    if (faults.length > 0) throw new Error(faults.join('\n'));
    outlastBusySubagent(shell);
    for (const seed of [1, 2, 3]) await playEvents(shell, seed, 40);
    console.log(`${shell.script} passed every case.`);
  }
}

runScript(async () => {
  const { values, positionals } = parseArgs({
    options: { installed: { type: 'string' }, only: { type: 'string' } },
    allowPositionals: true,
  });
  const parts = positionals.length > 0 ? positionals : PARTS;
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown !== undefined) throw new Error(`"${unknown}" is none of ${PARTS.join(', ')}.`);
  const trials = TRIALS.filter((trial) => trial === (values.only ?? trial));
  if (trials.length === 0) throw new Error(`--only takes one of ${TRIALS.join(', ')}.`);

  const agents = AGENTS.filter(({ id }) => parts.includes(id));
  if (agents.length > 0) {
    const installed = path.resolve(values.installed ?? install(agents.map((agent) => agent.package)));
    const failed: string[] = [];
    for (const trial of trials)
      for (const { id } of agents)
        if (!(await runApart(trial, id, installed))) failed.push(`${id} (${trial})`);
    if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
  }
  if (parts.includes('powershell')) await compareShells();
});
