import * as v from 'valibot';
import { Result } from '../contract/game';
import { Count, Moment } from '../contract/schemas';
import { ascending, firstOfEach, mergeByGeneration } from './merging';

const MOST_ENTRIES = 10;
export const LONGEST_NAME = 80;

export const Entry = v.object({
  /** The run's id, so that a run cannot score twice. An imported result's id comes from its content. */
  id: v.string(),
  name: v.string(),
  /** Rises when the name is amended. */
  revision: Count,
  at: v.optional(Moment),
  ...Result.entries,
  /** The mode's `rules` at the time. */
  rules: v.optional(v.string()),
  imported: v.optional(v.literal(true)),
});
export type Entry = v.InferOutput<typeof Entry>;

export const Table = v.object({ generation: Count, entries: v.array(Entry) });
export type Table = v.InferOutput<typeof Table>;

export const EMPTY_TABLE: Table = { generation: 0, entries: [] };

export function tableKey(game: string, table: string): string {
  return `${game}/${table}`;
}

export function splitTableKey(key: string): { game: string; table: string } {
  const slash = key.indexOf('/');
  return { game: key.slice(0, slash), table: key.slice(slash + 1) };
}

/** The better result first; of equal ones, the earlier. */
function byRank(first: Entry, second: Entry): number {
  return (
    ascending(second.lives ?? 0, first.lives ?? 0) ||
    ascending(first.ticks ?? Infinity, second.ticks ?? Infinity) ||
    ascending(second.score ?? 0, first.score ?? 0) ||
    ascending(first.at ?? -Infinity, second.at ?? -Infinity) ||
    ascending(first.id, second.id) ||
    ascending(second.revision, first.revision)
  );
}

export function withEntries(table: Table, entries: readonly Entry[]): Table {
  const ranked = firstOfEach([...table.entries, ...entries], ({ id }) => id, byRank);
  return { generation: table.generation, entries: ranked.slice(0, MOST_ENTRIES) };
}

export const mergeTables = mergeByGeneration<Table>((first, second) => withEntries(first, second.entries));
