import * as v from 'valibot';
import { Ranking, Result } from '../contract/result';
import { Count, Day, Moment } from '../contract/schemas';
import { dayBefore } from '../primitives/dates';
import type { RunHeader } from '../runs/checkpoint';
import { ascending, Clearable, firstOfEach, mergeByGeneration } from './merging';

export const MOST_DAYS = 30;

export const Attempt = v.object({
  day: Day,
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

/** Days in a row that end with `day`. */
export function streakUpTo(daily: Daily | undefined, day: string): number {
  const attempt = attemptOn(daily, day);
  // Another machine may have filled a gap since the attempt counted its streak.
  return attempt ? Math.max(attempt.streak, 1 + streakUpTo(daily, dayBefore(day))) : 0;
}

/** A streak is alive until a whole day has been missed. */
export function streakOn(daily: Daily | undefined, today: string): number {
  return streakUpTo(daily, today) || streakUpTo(daily, dayBefore(today));
}

/** Whether the run is a daily challenge whose ending would be the day's result. */
export function decidesTheDay(
  { plan }: Pick<RunHeader, 'plan'>,
  dailies: Readonly<Record<string, Daily>>,
): boolean {
  const day = plan.challenge?.day;
  return day !== undefined && (attemptOn(dailies[plan.game], day)?.status ?? 'begun') === 'begun';
}
