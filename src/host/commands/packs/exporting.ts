import * as vscode from 'vscode';
import { PART_KINDS } from '../../../games/catalogue';
import type { PackResult } from '../../../packs/pack';
import { readPack } from '../../../packs/read';
import { withResults } from '../../../packs/write';
import { counted } from '../../../primitives/text';
import { resultsOf } from '../../../records/pack-results';
import type { Services } from '../../arcade/services';
import { pickPack, textOf } from './picker';
import { askFile, FOLLOW_UP, writeText } from './questions';

const TITLE = 'Export Pack';

export async function exportPack(
  { library, records, reporter }: Services,
  given?: vscode.Uri,
): Promise<void> {
  await records.refresh();
  const entry = await pickPack(TITLE, await library.loadAll());
  if (!entry) return;
  const text = textOf(entry);
  // Text that is not well-formed has no place for results, and goes out as it is.
  const results = await askResults(
    readPack(text, PART_KINDS).draft ? resultsOf((await records.refresh()).scores, entry.pack.name) : [],
  );
  const file = results && (given ?? (await askFile(TITLE, entry.pack.name)));
  if (!file) return;
  await writeText(file, withResults(text, results, PART_KINDS));
  const included = results.length > 0 ? ` with ${counted(results.length, 'result')}` : '';
  reporter.inform(`Exported "${entry.pack.name}"${included} to ${file.fsPath}.`);
}

async function askResults(results: PackResult[]): Promise<PackResult[] | undefined> {
  if (results.length === 0) return results;
  const offers = [
    { label: 'Without results', results: [] },
    {
      label: `With ${counted(results.length, 'result')}`,
      description: "Players' names, scores and dates",
      results,
    },
  ];
  return (
    await vscode.window.showQuickPick(offers, {
      ...FOLLOW_UP,
      title: TITLE,
      placeHolder: 'Include the best results?',
    })
  )?.results;
}
