import * as vscode from 'vscode';
import { fingerprint } from '../../primitives/text';
import { t } from '../../primitives/words';
import type { JobState } from '../../waiting/jobs';
import { jobName } from '../../waiting/command-line';
import type { WorkWatcher } from './work-watcher';

export function watchDebugger(work: WorkWatcher): vscode.Disposable {
  return vscode.debug.onDidChangeActiveStackItem((item) => {
    if (!(item instanceof vscode.DebugStackFrame)) return;
    const stop = {
      id: `debugger-${work.id}`,
      kind: 'debugger',
      name: t('The debugger'),
      state: 'waiting',
      verdict: t('paused in {name}', { name: jobName(item.session.name) }),
      isLast: true,
    } as const;
    work.report(stop, () => vscode.commands.executeCommand('workbench.action.debug.callStackTop'));
  });
}

/** A cell's summary is cleared when it starts, and says how it went when it ends. */
export function watchNotebooks(work: WorkWatcher): vscode.Disposable {
  const running = new Map<vscode.NotebookCell, string>();

  function report(cell: vscode.NotebookCell, state: JobState): void {
    const { notebook, index, document } = cell;
    const name =
      running.get(cell) ??
      jobName(
        t('Cell {number} of {file}', { number: index + 1, file: notebook.uri.path.split('/').at(-1) ?? '' }),
      );
    if (state === 'working') running.set(cell, name);
    else running.delete(cell);
    const reveal = (): unknown =>
      vscode.window.showNotebookDocument(notebook, {
        selections: [new vscode.NotebookRange(cell.index, cell.index + 1)],
      });
    work.report(
      { id: fingerprint(document.uri.toString()), kind: 'cell', name, state, isLast: state !== 'working' },
      reveal,
    );
  }

  return vscode.Disposable.from(
    vscode.workspace.onDidChangeNotebookDocument(({ cellChanges }) => {
      for (const { cell, executionSummary: summary } of cellChanges) {
        if (summary?.success !== undefined) report(cell, summary.success ? 'done' : 'failed');
        else if (summary?.executionOrder !== undefined && !summary.timing) report(cell, 'working');
        else if (summary && running.has(cell)) report(cell, 'idle');
      }
    }),
    vscode.workspace.onDidCloseNotebookDocument((closed) => {
      for (const cell of running.keys()) if (cell.notebook === closed) report(cell, 'idle');
    }),
  );
}
