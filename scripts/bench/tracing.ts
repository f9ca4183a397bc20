import type { Frame } from 'playwright-core';
import { itemAt } from '../../src/primitives/lists';

const WAKES = ['FireAnimationFrame', 'TimerFire'];

interface TraceEvent {
  readonly name: string;
  readonly tdur?: number;
  readonly args: { readonly data?: { readonly frame?: string } };
}

/** The page is the only frame within the editor's, which has a process of its own. */
async function idOf(frame: Frame): Promise<string> {
  const session = await frame
    .page()
    .context()
    .newCDPSession(frame.parentFrame() ?? frame);
  const { frameTree } = await session.send('Page.getFrameTree');
  await session.detach();
  return itemAt(frameTree.childFrames ?? [], 0).frame.id;
}

/**
 * The milliseconds of script in each timer and animation frame of a webview while `during` lasts. They are the
 * thread's own time: with few cores and no GPU, the wall clock mostly measures the compositor.
 */
export async function wakes(frame: Frame, during: () => Promise<unknown>): Promise<number[]> {
  const browser = frame.page().context().browser();
  if (!browser) throw new Error('The browser has gone.');
  const id = await idOf(frame);
  await browser.startTracing(frame.page(), { categories: ['devtools.timeline'] });
  await during();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const times = traceEvents
    .filter(({ name, args }) => WAKES.includes(name) && args.data?.frame === id)
    .map(({ tdur = 0 }) => tdur / 1000);
  if (!times.some((time) => time > 0)) throw new Error('The trace holds no script time for the webview.');
  return times;
}
