import type { Workbench } from '../../../scripts/editor/workbench';
import { button, phase } from '../../support/screen/game';

/** The function that gives every notice that the page has been told of since. */
export async function noticesIn(frame: Frame) {
  const told = await frame.evaluateHandle(() => {
    const all = new Map();
    addEventListener('message', ({ data }) =>
      data.shared?.work?.notices.forEach(({ id, name, verdict }) => all.set(id, `${name} ${verdict}`)),
    );
    return all;
  });
  return () => told.evaluate((all) => [...all.values()]);
}

export async function keepPlaying(frame: Frame, words: string | RegExp) {
  await frame.getByRole('alertdialog', { name: words }).waitFor();
  await button(frame, 'Keep Playing').click();
  await phase(frame, 'playing');
}

/** Moves the host's clock on: by default, past the two seconds in which news of one kind counts as one thing. */
export const later = (window: Workbench, milliseconds = 2500) =>
  window.host((_, ahead) => {
    const { now } = Date;
    Date.now = () => now() + ahead;
  }, milliseconds);
