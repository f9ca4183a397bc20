import { TICKS_PER_SECOND } from '../../contract/time';
import { gameCalled } from '../../games/catalog';
import { playerOf } from '../../menus/listing';
import { t } from '../../primitives/words';
import { worthReplaying } from '../../records/history';
import { withId } from '../../records/player';
import { findRun } from '../../records/records';
import { hasFinished, recordFinish, recordStart } from '../../records/scoring';
import { newSeedOf } from '../../records/seen-seeds';
import { clockOf, type Save, stateOf } from '../../runs/checkpoint';
import { sameSlot } from '../../runs/plan';
import { asLatest, displacedBy, applySave, resignRun, type SavedRun } from '../../runs/saved-run';
import { refusalOfLength, replayOf } from '../../sharing/replay-file';
import type { Reporter, SettingsStore } from '../platform/platform';
import { finishAll, NotYetSaved, RetryingWriter } from './retrying-writer';
import type { Stores } from './stores';

/** A run that is restarted sooner than this was a false start, and leaves no record. */
const FALSE_START_TICKS = 30 * TICKS_PER_SECOND;

/** A save is stale if its run has gone on, or ended, somewhere else. An unwritten one is in memory, and is tried again. */
export type SaveOutcome = 'written' | 'unwritten' | 'stale';

interface ScorerDeps extends Pick<Stores, 'records' | 'runs' | 'parts' | 'replays'> {
  readonly settings: Pick<SettingsStore, 'all'>;
  readonly reporter: Reporter;
  readonly upgrade: Pick<RetryingWriter, 'isFailing'>;
  /** Gets each run once its record and replay are written. The run is not deleted until this has finished. */
  readonly outbox?: { autoPostDaily(id: string): Promise<void> };
}

/**
 * Keeps what pages save, and is the only place that scores a run or ends one. A run that is over is stored like any
 * other, and deleted only when its record and its replay have been written, so a host that dies halfway loses nothing.
 */
export class Scorer {
  private readonly scoring: RetryingWriter;

  constructor(private readonly deps: ScorerDeps) {
    this.scoring = new RetryingWriter(t('Couldn’t save your result'), () => this.scoreAll(), deps.reporter);
  }

  async handleSave(save: Save): Promise<SaveOutcome> {
    const { records, runs, parts } = this.deps;
    await Promise.all([records.load(), runs.load()]);
    const run = this.reconcileSave(save);
    if (typeof run === 'string') return run;

    const { today } = clockOf(run);
    // A save that was held back while no host listened may be older than the run that has its mode now.
    const isOutdated =
      save.isResent &&
      !run.isOver &&
      !run.isScored &&
      runs.paused.some((other) => other.savedAt > run.savedAt && sameSlot(other.plan, run.plan));
    const isNewDaily = run.plan.challenge?.day !== runs.find(run.id)?.plan.challenge?.day;
    const writes = isOutdated
      ? [this.end(run, today)]
      : [
          ...this.displacedBy(run, save).map((other) => this.end(other, today)),
          runs.save(
            asLatest(
              run,
              runs.paused.filter(({ id }) => !save.isResent || id === run.id),
            ),
          ),
        ];
    const [written] = await Promise.all([Promise.all(writes), parts.keep(run.plan.mode)]);
    // An attempt that this run replaces is scored first, as it had its seed to itself.
    await this.scoreEnded();
    if (!run.isOver && (isNewDaily || newSeedOf(records.current.seeds, run)))
      written.push(await records.add((all, stamp) => recordStart(all, run, today, stamp)));
    return written.every(Boolean) ? 'written' : 'unwritten';
  }

  /** Writes what the runs that are over have earned, including any that a dead host left. */
  async scoreEnded(): Promise<void> {
    const { records, runs } = this.deps;
    // Its last saves may have failed where its record did not.
    const scored = runs.paused.filter(({ id }) => hasFinished(records.current, id));
    await Promise.all(scored.map((run) => runs.save({ ...run, isScored: true })));
    if (runs.ended.length + scored.length > 0) await this.scoring.request();
  }

  dispose(): void {
    this.scoring.dispose();
  }

  /** The run as this save leaves it, unless the save cannot be taken. */
  private reconcileSave(save: Save): SavedRun | SaveOutcome {
    const { records, runs, upgrade } = this.deps;
    const { id, savedAt } = save.checkpoint;
    const held = runs.find(id);
    // The earlier saves may be in a file that could not be read or upgraded yet.
    if (!held && save.after !== undefined && (!runs.isComplete || upgrade.isFailing)) return 'unwritten';
    const run = applySave(held, save);
    const isNext = !held || held.savedAt === save.after;
    const isScored = hasFinished(records.current, id);
    if (isNext && !isScored) return run;

    const isSameEnding = run.isOver && findRun(records.current, id)?.at === clockOf(run).at;
    // The result got through where the saves did not, and the replay still needs them.
    if (isNext && save.isResent && (isSameEnding || !run.isOver))
      return run.isOver ? run : { ...run, isScored: true };
    // The saves conflict. The stored run keeps its id and log, and this ending is scored under a new id, with no replay.
    if (run.isOver && !isSameEnding && held?.savedAt !== savedAt)
      return { ...run, id: `${id}-${savedAt.toString(36)}`, recorded: undefined };
    // The page must not forget a save that this host has only in memory.
    return save.isResent && runs.isUnwritten(id) ? 'unwritten' : 'stale';
  }

  /**
   * Only a run's first save ends a paused one, as the player was asked about no run that came to light later.
   * A run that is sent again ends the scored ones before it, as it did the first time.
   */
  private displacedBy(run: SavedRun, { isResent, after }: Save): SavedRun[] {
    const { paused, awaitingFinalSave } = this.deps.runs;
    if (run.isOver) return [];
    const earlier = awaitingFinalSave.filter(({ savedAt }) => isResent && savedAt <= run.savedAt);
    const isFirstSave = after === undefined && !run.isScored;
    return [...displacedBy(run, earlier), ...(isFirstSave ? displacedBy(run, paused) : [])];
  }

  /** A challenge always counts, and so does a run whose ticks were not counted. */
  private end(run: SavedRun, today: string): Promise<boolean> {
    const isFalseStart = run.ticks < FALSE_START_TICKS && run.seed !== undefined && !run.plan.challenge;
    return isFalseStart ? this.deps.runs.remove(run.id) : this.deps.runs.save(resignRun(run, today));
  }

  private async scoreAll(): Promise<void> {
    const { records, runs, replays } = this.deps;
    // Results are recorded in the order that their runs ended.
    await finishAll(runs.ended.reverse().map((run) => this.score(run)));
    if (runs.awaitingFinalSave.length === 0 || !records.isComplete) return;
    const lacking = worthReplaying(records.current.runs);
    for (const id of await replays.list()) lacking.delete(id);
    await Promise.all(
      runs.awaitingFinalSave.filter(({ id }) => !lacking.has(id)).map(({ id }) => runs.remove(id)),
    );
  }

  private async score(run: SavedRun): Promise<void> {
    const { records, runs, replays } = this.deps;
    const { descriptor, rules } = gameCalled(run.plan.game);
    const outcome = rules.outcome(stateOf(rules, run));
    if (!outcome) return runs.quarantineRun(run.id);
    const facts = { run, outcome, ranking: descriptor.rankingOf(run.plan.setup), ...clockOf(run) };
    const isWritten = await records.add((before, stamp) => {
      const { name } = playerOf({ scores: before, settings: this.deps.settings.all });
      const player = withId(before.player, Date.now(), crypto.randomUUID());
      return recordFinish({ ...before, player }, { ...facts, name }, stamp);
    });

    const recording = await runs.logs.recordingOf(run);
    // If it was also ended in another window, the replay must be that of the ending which stands.
    const isStanding = (findRun(records.current, run.id)?.at ?? facts.at) === facts.at;
    if (recording && isStanding && refusalOfLength(recording) === undefined)
      await replays.add({
        [run.id]: replayOf(rules, recording, { player: '', result: outcome.result, at: facts.at }),
      });
    if (!isWritten) throw new NotYetSaved();
    await this.deps.outbox?.autoPostDaily(run.id);
    await runs.remove(run.id);
    await replays.prune();
  }
}
