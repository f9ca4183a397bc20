import type { Outcome } from '../../../src/contract/game';
import { findGame } from '../../../src/games/catalogue';
import { RUN_VERSION, sameSlot, type Run, type RunHeader } from '../../../src/runs/plan';
import { recordOutcome } from '../../../src/records/scoring';
import { post, runs, scores } from '../host';

export interface Ending {
  readonly outcome: Outcome;
  /** From 1, if the result made its table. */
  readonly rank?: number;
}

export function notePlaying({ plan }: RunHeader): void {
  post({ type: 'playing', game: plan.game, mode: plan.trial || plan.challenge ? undefined : plan.mode });
}

export function saveRun(header: RunHeader, state: unknown, atNaturalPoint: boolean): void {
  if (header.plan.trial) return;
  const run: Run = { version: RUN_VERSION, ...header, savedAt: Date.now(), state };
  runs.value = [run, ...runs.peek().filter(({ plan }) => !sameSlot(plan, header.plan))];
  post({ type: 'save', run, atNaturalPoint });
}

/** Stores the outcome, if there is one to keep, and forgets the run. Returns the rank that it reached. */
export function finishRun(header: RunHeader, outcome: Outcome | undefined): number | undefined {
  const at = Date.now();
  post({ type: 'finish', run: header, outcome, at });
  runs.value = runs.peek().filter(({ id }) => id !== header.id);
  if (outcome) scores.value = recordOutcome(scores.peek(), header, outcome, at);

  const { game, table = '' } = header.plan;
  const entries = scores.peek().tables[table]?.entries.slice(0, findGame(game)?.tableSize) ?? [];
  return entries.findIndex(({ id }) => id === header.id) + 1 || undefined;
}
