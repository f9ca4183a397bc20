import * as vscode from 'vscode';
import { isError } from '../../packs/problems';
import { readPack } from '../../packs/read';
import { PACK_LANGUAGE } from '../packs/opening';
import { rangeOf } from './ranges';

const TYPING_PAUSE_MS = 200;
/** The Problems panel shows no more than this for a file. */
const MOST_SHOWN = 1000;

/** Keeps the Problems panel up to date for every open pack. */
export function reportProblems(): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('Break Arcade');
  const waiting = new Set<vscode.TextDocument>();
  let pause: ReturnType<typeof setTimeout> | undefined;

  const checkWaiting = (): void => {
    for (const document of waiting) collection.set(document.uri, diagnosticsOf(document));
    waiting.clear();
  };
  const checkSoon = (document: vscode.TextDocument): void => {
    if (document.languageId !== PACK_LANGUAGE) return;
    waiting.add(document);
    clearTimeout(pause);
    pause = setTimeout(checkWaiting, TYPING_PAUSE_MS);
  };

  vscode.workspace.textDocuments.forEach(checkSoon);
  return vscode.Disposable.from(
    collection,
    { dispose: () => clearTimeout(pause) },
    vscode.workspace.onDidOpenTextDocument(checkSoon),
    vscode.workspace.onDidChangeTextDocument(({ document }) => checkSoon(document)),
    vscode.workspace.onDidCloseTextDocument((document) => {
      waiting.delete(document);
      collection.delete(document.uri);
    }),
  );
}

function diagnosticsOf(document: vscode.TextDocument): vscode.Diagnostic[] {
  const { Error, Warning } = vscode.DiagnosticSeverity;
  return readPack(document.getText())
    .problems.slice(0, MOST_SHOWN)
    .map((problem) => {
      const diagnostic = new vscode.Diagnostic(
        rangeOf(document, problem),
        problem.message,
        isError(problem) ? Error : Warning,
      );
      return Object.assign(diagnostic, { source: 'Break Arcade' });
    });
}
