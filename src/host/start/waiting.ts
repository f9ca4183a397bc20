import type * as vscode from 'vscode';
import { CommandsAndTasks } from '../waiting/commands-and-tasks';
import { watchDebugger, watchNotebooks } from '../waiting/editors';
import { WorkWatcher } from '../waiting/work-watcher';

/** Listens to the work. This loads as soon as the extension wakes, so that a command begun before the first game is heard too. */
export function startWaiting({ workspaceState, subscriptions }: vscode.ExtensionContext): WorkWatcher {
  const work = new WorkWatcher(workspaceState);
  subscriptions.push(work, new CommandsAndTasks(work), watchDebugger(work), watchNotebooks(work));
  return work;
}
