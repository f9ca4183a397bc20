import { allOf, plural } from '../primitives/words';
import { dailiesIn } from '../records/daily';
import { historyIn } from '../records/history';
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
    pastRuns: historyIn(records.runs).map(({ id }) => id),
  };
}

/** What `after` holds and `before` did not. */
export function tallyOf(after: Records, before = NO_RECORDS): Tally {
  const [now, had] = [earnedIn(after), earnedIn(before)];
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

/** "3 results and 1 pack"; empty if there is nothing. */
export function describeTally(
  { results, levels, days, pastRuns }: Tally,
  { packs, replays }: { readonly packs: number; readonly replays: number },
): string {
  return allOf(
    [
      results > 0 && plural(results, '{count} result', '{count} results'),
      levels > 0 && plural(levels, '{count} solved level', '{count} solved levels'),
      days > 0 && plural(days, '{count} daily attempt', '{count} daily attempts'),
      packs > 0 && plural(packs, '{count} pack', '{count} packs'),
      pastRuns > 0 && plural(pastRuns, '{count} past run', '{count} past runs'),
      replays > 0 && plural(replays, '{count} replay', '{count} replays'),
    ].filter((words) => words !== false),
  );
}
