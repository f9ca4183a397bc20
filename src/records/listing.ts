import type { Descriptor, Mode } from '../contract/descriptor';
import { packsFor, type LibraryPack } from '../contract/library';
import { formatResult, type Ranking } from '../contract/result';
import type { Settings } from '../contract/setting';
import type { Checkpoint } from '../runs/checkpoint';
import { splitTableKey, tableKey } from '../runs/plan';
import { ascending } from './merging';
import type { Scores } from './scores';
import type { Entry } from './table';

/** What the menus and pickers are made from. */
export interface Listing {
  readonly packs: readonly LibraryPack[];
  readonly settings: Settings;
  readonly scores: Scores;
}

export function modesOf(descriptor: Descriptor, { packs, settings, scores }: Listing): Mode[] {
  const solved = new Map(Object.entries(scores.progress[descriptor.id]?.solved ?? {}));
  return descriptor.modes({ packs: packsFor(descriptor.id, packs), settings, solved });
}

export function bestOf(descriptor: Descriptor, { table }: Mode, scores: Scores): string | undefined {
  const stored = table === undefined ? undefined : scores.tables[tableKey(descriptor.id, table)];
  return stored?.entries[0] && formatResult(stored.entries[0], stored.ranking);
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
  readonly ranking?: Ranking;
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
    listed.set(key, { key, title, entries: entriesOf(key), ranking: tables[key]?.ranking, mode });
    titles.add(title);
  }
  for (const key of Object.keys(tables)) {
    const { game, table } = splitTableKey(key);
    if (game !== descriptor.id || listed.has(key) || entriesOf(key).length === 0) continue;
    listed.set(key, { key, title: fullTitle(table), entries: entriesOf(key), ranking: tables[key]?.ranking });
  }
  return [...listed.values()];
}

/** A table named "pack/game" reads "game (pack)". */
function fullTitle(table: string): string {
  return table.replace(/^([^/]*)\/(.*)$/s, '$2 ($1)');
}

/** A challenge is not noted as played, so the latest suspended run counts too. */
export function lastGame({ lastPlayed }: Scores, latestRun?: Checkpoint): string | undefined {
  const played = Object.entries(lastPlayed).map(([game, { at }]) => ({ game, at }));
  if (latestRun) played.push({ game: latestRun.plan.game, at: latestRun.savedAt });
  return played.sort((first, second) => ascending(second.at, first.at))[0]?.game;
}

/** From 1, if the result is among the table's first `places`. */
export function rankIn({ tables }: Scores, table: string, id: string, places: number): number | undefined {
  return (
    (tables[table]?.entries.slice(0, places) ?? []).findIndex((entry) => entry.id === id) + 1 || undefined
  );
}
