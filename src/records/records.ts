import * as v from 'valibot';
import { Daily } from './daily';
import { inherit } from './inheritance';
import type { Mergeable } from '../contract/merging';
import { KnownPart } from '../library/parts';
import { Progress } from './progress';
import { mergePacks, NO_PACKS, SavedPacks } from '../library/saved-packs';
import { LastPlayed, mergeScores, NO_SCORES, Player, Scores, sinceResets } from './scores';
import { Table } from './table';
import { recordsFrom1 } from '../migrations/version-1';

const RECORDS_VERSION = 2;

/** Everything that all windows share. */
const Records = v.object({ version: v.literal(RECORDS_VERSION), scores: Scores, packs: SavedPacks });
export type Records = v.InferOutput<typeof Records>;

export const NO_RECORDS: Records = { version: RECORDS_VERSION, scores: NO_SCORES, packs: NO_PACKS };

export function mergeRecords(first: Records, second: Records): Records {
  return {
    ...first,
    scores: mergeScores(first.scores, second.scores),
    packs: mergePacks(first.packs, second.packs),
  };
}

/** The parts of damaged records that are still sound. */
function salvageRecords(damaged: unknown): Records {
  const soundOnly = <Part>(
    part: v.GenericSchema<unknown, Part>,
  ): v.GenericSchema<unknown, Record<string, Part>> =>
    v.pipe(
      v.fallback(v.record(v.string(), v.unknown()), {}),
      v.transform((parts) =>
        Object.fromEntries(
          Object.entries(parts).filter((pair): pair is [string, Part] => v.is(part, pair[1])),
        ),
      ),
    );
  const scores = v.object({
    tables: v.optional(soundOnly(Table), {}),
    progress: v.optional(soundOnly(Progress), {}),
    dailies: v.optional(soundOnly(Daily), {}),
    lastPlayed: v.optional(soundOnly(LastPlayed), {}),
    player: v.fallback(Player, NO_SCORES.player),
    parts: v.optional(soundOnly(KnownPart), {}),
  });
  const records = v.object({
    scores: v.fallback(scores, NO_SCORES),
    packs: v.fallback(SavedPacks, NO_PACKS),
  });
  return { version: RECORDS_VERSION, ...v.parse(v.fallback(records, NO_RECORDS), damaged) };
}

export const RECORDS: Mergeable<Records> = {
  version: RECORDS_VERSION,
  schema: Records,
  migrations: { 1: recordsFrom1 },
  empty: NO_RECORDS,
  merge: mergeRecords,
  mergeEarlier(ours, theirs) {
    const merged = mergeRecords(ours, { ...theirs, scores: sinceResets(theirs.scores, ours.scores) });
    return { ...merged, scores: inherit(merged.scores) };
  },
  salvage: salvageRecords,
};
