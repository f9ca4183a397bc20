import './host/language';
import type * as vscode from 'vscode';
import { start } from './host/activation/start';
import { wake } from './host/activation/wake';

export { start };

/** A web worker loads one file, so this entry holds everything. */
export function activate(context: vscode.ExtensionContext): void {
  wake(context, () => Promise.resolve({ start }));
}
