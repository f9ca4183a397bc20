import * as v from 'valibot';
import { firstOfEach } from '../contract/merging';
import { Ranking, Result } from '../contract/result';
import { Timestamp } from '../contract/schemas';
import { hasDaily, leadingGame, SEASONS } from '../games/seasons';
import { daysAfter, mondayOf, weekdayOf } from '../primitives/dates';
import { ascending, groupBy } from '../primitives/lists';
import type { RunHeader } from '../runs/checkpoint';
import { DailyFacts, HistoryFacts, type RunRecord } from './run-record';
import { seedKey, type SeenSeeds } from './seen-seeds';

/** Every game's daily for 400 days. No season is ever removed, so this never drops below the 2,000 of five games. */
const MAX_DAILY_RUNS = 400 * Math.max(...SEASONS.map(({ dailies }) => Object.keys(dailies).length));

/** A run of a daily challenge. */
const Attempt = v.object({
  id: v.string(),
  game: v.string(),
  ...DailyFacts.entries,
  /** Copied from `RunRecord.order`. */
  order: v.optional(Timestamp),
  endedAt: v.optional(Timestamp),
  result: v.optional(Result),
  ranking: v.optional(Ranking),
  measures: HistoryFacts.entries.measures,
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** One game's attempts that count, the latest day first. */
export const Daily = v.object({ attempts: v.array(Attempt) });
export type Daily = v.InferOutput<typeof Daily>;

/** Sorts the latest day first. Within a day the first attempt to end counts, so a shared result is never replaced. */
function byPrecedence(first: Attempt, second: Attempt): number {
  return (
    ascending(second.day, first.day) ||
    ascending(Number(first.status === 'begun'), Number(second.status === 'begun')) ||
    ascending(first.order ?? first.endedAt ?? Infinity, second.order ?? second.endedAt ?? Infinity) ||
    ascending(first.startedAt, second.startedAt) ||
    ascending(first.id, second.id)
  );
}

/** Every daily attempt that is kept, whether or not it counts. */
export function dailyRuns(runs: readonly RunRecord[]): Attempt[] {
  const attempts: Attempt[] = [];
  for (const { id, game, daily, at, order, result, ranking, history } of runs) {
    if (daily)
      attempts.push({ id, game, ...daily, endedAt: at, order, result, ranking, measures: history?.measures });
  }
  return attempts.sort(byPrecedence).slice(0, MAX_DAILY_RUNS);
}

/** The attempts that count, keyed by game. */
export function dailiesIn(runs: readonly RunRecord[], maxDays = Infinity): Record<string, Daily> {
  return Object.fromEntries(
    [...groupBy(dailyRuns(runs), ({ game }) => game)].map(([game, attempts]) => [
      game,
      { attempts: firstOfEach(attempts, ({ day }) => day, byPrecedence).slice(0, maxDays) },
    ]),
  );
}

/** Each game's result of each day: the attempts that ended first. */
export function dayResultsIn(runs: readonly RunRecord[]): Attempt[] {
  return Object.values(dailiesIn(runs))
    .flatMap(({ attempts }) => attempts)
    .filter(({ status }) => status !== 'begun');
}

export function challengesByDay(runs: readonly RunRecord[]): Record<string, number> {
  const byDay = groupBy(dayResultsIn(runs), ({ day }) => day);
  return Object.fromEntries([...byDay].map(([day, { length }]) => [day, length]));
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

/** Why an attempt is not on its daily's leaderboard, and so earns no points even if that daily does. */
export type Forfeit = Pick<DailyFacts, 'retry' | 'late'>;

/**
 * Why an attempt that ends today would not rank. The screens and the scoring both use this, so they agree. An
 * attempt that has yet to start has no id.
 */
export function forfeitOf(
  { id, plan: { game, challenge } }: Partial<RunHeader> & Pick<RunHeader, 'plan'>,
  known: { readonly dailies: Readonly<Record<string, Daily>>; readonly seeds: SeenSeeds },
  today: string,
): Forfeit {
  if (challenge?.day === undefined) return {};
  const attempt = attemptOn(known.dailies[game], challenge.day);
  const onItsSeed = known.seeds[seedKey(game, challenge.seed)]?.runs ?? [];
  const isRetry = onItsSeed.some((run) => run !== id) || (attempt !== undefined && attempt.id !== id);
  const isLate = mondayOf(today) > mondayOf(challenge.day);
  return { ...(isRetry && { retry: true }), ...(isLate && { late: true }) };
}

export function ranksForItsDay({ retry, late }: Forfeit): boolean {
  return !retry && !late;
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
  let streak = 0;
  let daysOff = 0;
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

/** The first game whose daily has no result yet, starting with the one that leads the day. */
export function nextChallenge(
  games: readonly string[],
  dailies: Readonly<Record<string, Daily>>,
  today: string,
): string | undefined {
  return [leadingGame(today), ...games].find(
    (game) => hasDaily(game, today) && !finishedAttempt(dailies[game], today),
  );
}
