import * as v from 'valibot';
import { Count, Result } from '../games/game';
import { ascending, foremost, mergeByGeneration } from './merging';
import { Moment } from './table';

export const MOST_DAYS = 30;
const DAY_MS = 86_400_000;

export const Day = v.pipe(v.string(), v.isoDate());

export const Attempt = v.object({
  day: Day,
  /** The run's id. */
  id: v.string(),
  startedAt: Moment,
  headline: v.string(),
  result: v.optional(Result),
  /** Days in a row up to this one, so that a streak outlives the days that are pruned. */
  streak: Count,
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** One game's first attempts at the daily challenge, the latest day first. */
export const Daily = v.object({ generation: Count, attempts: v.array(Attempt) });
export type Daily = v.InferOutput<typeof Daily>;

export const NO_DAILY: Daily = { generation: 0, attempts: [] };

export function withAttempts(daily: Daily, attempts: readonly Attempt[]): Daily {
  const firsts = foremost(
    [...daily.attempts, ...attempts],
    ({ day }) => day,
    (first, second) => ascending(second.day, first.day) || ascending(first.startedAt, second.startedAt),
  );
  return { generation: daily.generation, attempts: firsts.slice(0, MOST_DAYS) };
}

export const mergeDailies = mergeByGeneration<Daily>((first, second) => withAttempts(first, second.attempts));

export function attemptOn(daily: Daily | undefined, day: string): Attempt | undefined {
  return daily?.attempts.find((attempt) => attempt.day === day);
}

export function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
}

/** The calendar day that it is, where the player is. */
export function dayOf(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()))
    .toISOString()
    .slice(0, 10);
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
