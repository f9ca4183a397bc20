import { allOf, counted } from '../primitives/text';
import { withoutInherited } from '../records/inheritance';
import { NO_SCORES, type Scores } from '../records/scores';

/** How much there is of each thing that a player earns. Every report of a backup, a restore or an import counts with this. */
export interface Tally {
  readonly results: number;
  readonly levels: number;
  readonly days: number;
}

function earnedIn(scores: Scores): Record<keyof Tally, string[]> {
  const { tables, progress, dailies } = withoutInherited(scores);
  const listed = <Part>(parts: Record<string, Part>, itemsOf: (part: Part) => string[]): string[] =>
    Object.entries(parts).flatMap(([key, part]) => itemsOf(part).map((item) => `${key}\n${item}`));
  return {
    results: listed(tables, ({ entries }) => entries.map(({ id }) => id)),
    levels: listed(progress, ({ solved }) => Object.keys(solved)),
    days: listed(dailies, ({ attempts }) => attempts.map(({ day }) => day)),
  };
}

/** What `after` holds and `before` did not. */
export function tallyOf(after: Scores, before = NO_SCORES): Tally {
  const [now, had] = [earnedIn(after), earnedIn(before)];
  const count = (kind: keyof Tally): number => {
    const known = new Set(had[kind]);
    return now[kind].filter((item) => !known.has(item)).length;
  };
  return { results: count('results'), levels: count('levels'), days: count('days') };
}

/** "3 results and 1 pack"; empty if there is nothing. */
export function describeTally(
  { results, levels, days }: Tally,
  more: Readonly<Record<string, number>>,
): string {
  const counts = { result: results, 'solved level': levels, 'daily attempt': days, ...more };
  return allOf(Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])));
}
