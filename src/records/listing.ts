import type { Descriptor, Mode } from '../contract/descriptor';
import type { LibraryPack } from '../contract/library';
import type { Settings } from '../contract/setting';
import { formatResult } from './words';
import type { Scores } from './records';
import { splitTableKey, tableKey, type Entry } from './table';

/** What the menus and pickers are made from. */
export interface Listing {
  readonly packs: readonly LibraryPack[];
  readonly settings: Settings;
  readonly scores: Scores;
}

export function modesOf(descriptor: Descriptor, { packs, settings, scores }: Listing): Mode[] {
  const solved = new Map(Object.entries(scores.progress[descriptor.id]?.solved ?? {}));
  return descriptor.modes({ packs, settings, solved });
}

export function bestOf(descriptor: Descriptor, { table }: Mode, scores: Scores): string | undefined {
  const best = table === undefined ? undefined : scores.tables[tableKey(descriptor.id, table)]?.entries[0];
  return best && formatResult(best);
}

/** "3 of 60 solved", for a game that has levels. */
export function progressOf(
  { id: game }: Descriptor,
  modes: readonly Mode[],
  scores: Scores,
): string | undefined {
  const levels = modes.filter(({ level }) => level);
  const solved = levels.filter(({ id }) => scores.progress[game]?.solved[id]);
  return levels.length > 0 ? `${solved.length} of ${levels.length} solved` : undefined;
}

export interface ListedTable {
  readonly key: string;
  readonly title: string;
  readonly entries: readonly Entry[];
  /** Missing when the mode has been renamed or deleted. */
  readonly mode?: Mode;
}

/** A game's tables: one for each ranked mode, then those that have outlived their mode. */
export function tablesOf(descriptor: Descriptor, listing: Listing): ListedTable[] {
  const { tables } = listing.scores;
  const entriesOf = (key: string): Entry[] => tables[key]?.entries.slice(0, descriptor.tableSize) ?? [];
  const listed = new Map<string, ListedTable>();
  const titles = new Set<string>();

  for (const mode of modesOf(descriptor, listing)) {
    if (mode.table === undefined) continue;
    const key = tableKey(descriptor.id, mode.table);
    if (listed.has(key)) continue;
    const title = titles.has(mode.title) ? fullTitle(mode.table) : mode.title;
    listed.set(key, { key, title, entries: entriesOf(key), mode });
    titles.add(title);
  }
  for (const key of Object.keys(tables)) {
    const { game, table } = splitTableKey(key);
    if (game !== descriptor.id || listed.has(key) || entriesOf(key).length === 0) continue;
    listed.set(key, { key, title: fullTitle(table), entries: entriesOf(key) });
  }
  return [...listed.values()];
}

/** A table named "pack/game" reads "game (pack)". */
function fullTitle(table: string): string {
  return table.replace(/^([^/]*)\/(.*)$/s, '$2 ($1)');
}
