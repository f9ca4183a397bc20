import * as v from 'valibot';
import { migrating, readStored, readVersion, type Format, type Reading } from '../contract/format';
import { Count } from '../contract/schemas';
import { findGame, gameCalled } from '../games/catalogue';
import { Checkpoint, stateOf, withoutFixed, type Save } from './checkpoint';
import { appended, EMPTY_LOG, Log } from './log';
import type { Recording } from './run';

const VERSION = 2;

/** A paused run as it is stored: its recording, and its latest state, so that resuming replays nothing. */
const SavedRun = v.object({
  version: v.literal(VERSION),
  ...Checkpoint.entries,
  stateVersion: Count,
  /** Missing when a part of the run went unrecorded, or was played under other rules. */
  recorded: v.optional(v.object({ rulesVersion: Count, log: Log })),
});
export type SavedRun = Omit<v.InferOutput<typeof SavedRun>, 'recorded'> & {
  readonly recorded?: Pick<Recording, 'rulesVersion' | 'log'>;
};

const FORMAT: Format<SavedRun> = {
  version: VERSION,
  schema: SavedRun,
  migrations: {
    1: migrating(v.looseObject({}), (run) => ({ ...run, version: 2, ticks: 0, stateVersion: 1 })),
  },
};

/** Checks the run and then its game's state, and brings each up to date. */
export function readSavedRun(stored: unknown): Reading<SavedRun> {
  const reading = readStored(FORMAT, stored);
  if (reading.kind !== 'read') return reading;
  const run = reading.value;
  const game = findGame(run.plan.game)?.rules;
  if (!game) return { kind: 'newer' };
  if (!v.is(game.setupSchema, run.plan.setup))
    return { kind: 'unreadable', cause: 'its setup does not fit its game' };
  const state = readVersion(game.stateFormat, run.stateVersion, stateOf(game, run));
  if (state.kind !== 'read') return state;
  const latest = {
    stateVersion: game.stateFormat.version,
    state: withoutFixed(game, run.plan.setup, state.value),
  };
  return { kind: 'read', value: { ...run, ...latest } };
}

/** `held` is the run as of the save before this one, if that is still there. */
export function extended(held: SavedRun | undefined, { checkpoint, after, log }: Save): SavedRun {
  const { rulesVersion, stateFormat } = gameCalled(checkpoint.plan.game).rules;
  const goesOn = held?.recorded?.rulesVersion === rulesVersion ? held.recorded.log : undefined;
  const before = after === undefined ? EMPTY_LOG : goesOn;
  const recorded = before && { rulesVersion, log: appended(before, log) };
  return { version: VERSION, ...checkpoint, stateVersion: stateFormat.version, recorded };
}

export function recordingOf({
  plan: { game, mode, setup },
  seed,
  ticks,
  recorded,
}: SavedRun): Recording | undefined {
  return recorded && seed !== undefined ? { game, mode, setup, seed, ticks, ...recorded } : undefined;
}

export function checkpointOf({ version, stateVersion, recorded, ...checkpoint }: SavedRun): Checkpoint {
  return checkpoint;
}
