import * as vscode from 'vscode';
import { PACK_EDITOR, PACK_LANGUAGE } from '../ids';

export async function openPack(uri: vscode.Uri | undefined): Promise<void> {
  if (uri) await vscode.commands.executeCommand('vscode.openWith', uri, PACK_EDITOR, { preview: false });
}

/** Opens any file as the text of a pack, which puts its problems in the Problems panel. */
export async function showProblems(file: vscode.Uri): Promise<void> {
  const document = await vscode.workspace.openTextDocument(file);
  await vscode.window.showTextDocument(
    await vscode.languages.setTextDocumentLanguage(document, PACK_LANGUAGE),
  );
  await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
}
