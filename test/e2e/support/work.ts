import type { Workbench } from '../../../scripts/editor/workbench';
import { until } from '../../../scripts/until';
import { button, phase } from '../../support/screen/game';

export async function newTerminal(window: Workbench, name: string, hideFromUser = false) {
  await window.host(
    ({ window }, options) => {
      const terminal = window.createTerminal(options);
      if (!options.hideFromUser) terminal.show(true);
    },
    { name, hideFromUser },
  );
  await until('shell integration', () =>
    window.host(
      ({ window }, wanted) =>
        window.terminals.some(({ name, shellIntegration }) => name === wanted && shellIntegration),
      name,
    ),
  );
}

/** Resolves when the editor reports that the command has started, or ended. */
export const runIn = (window: Workbench, terminal: string, line: string, event: 'Start' | 'End' = 'Start') =>
  window.host(
    ({ window }, [wanted, text, awaited]) =>
      new Promise((resolve) => {
        window[`onDid${awaited}TerminalShellExecution`](() => resolve(true));
        window.terminals.find(({ name }) => name === wanted).shellIntegration.executeCommand(text);
      }),
    [terminal, line, event],
  );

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
