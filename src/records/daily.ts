import * as v from 'valibot';
import { firstOfEach } from '../contract/merging';
import { Ranking, Result } from '../contract/result';
import { Moment } from '../contract/schemas';
import { daysAfter, weekdayOf } from '../primitives/dates';
import { ascending, groupBy } from '../primitives/lists';
import type { RunHeader } from '../runs/checkpoint';
import { DailyFacts, type RunRecord } from './run-record';

/** All five games, every day, for 400 days. */
const MOST_DAILY_RUNS = 2000;

/** A run of a daily challenge. */
const Attempt = v.object({
  id: v.string(),
  game: v.string(),
  ...DailyFacts.entries,
  endedAt: v.optional(Moment),
  result: v.optional(Result),
  ranking: v.optional(Ranking),
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** One game's attempts that count, the latest day first. */
export const Daily = v.object({ attempts: v.array(Attempt) });
export type Daily = v.InferOutput<typeof Daily>;

/** The latest day first. Within a day the first to end counts, so a result that has been shared is never replaced. */
function byPrecedence(first: Attempt, second: Attempt): number {
  return (
    ascending(second.day, first.day) ||
    ascending(Number(first.status === 'begun'), Number(second.status === 'begun')) ||
    ascending(first.endedAt ?? Infinity, second.endedAt ?? Infinity) ||
    ascending(first.startedAt, second.startedAt) ||
    ascending(first.id, second.id)
  );
}

/** Those that are kept, whether they count or not. */
export function dailyRuns(runs: readonly RunRecord[]): Attempt[] {
  return runs
    .flatMap(({ id, game, daily, at, result, ranking }) =>
      daily ? { id, game, ...daily, endedAt: at, result, ranking } : [],
    )
    .sort(byPrecedence)
    .slice(0, MOST_DAILY_RUNS);
}

/** By game. */
export function dailiesIn(runs: readonly RunRecord[], mostDays = Infinity): Record<string, Daily> {
  return Object.fromEntries(
    [...groupBy(dailyRuns(runs), ({ game }) => game)].map(([game, attempts]) => [
      game,
      { attempts: firstOfEach(attempts, ({ day }) => day, byPrecedence).slice(0, mostDays) },
    ]),
  );
}

export function challengesByDay(runs: readonly RunRecord[]): Record<string, number> {
  const attempts = Object.values(dailiesIn(runs)).flatMap((daily) => daily.attempts);
  return Object.fromEntries(
    [...groupBy(attempts, ({ day }) => day)].map(([day, { length }]) => [day, length]),
  );
}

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

const DAYS_OFF_A_WEEK = 2;
/** Each attempt holds the streak up to its day, so earlier weeks need not be counted again. */
const WEEKS_COUNTED = 4;

/**
 * The days in a row on which any game's challenge was played. Any two days off between a Monday and its Sunday
 * are forgiven, and today breaks nothing until it is over.
 */
export function streakOn(dailies: Readonly<Record<string, Daily>>, today: string): number {
  const firstDay = daysAfter(today, -weekdayOf(today) - 7 * (WEEKS_COUNTED - 1));
  const byDay = groupBy(
    Object.values(dailies).flatMap(({ attempts }) => attempts.filter(({ day }) => day >= firstDay)),
    ({ day }) => day,
  );
  let [streak, daysOff] = [0, 0];
  for (let day = firstDay; day <= today; day = daysAfter(day, 1)) {
    if (streak === 0 || weekdayOf(day) === 0) daysOff = 0;
    const attempts = byDay.get(day);
    // Another machine may have filled a gap since an attempt counted its streak.
    if (attempts) streak = Math.max(streak + 1, ...attempts.map((attempt) => attempt.streak));
    else if (day < today && ++daysOff > DAYS_OFF_A_WEEK) streak = 0;
  }
  return streak;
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
