import type { Outcome } from '../../contract/game';
import type { Settings } from '../../contract/setting';
import { TICKS_PER_SECOND } from '../../contract/time';
import { gameCalled } from '../../games/catalogue';
import { playerOf } from '../../records/listing';
import { recordOutcome, withAttempt } from '../../records/scoring';
import { type Save, stateOf } from '../../runs/checkpoint';
import { extended, type SavedRun } from '../../runs/saved-run';
import type { Stores } from '../storage/stores';

type Keepers = Pick<Stores, 'records' | 'runs' | 'parts'>;

/** A run that is restarted sooner than this was a false start, and leaves no row. */
const FALSE_START_TICKS = 30 * TICKS_PER_SECOND;

/**
 * Keeps a page's save: as a paused run or, if the run is over, as what it earned. This is the only place that
 * scores a run or replaces one. A save is stale if the run has gone on somewhere else since the page opened it.
 */
export async function keepSave(
  stores: Keepers,
  save: Save,
  settings: Settings = {},
): Promise<'kept' | 'stale'> {
  const { records, runs, parts } = stores;
  await runs.load();
  const held = runs.find(save.checkpoint.id);
  if (held && held.savedAt !== save.after) return 'stale';
  const run = { ...extended(held, save), plan: parts.homeOf(save.checkpoint.plan) };

  async function finish(ended: SavedRun, outcome: Outcome | undefined): Promise<void> {
    const ranking = gameCalled(ended.plan.game).descriptor.rankingOf(ended.plan.setup);
    const scoring =
      outcome &&
      records.changeScores((scores) =>
        recordOutcome(scores, {
          run: ended,
          outcome,
          ranking,
          at: run.savedAt,
          name: playerOf({ scores, settings }).name,
        }),
      );
    await Promise.all([scoring, runs.remove(ended.id)]);
  }

  const { rules } = gameCalled(run.plan.game);
  const outcome = rules.outcome(stateOf(rules, run));
  const writes: Promise<unknown>[] = [parts.keep(run.plan.mode)];
  if (outcome) writes.push(finish(run, outcome));
  else {
    writes.push(...runs.displacedBy(run).map((other) => finish(other, earnedBy(other))), runs.save(run));
    if (run.plan.challenge?.day !== held?.plan.challenge?.day) {
      writes.push(records.changeScores((scores) => withAttempt(scores, run, { status: 'begun' })));
    }
  }
  await Promise.all(writes);
  return 'kept';
}

/** For a run that is ended unseen. A daily attempt always counts, and version 1 did not count a run's ticks. */
function earnedBy(run: SavedRun): Outcome | undefined {
  const { rules } = gameCalled(run.plan.game);
  const isFalseStart = run.ticks < FALSE_START_TICKS && run.seed !== undefined && !run.plan.challenge;
  return isFalseStart ? undefined : rules.outcome(rules.resign(stateOf(rules, run)));
}
