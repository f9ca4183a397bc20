import * as vscode from 'vscode';
import type { Span } from '../../../packs/xml/problems';

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}
