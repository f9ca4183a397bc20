import type { Outcome, Result } from '../../../src/contract/game';
import type { Scores } from '../../../src/records/records';
import type { Plan } from '../../../src/runs/plan';
import { recordOutcome } from '../../../src/records/scoring';

export const TABLE = 'tetris/marathon';

export function finish(
  scores: Scores,
  id: string,
  outcome: Partial<Outcome>,
  plan: Partial<Plan> = {},
  at = 0,
) {
  const whole = { game: 'tetris', mode: 'marathon', title: 'Marathon', setup: {}, table: TABLE, ...plan };
  return recordOutcome(
    scores,
    { id, plan: whole, startedAt: at },
    { won: false, headline: 'Over', ...outcome },
    at,
  );
}

/** Each result has its index for an id, and comes later than the one before. */
export function withResults(scores: Scores, results: Result[], plan: Partial<Plan> = {}) {
  return results.reduce((now, result, index) => finish(now, String(index), { result }, plan, index), scores);
}

export const idsIn = (scores: Scores, table = TABLE) =>
  scores.tables[table]?.entries.map(({ id }) => id) ?? [];
