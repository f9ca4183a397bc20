import * as v from 'valibot';
import type { ChartedStat } from '../contract/descriptor';
import { mainMeasure, type Measure, Ranking, Result, DEFAULT_RANKING } from '../contract/result';
import { Count, Day, Timestamp } from '../contract/schemas';
import { dayOf, mondayOf } from '../primitives/dates';
import { ascending } from '../primitives/lists';
import { sum } from '../primitives/numbers';
import { dailyRuns, dayResultsIn } from './daily';
import { tablesIn } from './leaderboard';
import { DailyFacts, HistoryFacts, orderOf, type RunRecord } from './run-record';

export const MAX_PAST_RUNS = 1000;
/** Replays of leaderboard rows and of dailies are kept in addition to these. */
export const MAX_RECENT_REPLAYS = 200;

/** The mode that History lists all challenges under, since each may have a different mode. */
export const CHALLENGES = 'challenges';

export const PastRun = v.object({
  id: v.string(),
  game: v.string(),
  /** When it ended. */
  at: Timestamp,
  ...HistoryFacts.entries,
  name: v.optional(v.string()),
  /** Set on the attempt that counts as a day's result. */
  day: v.optional(Day),
  ...v.pick(DailyFacts, ['retry', 'late']).entries,
  result: v.optional(Result),
  ranking: Ranking,
});
export type PastRun = v.InferOutput<typeof PastRun>;

/** The runs that were played on this machine, the latest first. */
export function playedHere(runs: readonly RunRecord[]): RunRecord[] {
  return runs
    .filter(({ history }) => history)
    .sort((first, second) => (orderOf(second) ?? 0) - (orderOf(first) ?? 0) || ascending(first.id, second.id))
    .slice(0, MAX_PAST_RUNS);
}

export function historyIn(runs: readonly RunRecord[]): PastRun[] {
  const dayResults = new Map(dayResultsIn(runs).map((attempt) => [attempt.id, attempt]));
  const pastRuns: PastRun[] = [];
  for (const { id, game, name, at = 0, history, result, ranking = DEFAULT_RANKING } of playedHere(runs)) {
    const { day, retry, late } = dayResults.get(id) ?? {};
    if (history) pastRuns.push({ id, game, name, at, ...history, day, retry, late, result, ranking });
  }
  return pastRuns;
}

/** The ids of the runs whose replays are kept, the most valuable first: the tables by rank, recent runs, then dailies. */
export function worthReplaying(runs: readonly RunRecord[]): Set<string> {
  const rows = [...tablesIn(runs).values()]
    .flatMap(({ entries }) => entries.map(({ id }, rank) => ({ id, rank })))
    .sort((first, second) => first.rank - second.rank);
  const recent = playedHere(runs).slice(0, MAX_RECENT_REPLAYS);
  return new Set([...rows, ...recent, ...dailyRuns(runs)].map(({ id }) => id));
}

/** The minutes played since Monday, by the player's calendar. */
export function minutesThisWeek(runs: readonly PastRun[], today: string): number {
  const monday = mondayOf(today);
  return Math.round(
    sum(runs.filter(({ at }) => dayOf(new Date(at)) >= monday).map(({ playedMs }) => playedMs)) / 60_000,
  );
}

export const Average = v.object({ result: Result, runs: Count });
export type Average = v.InferOutput<typeof Average>;

/**
 * The average of a mode's results, once there are two. A daily counts toward the mode in its seed code, unless that
 * seed had been played before. Other challenges do not count, since they can be repeated.
 */
export function averageIn(runs: readonly RunRecord[], game: string, mode: string): Average | null {
  const alike = playedHere(runs).filter(
    ({ daily, history, ...run }) =>
      run.game === game && (daily ? daily.mode === mode && !daily.retry : history?.mode === mode),
  );
  const { of } = mainMeasure(alike[0]?.ranking ?? DEFAULT_RANKING);
  const values = alike.map(({ result }) => result?.[of]).filter((value) => value !== undefined);
  return values.length < 2 ? null : { result: { [of]: mean(values) }, runs: values.length };
}

function mean(values: readonly number[]): number {
  return Math.round(sum(values) / values.length);
}

const RUNS_IN_A_TREND = 5;

/** One mode's results as numbers. */
export interface Series {
  readonly measure: Pick<Measure, 'sign' | 'format'>;
  /** The oldest first. */
  readonly values: readonly number[];
  /** The moving average at each value. */
  readonly trend: readonly number[];
  readonly best: number;
  readonly average: number;
  readonly recentAverage: number;
}

/** The series for one of the game's charts or, without `chart`, for the runs' results. */
export function seriesOf(runs: readonly PastRun[], chart?: ChartedStat): Series | undefined {
  const ofResult = mainMeasure(runs[0]?.ranking ?? []);
  const measure = chart ?? ofResult;
  const values = runs
    .map(({ result, measures }) => (chart ? measures?.[chart.key] : result?.[ofResult.of]))
    .filter((value) => value !== undefined)
    .reverse();
  if (values.length === 0) return undefined;
  const trend = values.map((_, index) =>
    mean(values.slice(Math.max(0, index + 1 - RUNS_IN_A_TREND), index + 1)),
  );
  return {
    measure,
    values,
    trend,
    best: measure.sign * Math.max(...values.map((value) => measure.sign * value)),
    average: mean(values),
    recentAverage: mean(values.slice(-RUNS_IN_A_TREND)),
  };
}
