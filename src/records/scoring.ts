import type { Outcome } from '../contract/game';
import type { Ranking } from '../contract/result';
import { dayBefore } from '../primitives/dates';
import type { RunHeader } from '../runs/checkpoint';
import { NO_DAILY, streakUpTo, withAttempts, type Attempt } from './daily';
import { NO_PROGRESS, withSolved } from './progress';
import type { Scores } from './scores';
import { EMPTY_TABLE, LONGEST_NAME, withEntries, type Entry } from './table';

export function addEntries(
  scores: Scores,
  key: string,
  entries: readonly Entry[],
  ranking?: Ranking,
): Scores {
  const table = withEntries(scores.tables[key] ?? EMPTY_TABLE, entries, ranking);
  return { ...scores, tables: { ...scores.tables, [key]: table } };
}

export interface Finish {
  readonly run: RunHeader;
  readonly outcome: Outcome;
  readonly ranking: Ranking;
  readonly at: number;
}

/** Files what a finished run earned: a result, a solved level, or the day's attempt. */
export function recordOutcome(scores: Scores, { run, outcome, ranking, at }: Finish): Scores {
  const { id, startedAt, plan } = run;
  const { won, result, solved } = outcome;
  if (plan.trial) return scores;

  if (plan.challenge) {
    const { day } = plan.challenge;
    if (day === undefined) return scores;
    const daily = scores.dailies[plan.game] ?? NO_DAILY;
    const streak = streakUpTo(daily, dayBefore(day)) + 1;
    const attempt: Attempt = { day, id, startedAt, status: won ? 'won' : 'ended', result, ranking, streak };
    return { ...scores, dailies: { ...scores.dailies, [plan.game]: withAttempts(daily, [attempt]) } };
  }

  let recorded = scores;
  if (solved) {
    const progress = withSolved(scores.progress[plan.game] ?? NO_PROGRESS, { [plan.mode]: solved });
    recorded = { ...recorded, progress: { ...scores.progress, [plan.game]: progress } };
  }
  if (result && plan.table !== undefined) {
    const entry = { id, name: scores.player.name, revision: 0, at, ...result, rules: plan.rules };
    recorded = addEntries(recorded, plan.table, [entry], ranking);
  }
  return recorded;
}

/** Amends a result's name, and remembers the name for the next one. */
export function signEntry(scores: Scores, key: string, id: string, typed: string, at: number): Scores {
  const name = typed.trim().slice(0, LONGEST_NAME);
  const signed = { ...scores, player: { name, at: Math.max(at, scores.player.at + 1) } };
  const entry = scores.tables[key]?.entries.find((candidate) => candidate.id === id);
  return entry ? addEntries(signed, key, [{ ...entry, name, revision: entry.revision + 1 }]) : signed;
}

export function notePlayed(scores: Scores, game: string, mode: string, now: number): Scores {
  // Another machine's clock may be ahead of this one's.
  const at = Math.max(now, ...Object.values(scores.lastPlayed).map((played) => played.at + 1));
  return { ...scores, lastPlayed: { ...scores.lastPlayed, [game]: { mode, at } } };
}

/** What a reset can clear, each under its key in that part of the scores. */
export interface Resettable {
  readonly part: 'tables' | 'progress' | 'dailies';
  readonly key: string;
}

export function reset(scores: Scores, { part, key }: Resettable, resetAt: number): Scores {
  const { solved, cleared = [] } = scores.progress[key] ?? NO_PROGRESS;
  const progress = { ...NO_PROGRESS, cleared: [...new Set([...cleared, ...Object.keys(solved)])] };
  const empty = { tables: EMPTY_TABLE, progress, dailies: NO_DAILY }[part];
  const generation = (scores[part][key]?.generation ?? 0) + 1;
  return { ...scores, [part]: { ...scores[part], [key]: { ...empty, generation, resetAt } } };
}
