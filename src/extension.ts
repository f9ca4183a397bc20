import './host/language';
import type * as vscode from 'vscode';
import { wake } from './host/activation/wake';

/** Under Node, the rest is found in the other entry's bundle, once it is needed. */
export function activate(context: vscode.ExtensionContext): void {
  wake(context, () => import('./extension.browser.js'));
}
