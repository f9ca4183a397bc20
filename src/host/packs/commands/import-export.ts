import * as vscode from 'vscode';
import type { LibraryEntry } from '../../../arcade/packs/library';
import { type Scope, SCOPES } from '../../../arcade/packs/stored-packs';
import { SOURCE_LABELS } from '../../../contract/library';
import { PART_KINDS } from '../../../games/catalog-parts';
import { freeName, nameKey } from '../../../packs/names';
import type { PackResult } from '../../../packs/pack';
import { contentsOf } from '../../../packs/part-kind';
import { readDecoded, readPack } from '../../../packs/read';
import { withResults } from '../../../packs/write';
import { isError, type Problem } from '../../../packs/xml/problems';
import { andList, plural, sentences, t } from '../../../primitives/words';
import { scoresOf } from '../../../records/scores';
import { importResults, refusalOfResults, newResults, resultsOf } from '../../../sharing/pack-results';
import { readPackFile } from '../../adapters/pack-files';
import { packFileAt, packNameOf, uriOf, uriOfEntry } from '../../adapters/pack-uris';
import { plainMessage } from '../../adapters/plain-text';
import type { Breaks } from '../../breaks/breaks';
import type { Services } from '../../breaks/services';
import { fileNameOf } from '../../files';
import { writeChosen } from '../../foreign-folder';
import { openPack, showProblems } from '../editor/views';
import { namesIn, store } from './creating';
import { askFile, confirm, FOLLOW_UP, pickLocation, pickPack, textOf } from './prompts';

const EXPORT_TITLE = t('Export Pack');

export async function exportPack(services: Services, given?: vscode.Uri): Promise<void> {
  const { library, records, reporter } = services;
  await records.refresh();
  const entry = await pickPack(EXPORT_TITLE, await library.loadAll(), services);
  if (!entry) return;
  const { text, isUnsaved } = textOf(entry);
  const { draft, pack } = readPack(text, PART_KINDS);
  const played = resultsOf(scoresOf(await records.refresh()), entry.address);
  // Text that is not well-formed has no place for results, and goes out as it is.
  const results = await askResults(draft ? [...played, ...newResults(played, pack.results)] : []);
  const file = results && (given ?? (await askFile(EXPORT_TITLE, entry.name)));
  if (!file) return;
  await writeChosen(file, withResults(text, results, PART_KINDS));
  const included = [
    ...(isUnsaved ? [t('its unsaved changes')] : []),
    ...(results.length > 0 ? [plural(results.length, '{count} result', '{count} results')] : []),
  ];
  reporter.inform(
    included.length > 0
      ? t('Exported “{name}” with {included} to {path}.', {
          name: entry.name,
          included: andList(included),
          path: file.fsPath,
        })
      : t('Exported “{name}” to {path}.', { name: entry.name, path: file.fsPath }),
  );
}

async function askResults(results: PackResult[]): Promise<PackResult[] | undefined> {
  if (results.length === 0) return results;
  const offers = [
    { label: t('Without results'), results: [] },
    {
      label: plural(results.length, 'With {count} result', 'With {count} results'),
      description: t('Player names, scores, and dates'),
      results,
    },
  ];
  return (
    await vscode.window.showQuickPick(offers, {
      ...FOLLOW_UP,
      title: EXPORT_TITLE,
      placeHolder: t('Include best results?'),
    })
  )?.results;
}

const IMPORT_TITLE = t('Import Pack');
const SHOW_PROBLEMS = t('Show Problems');

interface Stored {
  readonly uri: vscode.Uri;
  readonly alreadyExisted: boolean;
}

export async function importPack(breaks: Breaks, services: Services, given?: vscode.Uri): Promise<void> {
  const filters = { [t('Pack or legacy Tetris.xml')]: ['xml'] };
  const file =
    given ??
    (await vscode.window.showOpenDialog({ title: IMPORT_TITLE, openLabel: t('Import'), filters }))?.[0];
  if (!file) return;
  const content = await readPackFile(file);
  const { pack, problems } = readDecoded(content, PART_KINDS);
  const errors = problems.filter(isError);
  if (errors.length > 0 || !('text' in content)) {
    // The command ends now, since the notification may stay open for a long time.
    void reportInvalidPack(file, errors);
    return;
  }

  const tooMany = refusalOfResults(scoresOf(await services.records.load()), pack.results);
  if (
    tooMany &&
    !(await confirm(
      t('{file} has too many results. {tooMany}', { file: fileNameOf(file), tooMany }),
      t('Import Without Results'),
    ))
  )
    return;
  const scope = await pickLocation(IMPORT_TITLE, SCOPES);
  const name = packNameOf(file).trim().replaceAll('\\', '-') || t('Imported');
  const stored =
    scope && (await storeWithConfirmation(services, scope, name, withResults(content.text, [], PART_KINDS)));
  if (!stored) return;

  const storedName = packNameOf(stored.uri);
  const entry = services.library.entries.find(
    (other) => uriOfEntry(other).toString() === stored.uri.toString(),
  );
  const results = await mergeResults(services, stored.uri, entry, tooMany ? [] : pack.results);
  const report = stored.alreadyExisted
    ? sentences(
        t('“{name}” already exists ({place}).', { name: storedName, place: SOURCE_LABELS[scope] }),
        results > 0
          ? plural(results, 'Added {count} result.', 'Added {count} results.')
          : t('Nothing was added.'),
      )
    : t('Imported “{storedName}”: {contents}, {results}.', {
        storedName,
        contents: contentsOf(pack, PART_KINDS),
        results: plural(results, '{count} result', '{count} results'),
      });
  const warnings =
    problems.length > 0 &&
    plural(problems.length, 'The file has {count} warning.', 'The file has {count} warnings.');
  const [first] = entry?.parts ?? [];
  const offers = [...(first ? [t('Play')] : []), t('Edit'), ...(warnings ? [SHOW_PROBLEMS] : [])];
  void vscode.window
    .showInformationMessage(plainMessage(sentences(report, warnings)), ...offers)
    .then((answer) => {
      if (answer === t('Play') && first)
        void breaks.moves.openHere({ place: 'menu', game: first.game, mode: first.id });
      else if (answer === t('Edit')) void openPack(stored.uri);
      else if (answer) void showProblems(file);
    });
}

async function reportInvalidPack(file: vscode.Uri, [first, ...others]: readonly Problem[]): Promise<void> {
  const cause =
    first &&
    t('Line {line}, column {column}: {message}', {
      line: first.line,
      column: first.column,
      message: first.message,
    });
  const more =
    others.length > 0 && plural(others.length, 'It has {count} more error.', 'It has {count} more errors.');
  const message = plainMessage(
    sentences(t('Couldn’t import {file}.', { file: fileNameOf(file) }), cause, more),
  );
  if (await vscode.window.showErrorMessage(message, SHOW_PROBLEMS)) await showProblems(file);
}

/** Stores a pack, and asks first if that would replace a different one. */
async function storeWithConfirmation(
  services: Services,
  scope: Scope,
  wanted: string,
  text: string,
): Promise<Stored | undefined> {
  const { storedPacks, library } = services;
  await storedPacks.refresh();
  await library.load();
  const packs = storedPacks.list(scope);
  const holder = packs.find(({ name }) => nameKey(name) === nameKey(wanted));
  let name = wanted;
  if (holder) {
    // An earlier import may have been kept under another name.
    const twin = [holder, ...packs].find((pack) => pack.text === text);
    if (twin) return { uri: uriOf({ scope, name: twin.name }), alreadyExisted: true };
    const answer = await confirm(
      t('A different pack named “{name}” already exists.', { name: holder.name }),
      t('Keep Both'),
      t('Replace'),
    );
    if (!answer) return undefined;
    name = answer === t('Replace') ? holder.name : freeName(wanted, namesIn(storedPacks, scope));
  }
  const uri = await store(services, { scope, name }, text);
  return uri && { uri, alreadyExisted: false };
}

/** Resolves to how many results were new. A pack that went to a file may not be listed yet. */
async function mergeResults(
  { records, library }: Services,
  uri: vscode.Uri,
  entry: LibraryEntry | undefined,
  results: readonly PackResult[],
): Promise<number> {
  const { address } = entry ?? library.locationOfFile(packFileAt(uri));
  return (
    await records.addAndCount((all, stamp) => importResults(all, address, entry?.parts ?? [], results, stamp))
  ).results;
}
