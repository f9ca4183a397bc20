import type { Frame } from 'playwright-core';
import type { ToHost } from '../../src/protocol/to-host';
import type { Plan } from '../../src/runs/plan';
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
