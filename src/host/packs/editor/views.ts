import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Span } from '../../../packs/xml/problems';
import { type Commands, PACK_EDITOR, PACK_LANGUAGE } from '../../ids';

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

/** The pack that a command has opened, until its page has loaded. */
let justOpened: string | undefined;

export async function openPack(uri: vscode.Uri | undefined): Promise<void> {
  justOpened = uri?.toString();
  if (uri) await vscode.commands.executeCommand('vscode.openWith', uri, PACK_EDITOR, { preview: false });
}

/** A webview loses the focus while it loads. One that was opened from the Explorer must not take it back. */
export function refocusIfJustOpened(uri: vscode.Uri, panel: vscode.WebviewPanel): void {
  if (justOpened !== uri.toString()) return;
  justOpened = undefined;
  if (panel.active) panel.reveal();
}

/** Opens any file as the text of a pack, which puts its problems in the Problems panel. */
export async function showProblems(file: vscode.Uri): Promise<void> {
  const document = await vscode.workspace.openTextDocument(file);
  await vscode.window.showTextDocument(
    await vscode.languages.setTextDocumentLanguage(document, PACK_LANGUAGE),
  );
  await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
}

export const VIEW_COMMANDS: Commands = {
  showPackAsText: (given) => (v.is(TextPosition, given) ? showPosition(given) : reopenWith('default', given)),
  showPackVisually: (uri) => reopenWith(PACK_EDITOR, uri),
};

const TextPosition = v.object({ uri: v.string(), line: v.number(), column: v.number() });

async function showPosition({ uri, line, column }: v.InferOutput<typeof TextPosition>): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
  await vscode.window.showTextDocument(document, {
    selection: new vscode.Range(line - 1, column - 1, line - 1, column - 1),
  });
}

/** A title-bar button gives its tab's file; the Command Palette gives nothing. */
async function reopenWith(editor: string, given: unknown): Promise<void> {
  const { tabGroups } = vscode.window;
  const { activeTab } = tabGroups.activeTabGroup;
  const uri = given instanceof vscode.Uri ? given : activeTab && fileOf(activeTab);
  if (!uri) return;
  await vscode.commands.executeCommand('vscode.openWith', uri, editor);
  // Closing a tab with unsaved changes would ask about them, so then both stay.
  const former = tabGroups.activeTabGroup.tabs.filter(
    (tab) => !tab.isActive && !tab.isDirty && fileOf(tab)?.toString() === uri.toString(),
  );
  await tabGroups.close(former, true);
}

function fileOf({ input }: vscode.Tab): vscode.Uri | undefined {
  return input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom
    ? input.uri
    : undefined;
}
