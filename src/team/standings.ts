// The week's standings. They follow from the results and the time alone, so everyone sees the same, in any time zone.

import * as v from 'valibot';
import { firstOfEach } from '../contract/merging';
import { compareResults } from '../contract/result';
import { Count, Day } from '../contract/schemas';
import { isLeagueDaily, type Season, seasonOn } from '../games/seasons';
import { daysAfter, earliestStartOf, latestStartOf, mondayOf } from '../primitives/dates';
import { ascending, groupBy, itemAt } from '../primitives/lists';
import { sum } from '../primitives/numbers';
import { isFromTheFuture, playerKeyOf, TeamEntry } from './entry';
import { PastedResult } from './pasted';
import { withoutCopies } from './players';

/** One player's result in a daily that earns points. */
const RankedDaily = v.object({
  ...v.pick(TeamEntry, ['id', 'source', 'code', 'day', 'result', 'ranking']).entries,
  place: Count,
  points: Count,
  /** Whether it is among the player's best, which make up the total. */
  isCounted: v.boolean(),
});
export type RankedDaily = v.InferOutput<typeof RankedDaily>;

export const Standing = v.object({
  /** The player's id, or a key made from their name if they have none. */
  who: v.string(),
  name: v.string(),
  place: Count,
  points: Count,
  dailies: v.array(RankedDaily),
});
export type Standing = v.InferOutput<typeof Standing>;

export const Winners = v.object({ monday: Day, names: v.array(v.string()), points: Count });
export type Winners = v.InferOutput<typeof Winners>;

/** Whether an attempt ended after its day began and before its week was over, in some time zone. */
function isInTime({ day, at }: TeamEntry, monday: string, nextMonday: string): boolean {
  if (day === undefined || day < monday || day >= nextMonday) return false;
  return at >= earliestStartOf(day) && at < latestStartOf(nextMonday);
}

function rankDaily(
  entries: readonly TeamEntry[],
  { points }: Season,
): (TeamEntry & Pick<RankedDaily, 'place' | 'points'>)[] {
  return entries.map((entry) => {
    const ahead = entries.filter(
      ({ result }) => compareResults(entry.ranking, result, entry.result) < 0,
    ).length;
    return { ...entry, place: ahead + 1, points: points[ahead] ?? 1 };
  });
}

/**
 * The standings of this day's week, leader first. Ties share a place. Each player's entries must already have one
 * id.
 */
export function standingsOf(entries: readonly TeamEntry[], day: string, now: number): Standing[] {
  const monday = mondayOf(day);
  const dailyOf = ({ day, code }: TeamEntry): string => `${day ?? ''} ${code.game}`;
  const season = seasonOn(monday);
  const nextMonday = daysAfter(monday, 7);
  const ofWeek = withoutCopies(entries.filter((entry) => isInTime(entry, monday, nextMonday))).filter(
    (entry) => !isFromTheFuture(entry, now) && isLeagueDaily(entry.code.game, entry.day ?? monday),
  );
  const firstAttempts = firstOfEach(
    ofWeek,
    (entry) => `${dailyOf(entry)} ${playerKeyOf(entry)}`,
    (first, second) => first.at - second.at,
  );
  const all = [...groupBy(firstAttempts, dailyOf).values()].flatMap((rivals) => rankDaily(rivals, season));
  const totals = [...groupBy(all, playerKeyOf)].map(([who, dailies]) => {
    const best = dailies
      .toSorted((first, second) => second.points - first.points || ascending(dailyOf(first), dailyOf(second)))
      .slice(0, season.counted);
    return {
      who,
      name: itemAt(dailies, 0).player,
      points: sum(best.map(({ points }) => points)),
      dailies: dailies.map((daily) => {
        const { id, source, code, day, result, ranking, place, points } = daily;
        return { id, source, code, day, result, ranking, place, points, isCounted: best.includes(daily) };
      }),
    };
  });
  return totals
    .map((total) => ({ ...total, place: 1 + totals.filter(({ points }) => points > total.points).length }))
    .sort((first, second) => first.place - second.place || ascending(first.name, second.name));
}

export function winnersOf(standings: readonly Standing[], monday: string): Winners | undefined {
  const first = standings.filter(({ place }) => place === 1);
  return first[0] && { monday, names: first.map(({ name }) => name), points: first[0].points };
}

export const TeamResults = v.object({
  /** By the Monday of each week that has been read. */
  standings: v.record(Day, v.array(Standing)),
  /** The dailies of those weeks, and the results that are of no day. */
  entries: v.array(TeamEntry),
  /** All that was pasted for those weeks, whether or not it counts. */
  pasted: v.array(PastedResult),
});
export type TeamResults = v.InferOutput<typeof TeamResults>;

/** The state of the team's folders. It is separate from the results, because it changes far more often. */
export const TeamStatus = v.object({
  /** How many of the results have yet to be replayed. Until then, they are only what their files say. */
  unchecked: Count,
  /** The latest first. */
  winners: v.array(Winners),
  /** How many weeks are still to be read for their winners. */
  weeksToGo: Count,
  /** Each a sentence that names a file, and says why it is left out. */
  refusals: v.array(v.string()),
  /** A sentence, if a folder cannot be read. */
  trouble: v.optional(v.string()),
});
export type TeamStatus = v.InferOutput<typeof TeamStatus>;

/** Results that are waiting to be written, and why the last try failed. */
export const Unposted = v.object({ count: Count, reason: v.optional(v.string()) });
export type Unposted = v.InferOutput<typeof Unposted>;
