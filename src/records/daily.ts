import * as v from 'valibot';
import { Ranking, Result } from '../contract/result';
import { Count, Day, Moment } from '../contract/schemas';
import { daysAfter, weekdayOf } from '../primitives/dates';
import { ascending, groupBy } from '../primitives/lists';
import type { RunHeader } from '../runs/checkpoint';
import { Clearable, firstOfEach, mergeByGeneration } from '../contract/merging';

export const MOST_DAYS = 30;

export const Attempt = v.object({
  day: Day,
  /** As its seed code names it. */
  mode: v.optional(v.string()),
  /** The run's id. */
  id: v.string(),
  startedAt: Moment,
  status: v.picklist(['begun', 'won', 'helped', 'ended']),
  endedAt: v.optional(Moment),
  /** Another attempt had been begun, in another workspace, and left. */
  retry: v.optional(v.literal(true)),
  result: v.optional(Result),
  ranking: v.optional(Ranking),
  /** Days in a row up to this one, so that a streak outlives the days that are pruned. */
  streak: Count,
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** One game's attempts that count at the daily challenge, the latest day first. */
export const Daily = v.object({ ...Clearable.entries, attempts: v.array(Attempt) });
export type Daily = v.InferOutput<typeof Daily>;

export const NO_DAILY: Daily = { generation: 0, attempts: [] };

/** The first to end counts, so a result that has been shared is never replaced. */
function byPrecedence(first: Attempt, second: Attempt): number {
  return (
    ascending(Number(first.status === 'begun'), Number(second.status === 'begun')) ||
    ascending(first.endedAt ?? Infinity, second.endedAt ?? Infinity) ||
    ascending(first.startedAt, second.startedAt)
  );
}

export function withAttempts(daily: Daily, attempts: readonly Attempt[]): Daily {
  const firsts = firstOfEach(
    [...daily.attempts, ...attempts],
    ({ day }) => day,
    (first, second) => ascending(second.day, first.day) || byPrecedence(first, second),
  );
  return { ...daily, attempts: firsts.slice(0, MOST_DAYS) };
}

export const mergeDailies = mergeByGeneration<Daily>((first, second) => withAttempts(first, second.attempts));

export function attemptOn(daily: Daily | undefined, day: string): Attempt | undefined {
  return daily?.attempts.find((attempt) => attempt.day === day);
}

/** Whether the run is a daily challenge whose ending would be the day's result. */
export function decidesTheDay(
  { plan }: Pick<RunHeader, 'plan'>,
  dailies: Readonly<Record<string, Daily>>,
): boolean {
  const day = plan.challenge?.day;
  return day !== undefined && !finishedAttempt(dailies[plan.game], day);
}

const FIRST_WEEKEND_DAY = 5;

/** The days in a row on which any game's challenge was played. A weekend off does not break it, nor does today until it is over. */
export function streakOn(dailies: Readonly<Record<string, Daily>>, today: string): number {
  const byDay = groupBy(
    Object.values(dailies).flatMap(({ attempts }) => attempts),
    ({ day }) => day,
  );
  function upTo(day: string): number {
    const attempts = byDay.get(day);
    if (!attempts) return day === today || weekdayOf(day) >= FIRST_WEEKEND_DAY ? upTo(daysAfter(day, -1)) : 0;
    // Another machine may have filled a gap since an attempt counted its streak.
    return Math.max(1 + upTo(daysAfter(day, -1)), ...attempts.map(({ streak }) => streak));
  }
  return upTo(today);
}

export function finishedAttempt(daily: Daily | undefined, day: string): Attempt | undefined {
  const attempt = attemptOn(daily, day);
  return attempt?.status === 'begun' ? undefined : attempt;
}

/** The first game whose challenge has no result yet. */
export function nextChallenge(
  games: readonly string[],
  dailies: Readonly<Record<string, Daily>>,
  today: string,
): string | undefined {
  return games.find((game) => !finishedAttempt(dailies[game], today));
}
