import type { Locator } from 'playwright-core';
import type { Sandbox } from '../editor/sandbox';
import { against, atMost, type Measurement, median } from './measurements';

const ACTIVATIONS = 7;

const activationIn = async (row: Locator): Promise<number> =>
  Number(/Activation: (\d+)/.exec(await row.innerText())?.[1]);

/** As the editor itself reports it: loading the code and running `activate`. */
export async function measureActivation(sandbox: Sandbox): Promise<Measurement[]> {
  const times: number[] = [];
  const baselines: number[] = [];
  let awakeUnasked = 0;
  while (times.length < ACTIVATIONS) {
    const window = await sandbox.openFolder();
    await window.page.waitForTimeout(3000);
    await window.execute('workbench.action.showRuntimeExtensions');
    const rows = window.page.locator('.runtime-extensions-editor .extension');
    const ours = rows.filter({ hasText: 'Break Arcade' });
    await rows.first().waitFor();
    awakeUnasked += await ours.count();
    await window.page.waitForTimeout(1000);
    await window.execute('breakArcade.backToWork');
    times.push(await activationIn(ours));
    baselines.push(await activationIn(rows.filter({ hasText: 'companion' })));
    await window.page.close();
  }

  return [
    atMost('Windows in which it woke unasked', awakeUnasked, 0, `of ${ACTIVATIONS}`),
    against(
      'Activation, against the tests’ 30-line extension',
      [median(times), median(baselines)],
      1.5,
      'ms',
    ),
  ];
}
