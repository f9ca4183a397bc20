import { andList, dateFormat, plural, t } from '../primitives/words';
import { dailiesIn } from '../records/daily';
import { playedHere } from '../records/history';
import { tablesIn } from '../records/leaderboard';
import { NO_RECORDS, type Records } from '../records/records';
import { scoresOf } from '../records/scores';

/** How much there is of each thing that a player earns. Every report of a backup, a restore or an import counts with this. */
export interface Tally {
  readonly results: number;
  readonly levels: number;
  readonly days: number;
  readonly pastRuns: number;
}

function earnedIn(records: Records): Record<keyof Tally, string[]> {
  const { tables, progress } = scoresOf(records);
  const listed = <Part>(parts: Record<string, Part>, itemsOf: (part: Part) => string[]): string[] =>
    Object.entries(parts).flatMap(([key, part]) => itemsOf(part).map((item) => `${key}\n${item}`));
  return {
    results: [...new Set(Object.values(tables).flatMap(({ entries }) => entries.map(({ id }) => id)))],
    levels: listed(progress, ({ solved }) => Object.keys(solved)),
    days: listed(dailiesIn(records.runs), ({ attempts }) => attempts.map(({ day }) => day)),
    pastRuns: playedHere(records.runs).map(({ id }) => id),
  };
}

/** Counts what `after` has that `before` did not. */
export function tallyOf(after: Records, before = NO_RECORDS): Tally {
  const now = earnedIn(after);
  const had = earnedIn(before);
  const count = (kind: keyof Tally): number => {
    const known = new Set(had[kind]);
    return now[kind].filter((item) => !known.has(item)).length;
  };
  return {
    results: count('results'),
    levels: count('levels'),
    days: count('days'),
    pastRuns: count('pastRuns'),
  };
}

/** Describes a tally, as in "3 results and 1 pack". Returns an empty string if there is nothing. */
export function describeTally(
  { results, levels, days, pastRuns }: Tally,
  {
    packs,
    replays,
    pasted = 0,
  }: { readonly packs: number; readonly replays: number; readonly pasted?: number },
): string {
  return andList(
    [
      results > 0 && plural(results, '{count} result', '{count} results'),
      levels > 0 && plural(levels, '{count} solved level', '{count} solved levels'),
      days > 0 && plural(days, '{count} daily attempt', '{count} daily attempts'),
      packs > 0 && plural(packs, '{count} pack', '{count} packs'),
      pastRuns > 0 && plural(pastRuns, '{count} past run', '{count} past runs'),
      replays > 0 && plural(replays, '{count} replay', '{count} replays'),
      pasted > 0 && plural(pasted, '{count} pasted result', '{count} pasted results'),
    ].filter((words) => words !== false),
  );
}

/** A sentence that says which replays a backup had no room for, if there are any. */
export function describeLeftOut({ runs }: Records, ids: readonly string[]): string | undefined {
  if (ids.length === 0) return undefined;
  const isLeftOut = new Set(ids);
  const leftOut = runs.filter(({ id }) => isLeftOut.has(id));
  const rows = new Set([...tablesIn(runs).values()].flatMap(({ entries }) => entries.map(({ id }) => id)));
  const results = leftOut.filter(({ id }) => rows.has(id)).length;
  const dailies = leftOut.filter(({ daily }) => daily).length;
  const others = ids.length - results - dailies;
  const kinds = [
    results > 0 && plural(results, '{count} best score', '{count} best scores'),
    dailies > 0 && plural(dailies, '{count} daily', '{count} dailies'),
    others > 0 && plural(others, '{count} past run', '{count} past runs'),
  ];
  return t('Not enough space for the replays of {runs} (most recent: {date}).', {
    runs: andList(kinds.filter((words) => words !== false)),
    date: dateFormat({ dateStyle: 'medium' }).format(Math.max(0, ...leftOut.map(({ at = 0 }) => at))),
  });
}
