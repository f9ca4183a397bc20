import * as v from 'valibot';
import { Moment } from '../contract/schemas';
import { Daily, mergeDailies } from './daily';
import { latest, mergeByKey } from './merging';
import { mergeProgress, Progress } from './progress';
import { EMPTY_SHELF, mergeShelves, Shelf } from './saved-packs';
import { mergeTables, Table } from './table';

export const RECORDS_VERSION = 1;

const Player = v.object({ name: v.string(), at: Moment });
const LastPlayed = v.object({ mode: v.string(), at: Moment });

/** What a player has done. Tables go by `tableKey`, the other maps by game id. */
export const Scores = v.object({
  tables: v.record(v.string(), Table),
  progress: v.record(v.string(), Progress),
  dailies: v.record(v.string(), Daily),
  lastPlayed: v.record(v.string(), LastPlayed),
  player: Player,
});
export type Scores = v.InferOutput<typeof Scores>;

export const NO_SCORES: Scores = {
  tables: {},
  progress: {},
  dailies: {},
  lastPlayed: {},
  player: { name: '', at: 0 },
};

/** Everything that all windows share, and that Settings Sync carries. */
export const Records = v.object({ version: v.literal(RECORDS_VERSION), scores: Scores, shelf: Shelf });
export type Records = v.InferOutput<typeof Records>;

export const NO_RECORDS: Records = { version: RECORDS_VERSION, scores: NO_SCORES, shelf: EMPTY_SHELF };

export function mergeRecords(first: Records, second: Records): Records {
  const [ours, theirs] = [first.scores, second.scores];
  return {
    version: RECORDS_VERSION,
    scores: {
      tables: mergeByKey(mergeTables)(ours.tables, theirs.tables),
      progress: mergeByKey(mergeProgress)(ours.progress, theirs.progress),
      dailies: mergeByKey(mergeDailies)(ours.dailies, theirs.dailies),
      lastPlayed: mergeByKey<v.InferOutput<typeof LastPlayed>>(latest)(ours.lastPlayed, theirs.lastPlayed),
      player: latest(ours.player, theirs.player),
    },
    shelf: mergeShelves(first.shelf, second.shelf),
  };
}

/** The parts of damaged records that are still sound. */
export function salvageRecords(damaged: unknown): Records {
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
  });
  const records = v.object({ scores: v.fallback(scores, NO_SCORES), shelf: v.fallback(Shelf, EMPTY_SHELF) });
  return { version: RECORDS_VERSION, ...v.parse(v.fallback(records, NO_RECORDS), damaged) };
}
