import * as vscode from 'vscode';
import type { PackLibrary } from '../../arcade/packs/library';
import { PART_KINDS } from '../../games/catalog-parts';
import { readPack } from '../../packs/read';
import { isError, type Problem } from '../../packs/xml/problems';
import { t } from '../../primitives/words';
import { uriOfEntry } from '../adapters/pack-uris';
import { PACK_LANGUAGE } from '../ids';

const DEBOUNCE_MS = 200;
/** The Problems panel shows no more than this for a file. */
const MAX_SHOWN = 1000;

/** Lists the problems of every open pack as it is typed, and the errors that keep other packs out of the menus. */
export function reportProblems(library: PackLibrary): vscode.Disposable {
  const collection = vscode.languages.createDiagnosticCollection('Break Arcade');
  const checked = new WeakMap<vscode.TextDocument, readonly Problem[]>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function publish(): void {
    const found = new Map(library.entries.map((entry) => [uriOfEntry(entry).toString(), entry.errors]));
    for (const document of vscode.workspace.textDocuments.filter(isPack)) {
      const problems = checked.get(document) ?? readPack(document.getText(), PART_KINDS).problems;
      checked.set(document, problems);
      found.set(document.uri.toString(), problems);
    }
    collection.forEach((uri) => {
      if (!found.has(uri.toString())) collection.delete(uri);
    });
    for (const [uri, problems] of found) {
      collection.set(
        vscode.Uri.parse(uri),
        problems.slice(0, MAX_SHOWN).map((problem) => diagnosticOf(uri, problem)),
      );
    }
  }

  function publishSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(publish, DEBOUNCE_MS);
  }

  function recheck(document: vscode.TextDocument): void {
    if (checked.delete(document) || isPack(document)) publishSoon();
  }

  publishSoon();
  return vscode.Disposable.from(
    collection,
    { dispose: () => clearTimeout(timer) },
    library.onDidChange(publishSoon),
    vscode.workspace.onDidOpenTextDocument(recheck),
    vscode.workspace.onDidChangeTextDocument(({ document }) => recheck(document)),
    vscode.workspace.onDidCloseTextDocument(recheck),
  );
}

function isPack({ languageId }: vscode.TextDocument): boolean {
  return languageId === PACK_LANGUAGE;
}

function diagnosticOf(uri: string, problem: Problem): vscode.Diagnostic {
  const { line, column, start, end, message } = problem;
  const { Error, Warning } = vscode.DiagnosticSeverity;
  const range = new vscode.Range(line - 1, column - 1, line - 1, column - 1 + end - start);
  return Object.assign(new vscode.Diagnostic(range, message, isError(problem) ? Error : Warning), {
    source: 'Break Arcade',
    // The editor tells a visual editor nothing of the row that was picked, so the row has a link to its place.
    code: {
      value: t('show in source'),
      target: vscode.Uri.from({
        scheme: 'command',
        path: 'breakArcade.showPackAsText',
        query: JSON.stringify([{ uri, line, column }]),
      }),
    },
  });
}
