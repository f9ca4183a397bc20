import type { Outcome } from '../../contract/game';
import { gameCalled } from '../../games/catalogue';
import { recordOutcome } from '../../records/scoring';
import { stateOf, type Save } from '../../runs/checkpoint';
import { extended, type SavedRun } from '../../runs/saved-run';
import type { Stores } from '../storage/stores';

type Keepers = Pick<Stores, 'records' | 'runs'>;

/**
 * Keeps a page's save: as a paused run or, if the run is over, as what it earned. This is the only place that
 * scores a run or replaces one. A save is stale if the run has gone on somewhere else since the page opened it.
 */
export async function keepSave(stores: Keepers, save: Save): Promise<'kept' | 'stale'> {
  const { runs } = stores;
  await runs.load();
  const held = runs.find(save.checkpoint.id);
  if (held && held.savedAt !== save.after) return 'stale';

  const run = extended(held, save);
  const { rules } = gameCalled(run.plan.game);
  const outcome = rules.outcome(stateOf(rules, run));
  if (outcome) await finish(stores, run, outcome, run.savedAt);
  else {
    const abandoned = runs
      .displacedBy(run)
      .map((other) => finish(stores, other, earnedBy(other), run.savedAt));
    await Promise.all([...abandoned, runs.save(run)]);
  }
  return 'kept';
}

/** For a run that is ended unseen. A score of nothing is left out of the table, but a daily attempt always counts. */
function earnedBy(run: SavedRun): Outcome | undefined {
  const { rules } = gameCalled(run.plan.game);
  const outcome = rules.outcome(rules.resign(stateOf(rules, run)));
  return outcome?.result?.score || run.plan.challenge ? outcome : undefined;
}

async function finish(
  { records, runs }: Keepers,
  run: SavedRun,
  outcome: Outcome | undefined,
  at: number,
): Promise<void> {
  const ranking = gameCalled(run.plan.game).descriptor.rankingOf(run.plan.setup);
  await Promise.all([
    outcome && records.changeScores((scores) => recordOutcome(scores, { run, outcome, ranking, at })),
    runs.remove(run.id),
  ]);
}
