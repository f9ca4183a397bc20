// Records the README's animation: a prompt, a game, the agent's question, and the way back. It needs ImageMagick.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { engine } from '../../src/games/blocks/game';
import { type Command, tapOf } from '../../src/games/blocks/model/actions';
import type { State } from '../../src/games/blocks/model/state';
import { itemAt } from '../../src/primitives/lists';
import { bestKeys } from '../bots/blocks';
import { scenes } from '../bots/scenes';
import { ROOT, scratchFolder, writeFiles } from '../project';
import { until } from '../until';
import type { Sandbox } from './sandbox';
import { resumeAt } from './staging';
import type { Workbench } from './workbench';

/** A stand-in for a coding agent. It calls the real hook, and takes its next step when the file `~/next` appears. */
const AGENT = String.raw`#!/bin/sh
hook() { echo "{\"session_id\":\"demo\",\"cwd\":\"$PWD\",\"hook_event_name\":\"$2\"}" | sh ~/.break-arcade/hook.sh claude $1; }
say() { until rm ~/next 2>/dev/null; do sleep 0.05; done; printf "$1"; }
clear; printf '> '; read -r prompt
hook working UserPromptSubmit
printf '\n  Reading game.ts\n'
say '  Editing game.ts\n'
say '  Writing game.test.ts\n'
say '\n\033[1;33mRun "npm test"? (y/n)\033[0m '
hook waiting PermissionRequest
read -r answer
hook working UserPromptSubmit
printf '\n  Running npm test\n'
sleep 60
`;

const KEYS: Partial<Record<Command, string>> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  clockwise: 'x',
  anticlockwise: 'z',
  halfTurn: 'v',
  hardDrop: 'Space',
};
const PIECES = 6;

/** Frames are taken step by step, each with its own length, so a slow machine records the same film. */
class Film {
  private readonly folder = scratchFolder('demo');
  private readonly frames: string[][] = [];

  constructor(private readonly window: Workbench) {}

  async shoot(milliseconds: number): Promise<void> {
    const file = path.join(this.folder, `${this.frames.length}.png`);
    await this.window.page.screenshot({ path: file, caret: 'initial' });
    this.frames.push(['-delay', String(milliseconds / 10), file]);
  }

  async caption(text: string): Promise<void> {
    await this.window.page.evaluate((words) => {
      const caption =
        document.getElementById('caption') ?? document.body.appendChild(document.createElement('div'));
      caption.id = 'caption';
      caption.textContent = words;
      caption.style.cssText =
        'position:fixed;z-index:9999;top:42%;right:24px;padding:10px 18px;border-radius:8px;' +
        'background:#0078d4;color:#fff;font:600 20px sans-serif;box-shadow:0 2px 12px #000';
    }, text);
  }

  save(file: string): void {
    execFileSync('convert', [...this.frames.flat(), '-loop', '0', '-quality', '80', file]);
  }
}

export async function recordDemo(sandbox: Sandbox, window: Workbench, file: string): Promise<void> {
  const { page } = window;
  const film = new Film(window);
  const nextStep = (): void => writeFiles(sandbox.userHome, { next: '' });
  const terminalSays = (text: string): Promise<void> => page.locator('.xterm-rows').getByText(text).waitFor();
  writeFiles(sandbox.userHome, {
    '.break-arcade/hook.sh': fs.readFileSync(path.join(ROOT, 'media/hooks/hook.sh')),
    '.break-arcade/signals/.keep': '',
    claude: AGENT,
  });
  fs.chmodSync(path.join(sandbox.userHome, 'claude'), 0o755);

  const scene = itemAt(scenes(), 0);
  await window.openFile('game.ts');
  const frame = await resumeAt(window, scene);
  await window.execute('breakArcade.backToWork');
  await window.execute('workbench.action.terminal.new');
  await until('the shell', () =>
    window.host(({ window }) => Boolean(window.activeTerminal?.shellIntegration)),
  );
  await page.keyboard.type('~/claude\n');
  await page.locator('.xterm-rows > div').first().filter({ hasText: /^>/ }).waitFor();
  await window.execute('notifications.clearAll');
  // The terminal's size and a one-time tip would distract from the story.
  await page.addStyleTag({
    content: '.terminal-resize-overlay, .statusbar-item:has(.codicon-coffee) { display: none !important }',
  });

  await film.caption('1. Give your agent a prompt');
  for (const words of ['Add a', ' two-player', ' mode,', ' with tests']) {
    await page.keyboard.type(words);
    await terminalSays(words.trim());
    await film.shoot(300);
  }
  await window.press('Enter');
  await terminalSays('Reading');
  await film.shoot(700);

  await film.caption('2. Press Ctrl+Shift+F8 and play');
  await window.press('Control+Shift+F8');
  await frame.getByRole('button', { name: 'Resume' }).click();
  await frame.locator('.count-in').waitFor({ state: 'detached' });
  await page.mouse.move(700, 0);
  let state = scene.state as State;
  for (let piece = 0; piece < PIECES; piece++) {
    if (piece === 1 || piece === 4) nextStep();
    for (const command of bestKeys(state, itemAt(state.pieces, 0), { tucks: false })) {
      for (const action of tapOf(command)) state = engine.act(state, action).state;
      await window.press(KEYS[command] ?? '');
      await film.shoot(command === 'hardDrop' ? 250 : 110);
    }
  }

  nextStep();
  await frame.getByRole('alertdialog').locator('button:enabled:focus').waitFor();
  await film.caption('3. It pauses when you’re needed');
  await film.shoot(2200);

  await window.press('Control+Shift+F8');
  await page.locator('.terminal.xterm:focus-within').waitFor();
  await film.caption('4. The same keys take you back');
  await film.shoot(800);
  await page.keyboard.type('y\n');
  await terminalSays('Running');
  await page.locator('.statusbar').getByText('1 working').waitFor();
  await film.shoot(1500);
  film.save(file);
}
