import * as vscode from 'vscode';
import { SOURCE_LABELS } from '../../../contract/library';
import { counted } from '../../../primitives/text';
import type { LibraryEntry } from '../../packs/library';
import { plainLabel } from '../../plain-text';
import { FOLLOW_UP } from './questions';

export interface PackOffer extends vscode.QuickPickItem {
  readonly entry: LibraryEntry;
}

/** The user's own packs come first. */
export function offersOf(entries: readonly LibraryEntry[]): PackOffer[] {
  const isBuiltIn = ({ source }: LibraryEntry): number => Number(source === 'built-in');
  return entries
    .toSorted((first, second) => isBuiltIn(first) - isBuiltIn(second))
    .map((entry) => {
      const { pack, source, uri } = entry;
      const errors = pack.errors > 0 ? ` · $(error) ${counted(pack.errors, 'error')}` : '';
      return {
        label: plainLabel(pack.name),
        description:
          source === 'file' ? plainLabel(vscode.workspace.asRelativePath(uri)) : SOURCE_LABELS[source],
        detail: entry.contents + errors,
        entry,
      };
    });
}

export async function pickPack(
  title: string,
  entries: readonly LibraryEntry[],
): Promise<LibraryEntry | undefined> {
  const options = { ...FOLLOW_UP, title, placeHolder: 'Pick a pack', matchOnDescription: true };
  return (await vscode.window.showQuickPick(offersOf(entries), options))?.entry;
}

/** A pack's text, which only a file that could not be decoded lacks. */
export function textOf({ content, pack }: LibraryEntry): string {
  if ('text' in content) return content.text;
  throw new Error(`"${pack.name}" cannot be read. ${content.problem.message}`);
}
