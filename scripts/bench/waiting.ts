import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { engine } from '../../src/games/blocks/game';
import { range } from '../../src/primitives/lists';
import { SIGNALS_FOLDER } from '../../src/waiting/signals';
import type { Sandbox } from '../editor/sandbox';
import { resumeAt } from '../editor/staging';
import { newTerminal, runIn } from '../editor/terminals';
import type { Workbench } from '../editor/workbench';
import { writeFiles } from '../project';
import { until } from '../until';
import { atMost, type Measurement, medians } from './measurements';

declare global {
  /** In the host, from the companion: how long it took to load the extension's entry and to run `activate`. */
  var arcade: { readonly activationMs: number };
}

const SIGNALS = 4;
const WINDOWS = 7;
const SETTINGS = { 'terminal.integrated.defaultProfile.linux': 'bash' };

export async function measureSignal(sandbox: Sandbox): Promise<Measurement[]> {
  await sandbox.reset({});
  const other = await sandbox.openFolder({ [`${SIGNALS_FOLDER}/agent`]: 'idle' }, 'other');
  await until('the other window to wake', () => other.host(() => 'arcade' in globalThis));
  // The browser draws only one frame a second for a page that is behind another.
  const window = await sandbox.openFolder();
  const frame = await resumeAt(window, {
    game: 'tetris',
    state: engine.start({ mode: 'marathon', firstLevel: 1 }, 1),
  });

  async function slowestFrom(...roots: string[]): Promise<number> {
    const times: number[] = [];
    for (const root of range(SIGNALS).flatMap(() => roots)) {
      await window.page.waitForTimeout(2200 / roots.length);
      const start = performance.now();
      writeFiles(root, { [`${SIGNALS_FOLDER}/agent${roots.indexOf(root)}`]: 'waiting' });
      await frame.waitForFunction(() => document.querySelector('[data-phase="paused"]'));
      times.push(performance.now() - start);
      await frame.getByRole('button', { name: 'Keep Playing' }).click();
    }
    return Math.max(...times);
  }

  const roots = [window.folder, other.folder, sandbox.userHome];
  const quiet = await slowestFrom(...roots);
  const build = range(os.availableParallelism()).map(() => spawn(process.execPath, ['-e', 'for (;;);']));
  const busy = await slowestFrom(...roots).finally(() => build.forEach((one) => one.kill()));
  fs.rmSync(path.join(sandbox.userHome, SIGNALS_FOLDER), { recursive: true });
  return [
    atMost(
      `From a signal in this window, another or the home folder to the pause, the slowest of ${3 * SIGNALS}`,
      quiet,
      1000,
      'ms',
    ),
    atMost('The same while a build fills every core', busy, 2000, 'ms'),
  ];
}

/** With no game open, in a window that is not the agent's. */
export async function measureStatusBar(sandbox: Sandbox): Promise<Measurement[]> {
  await sandbox.reset({});
  writeFiles(sandbox.userHome, { [`${SIGNALS_FOLDER}/.keep`]: '' });
  await sandbox.openFolder({}, 'other');
  const window = await sandbox.openFolder();
  await window.page.waitForTimeout(3000);
  const status = window.page.locator('.statusbar-item[id$="breakArcade.work"]');
  const times: number[] = [];
  for (const round of range(3 * SIGNALS)) {
    const file = `${SIGNALS_FOLDER}/claude@${round}`;
    const start = performance.now();
    writeFiles(sandbox.userHome, { [file]: 'waiting other' });
    await window.page.waitForFunction(() =>
      document.querySelector('.statusbar')?.textContent.includes('1 needs you'),
    );
    times.push(performance.now() - start);
    fs.rmSync(path.join(sandbox.userHome, file));
    await status.waitFor({ state: 'detached' });
  }
  return [
    atMost(
      `From an agent’s question to the status bar, the slowest of ${times.length}`,
      Math.max(...times),
      1000,
      'ms',
    ),
  ];
}

const BUILD_LOG = String.raw`for (let n = 0; n < 1000; n++) write(('\x1b[32mCompiling\x1b[0m ' + 'src/module/'.repeat(7) + 'a.c\n').repeat(1000));`;

async function hostMegabytes(window: Workbench): Promise<number> {
  const bytes = await window.host(() => {
    process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('node:vm').runInNewContext('gc(); gc()');
    return process.memoryUsage().heapUsed;
  });
  return bytes / 1024 / 1024;
}

async function timeToActivate(sandbox: Sandbox): Promise<number> {
  const window = await sandbox.openFolder();
  const time = await until('activation', () => window.host(() => arcade.activationMs));
  await sandbox.closeWindows();
  return time;
}

/** What someone pays who has the extension: for activation, and for much output with and without a game in two weeks. */
export async function measureUnplayed(sandbox: Sandbox): Promise<Measurement[]> {
  await sandbox.reset({ ...SETTINGS, 'breakArcade.watchedCommands': ['printer'] });
  const [activation = NaN] = await medians(WINDOWS, [() => timeToActivate(sandbox)]);
  const printer = `const write = (text) => process.stdout.write(text); ${BUILD_LOG} write('\\x07'); require('fs').writeFileSync('printed', ''); setInterval(() => {}, 1000);`;
  const window = await sandbox.openFolder({ 'printer.js': printer });
  await window.page.waitForTimeout(3000);

  const whileRead = await growthFromPrinter(window, () =>
    // The bell at the end shows that all of it was read.
    until('the bell', () => publishedIn(sandbox).includes('"waiting"'), 60_000),
  );
  await window.host(() => {
    const now = Date.now.bind(Date);
    Date.now = () => now() + 15 * 24 * 3_600_000;
  });
  const whileDormant = await growthFromPrinter(window, () => window.page.waitForTimeout(2000));
  return [
    atMost('No game played: activation', activation, 50, 'ms'),
    atMost('The host’s heap after reading 100 MB from a watched command', whileRead, 10, 'MB'),
    atMost('No game played: the host’s heap after 100 MB from a watched command', whileDormant, 10, 'MB'),
  ];
}

function publishedIn({ storage }: Sandbox): string {
  const folder = path.join(storage, 'windows');
  const names = fs.readdirSync(folder).filter((name) => name.endsWith('.json'));
  return names.map((name) => fs.readFileSync(path.join(folder, name), 'utf8')).join();
}

async function growthFromPrinter(window: Workbench, settled: () => Promise<unknown>): Promise<number> {
  const printed = path.join(window.folder, 'printed');
  fs.rmSync(printed, { force: true });
  await newTerminal(window, 'printer');
  // Shell integration is announced before the shell has drawn its prompt.
  const screen = window.page.locator('.terminal-wrapper.active .xterm-rows');
  await screen.getByText(/[$#]\s*$/).waitFor();
  const heap = await hostMegabytes(window);
  await runIn(window, 'printer', `${process.execPath} printer.js`);
  await until('the output', () => fs.existsSync(printed), 180_000).catch(async (cause: unknown) => {
    throw new Error(`The printer did not finish. Its terminal shows:\n${await screen.innerText()}`, {
      cause,
    });
  });
  await settled();
  const growth = (await hostMegabytes(window)) - heap;
  await window.host((api) => api.window.terminals[0]?.dispose());
  // The server would keep the terminal of a window that closed first, and its printer too.
  await until('the terminal to close', () => window.host((api) => api.window.terminals.length === 0));
  return growth;
}
