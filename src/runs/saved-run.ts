import * as v from 'valibot';
import { type Format, type ReadResult, readStored, readVersion } from '../contract/format';
import { revisionOf } from '../contract/game';
import { Count, Timestamp } from '../contract/schemas';
import { findGame, gameCalled } from '../games/catalog';
import { t } from '../primitives/words';
import { Checkpoint, clockOf, type Save, stateOf, withoutFixed } from './checkpoint';
import { sameSlot } from './plan';
import { appendActions, EMPTY_LOG, Log } from './run';

const VERSION = 4;

/** The limit is per game. Each daily and each shared seed is a run of its own, so they would otherwise pile up. */
export const MAX_PAUSED_CHALLENGES = 20;

/** A run as it is stored: its latest state, so that resuming replays nothing, and its log. */
const SavedRun = v.object({
  version: v.literal(VERSION),
  ...Checkpoint.entries,
  stateVersion: Count,
  /** The run has ended, and is kept only until all that it earned has been written. */
  isOver: v.optional(v.literal(true)),
  /** Its result was written but its ending was not. It is kept for its log, as its page may still send the rest. */
  isScored: v.optional(v.literal(true)),
  /** Stands in for `savedAt` in sorting, where the clock was behind another run's save. */
  order: v.optional(Timestamp),
  /** Missing when a part of the run went unrecorded. */
  recorded: v.optional(
    v.object({
      /** The earlier parts of the log are files of their own, each known by the save that closed it. */
      chunks: v.array(Timestamp),
      log: Log,
    }),
  ),
});
export type SavedRun = Omit<v.InferOutput<typeof SavedRun>, 'recorded'> & {
  readonly recorded?: { readonly chunks: readonly number[]; readonly log: Log };
};

export const SAVED_RUN: Format<SavedRun> = { version: VERSION, schema: SavedRun };

/** Checks the run and then its game's state, which it brings up to date. */
export function readSavedRun(stored: unknown, format = SAVED_RUN): ReadResult<SavedRun> {
  const reading = readStored(format, stored);
  if (reading.kind !== 'read') return reading;
  const run = reading.value;
  const game = findGame(run.plan.game)?.rules;
  if (!game || revisionOf(run.plan.setup) > game.revision) return { kind: 'newer' };
  if (!v.is(game.setupSchema, run.plan.setup))
    return { kind: 'damaged', cause: t('its setup isn’t valid for the game') };
  const state = readVersion(game.stateFormat, run.stateVersion, stateOf(game, run));
  if (state.kind !== 'read') return { ...state, value: undefined };
  const latest = {
    stateVersion: game.stateFormat.version,
    state: withoutFixed(game, run.plan.setup, state.value),
  };
  return { kind: 'read', value: { ...run, ...latest } };
}

function orderOf({ order, savedAt }: SavedRun): number {
  return order ?? savedAt;
}

export function latestFirst(runs: Iterable<SavedRun>): SavedRun[] {
  return [...runs].sort(
    (first, second) => orderOf(second) - orderOf(first) || second.savedAt - first.savedAt,
  );
}

/** Returns the run with an `order` that sorts it after all of `paused`. */
export function asLatest(run: SavedRun, paused: readonly SavedRun[]): SavedRun {
  const order = Math.max(...paused.map((other) => orderOf(other) + Number(other.id !== run.id)));
  return order > run.savedAt ? { ...run, order } : run;
}

/** Applies a save to a stored run. `previous` is the run as of the save before, if that is still stored. */
export function applySave(previous: SavedRun | undefined, { checkpoint, after, log }: Save): SavedRun {
  const { rules } = gameCalled(checkpoint.plan.game);
  const before = after === undefined ? { chunks: [], log: EMPTY_LOG } : previous?.recorded;
  return {
    version: VERSION,
    ...checkpoint,
    stateVersion: rules.stateFormat.version,
    isOver: rules.outcome(stateOf(rules, checkpoint)) ? true : undefined,
    recorded: before && { ...before, log: appendActions(before.log, log) },
  };
}

/** Ends a paused run today, in its current state. */
export function resignRun(run: SavedRun, today: string): SavedRun {
  const { rules } = gameCalled(run.plan.game);
  const state = withoutFixed(rules, run.plan.setup, rules.resign(stateOf(rules, run)));
  const clock = { at: clockOf(run).at, today };
  const checkpoint = { ...checkpointOf(run), savedAt: run.savedAt + 1, clock, state };
  const ended = applySave(run, {
    checkpoint,
    after: run.savedAt,
    log: [{ tick: run.ticks, action: { type: 'resign' } }],
  });
  return asLatest(ended, [run]);
}

/** The paused runs that must end if this one is kept: that of its mode, and the challenges beyond the limit. */
export function displacedBy({ id, plan }: SavedRun, paused: readonly SavedRun[]): SavedRun[] {
  const others = latestFirst(paused).filter((run) => run.id !== id && run.plan.game === plan.game);
  const replaced = others.filter((run) => sameSlot(run.plan, plan));
  const untouchedLast = others
    .filter((run) => run.plan.challenge && !replaced.includes(run))
    .sort((first, second) => Number(first.isUntouched ?? false) - Number(second.isUntouched ?? false));
  // One that was started from a code the day before has become the first attempt at the daily.
  const asDailies = replaced.map((run) =>
    plan.challenge?.day === undefined ? run : { ...run, plan: { ...run.plan, challenge: plan.challenge } },
  );
  return [...asDailies, ...untouchedLast.slice(MAX_PAUSED_CHALLENGES - Number(plan.challenge !== undefined))];
}

export function checkpointOf({
  version,
  stateVersion,
  isOver,
  isScored,
  order,
  recorded,
  ...checkpoint
}: SavedRun): Checkpoint {
  return checkpoint;
}
