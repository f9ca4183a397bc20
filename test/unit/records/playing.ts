import type { Outcome } from '../../../src/contract/game';
import { type Result, USUAL_RANKING } from '../../../src/contract/result';
import type { Scores } from '../../../src/records/scores';
import { recordOutcome } from '../../../src/records/scoring';
import type { Plan } from '../../../src/runs/plan';

export const TABLE = 'tetris/marathon';

export function finish(
  scores: Scores,
  id: string,
  outcome: Partial<Outcome>,
  plan: Partial<Plan> = {},
  at = 0,
) {
  const whole = { game: 'tetris', mode: 'marathon', setup: {}, table: TABLE, ...plan };
  return recordOutcome(scores, {
    run: { id, plan: whole, startedAt: at },
    outcome: { won: false, headline: 'Over', ...outcome },
    ranking: USUAL_RANKING,
    at,
    name: scores.player.name,
  });
}

/** Each result has its index for an id, and comes later than the one before. */
export function withResults(scores: Scores, results: Result[], plan: Partial<Plan> = {}) {
  return results.reduce((now, result, index) => finish(now, String(index), { result }, plan, index), scores);
}

export const idsIn = (scores: Scores, table = TABLE) =>
  scores.tables[table]?.entries.map(({ id }) => id) ?? [];
