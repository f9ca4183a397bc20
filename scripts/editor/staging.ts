import fs from 'node:fs';
import path from 'node:path';
import type { Frame } from 'playwright-core';
import { backUp } from '../../src/backups/backup';
import { dayOf, daysAfter } from '../../src/primitives/dates';
import type { ToHost } from '../../src/protocol/to-host';
import type { Plan } from '../../src/runs/plan';
import { aYearOfPlay } from '../bots/year';
import type { Workbench } from './workbench';

export interface Scene {
  readonly game: string;
  readonly state: object;
  /** Needed where the state does not carry it. */
  readonly setup?: unknown;
}

/** What a page would send to save a run in this state. */
export function saveOf({ game, state, setup }: Scene, id: string, plan: Partial<Plan> = {}): ToHost {
  const checkpoint = {
    id,
    plan: { game, mode: 'staged', setup: 'setup' in state ? state.setup : setup, ...plan },
    startedAt: 0,
    savedAt: Date.now(),
    ticks: 0,
    state: { ...state },
  };
  return { type: 'save', serial: 0, checkpoint, log: [], point: 'midway' };
}

/** Hands the host a suspended run, as a page would, then opens it in a new page and resumes it. */
export async function resumeAt(window: Workbench, scene: Scene): Promise<Frame> {
  await window.execute('breakArcade.showHome');
  const home = await window.webview('.home');
  await home.evaluate((save) => probe.post(save), saveOf(scene, `staged-${Date.now()}`) as unknown);
  await window.execute('breakArcade.backToWork');
  await window.execute('breakArcade.play', scene.game);
  const frame = await window.webview('[data-phase="paused"]');
  await frame.getByRole('button', { name: 'Resume' }).click();
  await frame.locator('.count-in').waitFor({ state: 'detached' });
  return frame;
}

/** A sandbox is a new profile, but pictures are of a player who knows the keys. */
export async function skipLesson(window: Workbench, game: string): Promise<void> {
  await window.execute('breakArcade.showHome');
  const home = await window.webview('.home');
  const message: ToHost = { type: 'habit', game, habit: { playsWith: 'keys', learnt: ['keys', 'mouse'] } };
  await home.evaluate((sent) => probe.post(sent), message as unknown);
}

/** Gives the player the records of a year of keen play, up to yesterday. */
export async function restoreAYear(window: Workbench): Promise<void> {
  const file = path.join(window.folder, 'year.json');
  fs.writeFileSync(file, JSON.stringify(backUp(aYearOfPlay(daysAfter(dayOf(new Date()), -1)))));
  await window.host(
    ({ commands, Uri }, name) => commands.executeCommand('breakArcade.restore', Uri.file(name)),
    file,
  );
  await window.execute('notifications.clearAll');
}
