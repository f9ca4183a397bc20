import type { Outcome } from '../../contract/game';
import type { Settings } from '../../contract/setting';
import { TICKS_PER_SECOND } from '../../contract/time';
import { gameCalled } from '../../games/catalogue';
import { pastRunOf } from '../../records/history';
import { type Listing, playerOf } from '../../menus/listing';
import { type Finish, recordOutcome, withAttempt } from '../../records/scoring';
import { type Save, stateOf } from '../../runs/checkpoint';
import { appended } from '../../runs/log';
import { refusalOfLength, type Replay, replayOf } from '../../sharing/replay-file';
import { extended, recordingOf, type SavedRun } from '../../runs/saved-run';
import type { Stores } from '../storage/stores';

type Keepers = Pick<Stores, 'records' | 'runs' | 'parts' | 'history'>;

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
  const { records, runs, parts, history } = stores;
  await runs.load();
  const held = runs.find(save.checkpoint.id);
  if (held && held.savedAt !== save.after) return 'stale';
  const run = { ...extended(held, save), plan: parts.homeOf(save.checkpoint.plan) };

  async function finish(ended: SavedRun, outcome: Outcome | undefined): Promise<void> {
    const removing = runs.remove(ended.id);
    if (outcome) {
      const facts = {
        outcome,
        ranking: gameCalled(ended.plan.game).descriptor.rankingOf(ended.plan.setup),
        at: run.savedAt,
      };
      await records.changeScores((scores) =>
        recordOutcome(scores, { ...facts, run: ended, name: playerOf({ scores, settings }).name }),
      );
      const replay = finishedReplay(ended, facts, { scores: records.current.scores, settings });
      await history.add([pastRunOf(ended, facts)], replay ? { [ended.id]: replay } : {});
    }
    await removing;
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

function finishedReplay(
  run: SavedRun,
  { outcome, at }: Pick<Finish, 'outcome' | 'at'>,
  listing: Omit<Listing, 'packs'>,
): Replay | undefined {
  const recording = recordingOf(run);
  if (!recording || refusalOfLength(recording) !== undefined) return undefined;
  const { rules } = gameCalled(run.plan.game);
  // A run that was replaced has yet to be ended.
  const log = rules.outcome(stateOf(rules, run))
    ? recording.log
    : appended(recording.log, [{ tick: run.ticks, action: { type: 'resign' } }]);
  const day = listing.scores.dailies[run.plan.game]?.attempts.find(({ id }) => id === run.id)?.day;
  return replayOf({ ...recording, log }, { player: playerOf(listing).name, result: outcome.result, at, day });
}
