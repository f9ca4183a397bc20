import { until } from '../until';
import type { Workbench } from './workbench';

/** Resolves once the editor can run and watch commands in the new terminal. */
export async function newTerminal(window: Workbench, name: string, hideFromUser = false): Promise<void> {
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
export async function runIn(
  window: Workbench,
  terminal: string,
  line: string,
  event: 'Start' | 'End' = 'Start',
): Promise<void> {
  await window.host(
    ({ window }, [wanted, text, awaited]) =>
      new Promise((resolve) => {
        window[`onDid${awaited}TerminalShellExecution`](() => resolve(true));
        const shell = window.terminals.find(({ name }) => name === wanted)?.shellIntegration;
        if (!shell) throw new Error(`There is no terminal "${wanted}" with shell integration.`);
        shell.executeCommand(text);
      }),
    [terminal, line, event] as const,
  );
}
