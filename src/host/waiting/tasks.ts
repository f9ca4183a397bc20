import * as vscode from 'vscode';

export function commandLineOf({ execution }: vscode.Task): string {
  return execution instanceof vscode.ShellExecution
    ? (execution.commandLine ?? JSON.stringify([execution.command, execution.args]))
    : '';
}

/** The editor names a task's terminal "name", "source: name", and in a multi-root workspace "name (folder)". */
export function runsTask({ name, creationOptions }: vscode.Terminal, task: string): boolean {
  // A new terminal's first command can start before its name has arrived.
  return [name, creationOptions.name ?? '']
    .flatMap((title) => [title, title.replace(/ \([^()]*\)$/, '')])
    .some((title) => title === task || title.endsWith(`: ${task}`));
}

/** The API leaves out the problem matchers that tasks.json names. */
function reportsProblems({ name, scope, problemMatchers }: vscode.Task): boolean {
  const written = vscode.workspace
    .getConfiguration('tasks', typeof scope === 'object' ? scope : undefined)
    .get<{ label?: unknown; problemMatcher?: unknown }[]>('tasks', [])
    .find(({ label }) => label === name);
  return [...problemMatchers, written?.problemMatcher ?? []].flat().length > 0;
}

/** A task that reports problems has its first error shown, and any other its terminal. */
export async function showTask(task: vscode.Task): Promise<unknown> {
  const errors = vscode.languages
    .getDiagnostics()
    .flatMap(([uri, found]) =>
      found
        .filter(({ severity }) => severity === vscode.DiagnosticSeverity.Error)
        .map(({ range }) => ({ uri, range })),
    );
  const first = reportsProblems(task) ? errors[0] : undefined;
  if (first)
    return vscode.window.showTextDocument(first.uri, {
      selection: new vscode.Range(first.range.start, first.range.start),
    });
  const terminal = vscode.window.terminals.findLast((candidate) => runsTask(candidate, task.name));
  return terminal ? terminal.show() : vscode.commands.executeCommand('workbench.action.terminal.focus');
}
