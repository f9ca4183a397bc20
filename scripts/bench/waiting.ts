import fs from 'node:fs';
import path from 'node:path';
import { engine } from '../../src/games/blocks/game';
import { SIGNALS_FOLDER } from '../../src/waiting/signals';
import type { Sandbox } from '../editor/sandbox';
import { resumeAt } from '../editor/staging';
import { until } from '../editor/until';
import type { Workbench } from '../editor/workbench';
import { atMost, type Measurement } from './measurements';
import { hostMegabytes } from './memory';

const SIGNALS = 10;
const SETTINGS = { 'terminal.integrated.defaultProfile.linux': 'bash' };

export async function measureSignal(window: Workbench): Promise<Measurement[]> {
  const folder = path.join(window.folder, SIGNALS_FOLDER);
  fs.mkdirSync(folder, { recursive: true });
  const frame = await resumeAt(window, {
    game: 'tetris',
    state: engine.start({ mode: 'marathon', firstLevel: 1 }, 1),
  });
  const times: number[] = [];
  while (times.length < SIGNALS) {
    await window.page.waitForTimeout(2200);
    const start = performance.now();
    fs.writeFileSync(path.join(folder, 'agent'), 'waiting');
    await frame.waitForFunction(() => document.querySelector('[data-phase="paused"]'));
    times.push(performance.now() - start);
    await frame.getByRole('button', { name: 'Keep playing' }).click();
  }
  return [
    atMost(`From a signal file to the pause, the slowest of ${SIGNALS}`, Math.max(...times), 1000, 'ms'),
  ];
}

/** Ten frames a second, each a new title and a redrawn status line. */
const SPINNER = String.raw`for (let n = 0; n < 36000; n++) {
  const frame = '⠋⠙⠹⠸⠼⠴⠦⠧'[n % 8];
  write('\x1b]0;' + frame + ' Working on the task\x07\x1b[2K\r\x1b[38;5;174m' + frame + ' Thinking… \x1b[2m(' + n + 's · 12.3k tokens · esc to interrupt)\x1b[0m');
  if (n % 5 === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}`;
const BUILD_LOG = String.raw`for (let n = 0; n < 1000; n++) write(('\x1b[32mCompiling\x1b[0m ' + 'src/module/'.repeat(7) + 'a.c\n').repeat(1000));`;

/** The host's processor time for a command's output, and how much its heap has grown while the command still runs. */
async function costOf(
  sandbox: Sandbox,
  program: string,
  isWatched: boolean,
): Promise<{ seconds: number; megabytes: number }> {
  await sandbox.reset({ ...SETTINGS, 'breakArcade.watchedCommands': isWatched ? ['printer'] : [] });
  const printer = `const write = (text) => process.stdout.write(text); ${program} require('fs').writeFileSync('printed', ''); setInterval(() => {}, 1000);`;
  const window = await sandbox.openFolder({ 'printer.js': printer });
  await window.host(({ window: { createTerminal } }) => createTerminal().show());
  await until('the shell', () => window.host((api) => Boolean(api.window.terminals[0]?.shellIntegration)));
  await window.page.waitForTimeout(2000);
  const usedSeconds = (): Promise<number> =>
    window.host(() => (process.cpuUsage().user + process.cpuUsage().system) / 1e6);
  const [heap, used] = [await hostMegabytes(window), await usedSeconds()];
  await window.host(
    (api, node) => void api.window.terminals[0]?.shellIntegration?.executeCommand(`${node} printer.js`),
    process.execPath,
  );
  await until('the output', () => fs.existsSync(path.join(window.folder, 'printed')), 180_000);
  await window.page.waitForTimeout(2000);
  const cost = { seconds: (await usedSeconds()) - used, megabytes: (await hostMegabytes(window)) - heap };
  await window.host((api) => api.window.terminals[0]?.dispose());
  // The server would keep the terminal of a window that closed first, and its printer too.
  await until('the terminal to close', () => window.host((api) => api.window.terminals.length === 0));
  return cost;
}

export async function measureOutput(sandbox: Sandbox): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  for (const [what, program, most] of [
    ['An hour’s worth of spinner', SPINNER, 20],
    ['100 MB of build log', BUILD_LOG, 120],
  ] as const) {
    const [watched, unwatched] = [
      await costOf(sandbox, program, true),
      await costOf(sandbox, program, false),
    ];
    const [memory, time] = [
      atMost(`${what}: the host’s heap`, watched.megabytes, most, 'MB'),
      atMost(`${what}: the host’s time`, watched.seconds, 10, 's'),
    ];
    rows.push(
      { ...memory, found: `${memory.found} (${unwatched.megabytes.toFixed(1)} if not watched)` },
      { ...time, found: `${time.found} (${unwatched.seconds.toFixed(1)} if not watched)` },
    );
  }
  await sandbox.reset({});
  return rows;
}
