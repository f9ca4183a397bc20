import * as v from 'valibot';
import { compareResults, Ranking, Result, USUAL_RANKING } from '../contract/result';
import { Count, Moment } from '../contract/schemas';
import { ascending } from '../primitives/lists';
import { Clearable, firstOfEach, mergeByGeneration, type Order } from '../contract/merging';

const MOST_ENTRIES = 10;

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

export const Table = v.object({
  ...Clearable.entries,
  ranking: v.optional(Ranking),
  entries: v.array(Entry),
  /** The ids of all the runs that beat the computer, sorted. A mere count could not be merged. */
  victories: v.optional(v.array(v.string())),
});
export type Table = v.InferOutput<typeof Table>;

export const EMPTY_TABLE: Table = { generation: 0, entries: [] };

/** The better result first; of equal ones, the earlier. */
function byRank(ranking: Ranking): Order<Entry> {
  return (first, second) =>
    compareResults(ranking, first, second) ||
    ascending(first.at ?? -Infinity, second.at ?? -Infinity) ||
    ascending(first.id, second.id) ||
    ascending(second.revision, first.revision);
}

/** A table keeps the first ranking that it is given. */
export function withEntries(table: Table, entries: readonly Entry[], given?: Ranking): Table {
  const ranking = table.ranking ?? given;
  const ranked = firstOfEach(
    [...table.entries, ...entries],
    ({ id }) => id,
    byRank(ranking ?? USUAL_RANKING),
  );
  return { ...table, ...(ranking && { ranking }), entries: ranked.slice(0, MOST_ENTRIES) };
}

export function withVictories(table: Table, ids: readonly string[] = []): Table {
  return ids.length > 0
    ? { ...table, victories: [...new Set([...(table.victories ?? []), ...ids])].sort() }
    : table;
}

export const mergeTables = mergeByGeneration<Table>((first, second) =>
  withVictories(withEntries(first, second.entries, second.ranking), second.victories),
);
