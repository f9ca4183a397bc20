import type { Workbench } from '../../../scripts/editor/workbench';
import { RUN_VERSION } from '../../../src/runs/plan';
import { button } from './game';

export interface Scene {
  game: string;
  state: unknown;
  /** Needed where the state does not carry it. */
  setup?: unknown;
  title?: string;
}

/** Hands the host a suspended run, as a page would, then opens it in a new page and resumes it. */
export async function resumeAt(
  window: Workbench,
  { game, state, setup = state['setup'], title = 'Staged' }: Scene,
) {
  await window.execute('breakArcade.showHome');
  const plan = { game, mode: 'staged', title, setup };
  const run = {
    version: RUN_VERSION,
    id: `staged-${Date.now()}`,
    plan,
    startedAt: 0,
    savedAt: Date.now(),
    state,
  };
  const home = await window.webview('.home');
  await home.evaluate((staged) => probe.post({ type: 'save', run: staged, atNaturalPoint: false }), run);
  await window.execute('breakArcade.backToWork');
  await window.execute('breakArcade.play', game);
  const frame = await window.webview('[data-phase="paused"]');
  await button(frame, 'Resume').click();
  await frame.locator('.count-in').waitFor({ state: 'detached' });
  return frame;
}
