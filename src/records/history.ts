import * as v from 'valibot';
import { mainMeasure, type Measure, Ranking, Result } from '../contract/result';
import { Count, Moment } from '../contract/schemas';
import { dayOf, daysAfter, weekdayOf } from '../primitives/dates';
import { ascending } from '../primitives/lists';
import { sum } from '../primitives/numbers';
import type { Checkpoint } from '../runs/checkpoint';
import { Clearable, firstOfEach, type Mergeable, mergeByGeneration } from '../contract/merging';
import type { Scores } from './scores';
import type { Finish } from './scoring';

export const MOST_PAST_RUNS = 1000;
/** Besides those of the rows of tables. */
export const MOST_RECENT_REPLAYS = 200;

/** What the runs of challenges are listed under, as each may be of another mode. */
export const CHALLENGES = 'challenges';

export const PastRun = v.object({
  id: v.string(),
  game: v.string(),
  mode: v.string(),
  /** When it ended. */
  at: Moment,
  playedMs: Count,
  won: v.boolean(),
  result: v.optional(Result),
  ranking: Ranking,
});
export type PastRun = v.InferOutput<typeof PastRun>;

/** The latest first. */
const History = v.object({ version: v.literal(1), ...Clearable.entries, runs: v.array(PastRun) });
export type History = v.InferOutput<typeof History>;

export function withRuns(history: History, runs: readonly PastRun[]): History {
  const all = firstOfEach(
    [...history.runs, ...runs],
    ({ id }) => id,
    (first, second) => second.at - first.at || ascending(first.id, second.id),
  );
  return { ...history, runs: all.slice(0, MOST_PAST_RUNS) };
}

export const HISTORY: Mergeable<History> = {
  version: 1,
  schema: History,
  migrations: {},
  empty: { version: 1, generation: 0, runs: [] },
  merge: mergeByGeneration<History>((first, second) => withRuns(first, second.runs)),
};

export function pastRunOf(
  { id, plan, playedMs = 0 }: Checkpoint,
  { outcome, ranking, at }: Pick<Finish, 'outcome' | 'ranking' | 'at'>,
): PastRun {
  return {
    id,
    game: plan.game,
    mode: plan.challenge ? CHALLENGES : plan.mode,
    at,
    playedMs,
    won: outcome.won,
    result: outcome.result,
    ranking,
  };
}

/** The ids of the runs whose replays are kept. */
export function worthReplaying({ runs }: History, { tables, dailies }: Scores): Set<string> {
  const ranked = [
    ...Object.values(tables).flatMap(({ entries }) => entries),
    ...Object.values(dailies).flatMap(({ attempts }) => attempts),
  ];
  return new Set([...runs.slice(0, MOST_RECENT_REPLAYS), ...ranked].map(({ id }) => id));
}

/** Since Monday, by the player's calendar. */
export function minutesThisWeek(runs: readonly PastRun[], today: string): number {
  const monday = daysAfter(today, -weekdayOf(today));
  return Math.round(
    sum(runs.filter(({ at }) => dayOf(new Date(at)) >= monday).map(({ playedMs }) => playedMs)) / 60_000,
  );
}

const RUNS_IN_A_TREND = 5;

/** One mode's results as numbers. */
export interface Series {
  readonly measure: Measure;
  /** The oldest first. */
  readonly values: readonly number[];
  /** At each of those, the mean of it and the few before. */
  readonly trend: readonly number[];
  readonly best: number;
  readonly average: number;
  readonly recentAverage: number;
}

export function seriesOf(runs: readonly PastRun[]): Series | undefined {
  const measure = mainMeasure(runs[0]?.ranking ?? []);
  const values = runs.flatMap(({ result }) => result?.[measure.of] ?? []).reverse();
  if (values.length === 0) return undefined;
  const mean = (some: readonly number[]): number => Math.round(sum(some) / some.length);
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
