import type { Outcome } from '../contract/game';
import type { Ranking, Result } from '../contract/result';
import type { RunHeader } from '../runs/checkpoint';
import { tableKey } from '../runs/plan';
import { type Attempt, attemptOn, NO_DAILY, streakOn, withAttempts } from './daily';
import { heirsIn } from './inheritance';
import { lastGame } from '../menus/listing';
import type { Clearable } from '../contract/merging';
import { NO_PROGRESS, withSolved } from './progress';
import type { Scores } from './scores';
import { EMPTY_TABLE, type Entry, withEntries, withVictories } from './table';

export function addEntries(
  scores: Scores,
  key: string,
  entries: readonly Entry[],
  ranking?: Ranking,
  victories?: readonly string[],
): Scores {
  const table = withVictories(withEntries(scores.tables[key] ?? EMPTY_TABLE, entries, ranking), victories);
  return { ...scores, tables: { ...scores.tables, [key]: table } };
}

export interface Finish {
  readonly run: RunHeader;
  readonly outcome: Outcome;
  readonly ranking: Ranking;
  readonly at: number;
  /** The player's. */
  readonly name: string;
}

/** Whether there is a result, and more to it than no points. */
export function earnsRow(result: Result | undefined): result is Result {
  return result !== undefined && result.score !== 0;
}

/** Notes how a run stands, if it is a daily challenge whose day has no result yet. */
export function withAttempt(
  scores: Scores,
  { id, startedAt, plan }: RunHeader,
  standing: Pick<Attempt, 'status' | 'endedAt' | 'result' | 'ranking'>,
): Scores {
  const day = plan.challenge?.day;
  const daily = scores.dailies[plan.game] ?? NO_DAILY;
  if (day === undefined) return scores;
  const earlier = attemptOn(daily, day);
  if (earlier && earlier.status !== 'begun') return scores;
  const isCounted = Object.values(scores.dailies).some((other) => attemptOn(other, day));
  const streak = streakOn(scores.dailies, day) + Number(!isCounted);
  const attempt: Attempt = {
    day,
    mode: plan.challenge?.mode,
    id,
    startedAt,
    ...standing,
    streak,
    ...(earlier && earlier.id !== id && { retry: true }),
  };
  return { ...scores, dailies: { ...scores.dailies, [plan.game]: withAttempts(daily, [attempt]) } };
}

/** Files what a finished run earned: a result, a solved level, or the day's attempt. */
export function recordOutcome(scores: Scores, { run, outcome, ranking, at, name }: Finish): Scores {
  const { id, plan } = run;
  const { won, helped, result, solved } = outcome;
  if (plan.trial) return scores;

  if (plan.challenge) {
    return withAttempt(scores, run, {
      status: won ? (helped ? 'helped' : 'won') : 'ended',
      endedAt: at,
      result,
      ranking,
    });
  }

  let recorded = scores;
  if (solved) {
    const progress = withSolved(scores.progress[plan.game] ?? NO_PROGRESS, { [plan.mode]: solved });
    recorded = { ...recorded, progress: { ...scores.progress, [plan.game]: progress } };
  }
  if (earnsRow(result) && plan.table !== undefined) {
    const entry = { id, name, revision: 0, at, ...result, rules: plan.rules };
    recorded = addEntries(recorded, plan.table, [entry], ranking, outcome.isVictory ? [id] : []);
  }
  return recorded;
}

export function renameEntry(scores: Scores, key: string, id: string, name: string): Scores {
  const entry = scores.tables[key]?.entries.find((candidate) => candidate.id === id);
  return entry && entry.name !== name
    ? addEntries(scores, key, [{ ...entry, name, revision: entry.revision + 1 }])
    : scores;
}

/** Remembers the name for later results, and that it has been asked for. */
export function namePlayer(scores: Scores, name: string, at: number): Scores {
  return { ...scores, player: { name, at: Math.max(at, scores.player.at + 1) } };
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

function cleared(scores: Scores, { part, key }: Resettable, resetAt: number): Clearable {
  const { solved, cleared = [] } = scores.progress[key] ?? NO_PROGRESS;
  const progress = { ...NO_PROGRESS, cleared: [...new Set([...cleared, ...Object.keys(solved)])] };
  const empty = { tables: EMPTY_TABLE, progress, dailies: NO_DAILY }[part];
  return { ...empty, generation: (scores[part][key]?.generation ?? 0) + 1, resetAt };
}

/** A table goes with the one that it inherits from, which would only fill it again. */
export function reset(scores: Scores, targets: readonly Resettable[], resetAt: number): Scores {
  const sources = new Map(
    heirsIn(scores).map(({ id, game, from }) => [tableKey(game, id), tableKey(game, from.table)]),
  );
  const inherited = targets.flatMap(({ part, key }) => {
    const source = sources.get(key);
    return source !== undefined && source in scores.tables ? { part, key: source } : [];
  });
  const after = {
    tables: { ...scores.tables },
    progress: { ...scores.progress },
    dailies: { ...scores.dailies },
  };
  for (const target of [...targets, ...inherited])
    Object.assign(after[target.part], { [target.key]: cleared(scores, target, resetAt) });
  return { ...scores, ...after };
}

/** Whether noting it as played would change nothing that matters. */
export function isLastPlayed(scores: Scores, game: string, mode: string): boolean {
  return lastGame(scores) === game && scores.lastPlayed[game]?.mode === mode;
}
