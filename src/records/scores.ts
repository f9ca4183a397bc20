import * as v from 'valibot';
import { Moment } from '../contract/schemas';
import { mapValues } from '../primitives/lists';
import { Daily, mergeDailies } from './daily';
import { type Clearable, latest, mergeByKey } from '../contract/merging';
import { KnownPart, mergeParts } from '../library/parts';
import { mergeProgress, Progress } from './progress';
import { mergeTables, Table } from './table';

export const Player = v.object({ name: v.string(), at: Moment });

export const LastPlayed = v.object({ mode: v.string(), at: Moment });

/** What a player has done. Tables go by `tableKey`, parts by their ids, and the other maps by game id. */
export const Scores = v.object({
  tables: v.record(v.string(), Table),
  progress: v.record(v.string(), Progress),
  dailies: v.record(v.string(), Daily),
  lastPlayed: v.record(v.string(), LastPlayed),
  player: Player,
  parts: v.record(v.string(), KnownPart),
});
export type Scores = v.InferOutput<typeof Scores>;

export const NO_SCORES: Scores = {
  tables: {},
  progress: {},
  dailies: {},
  lastPlayed: {},
  player: { name: '', at: 0 },
  parts: {},
};

export function mergeScores(ours: Scores, theirs: Scores): Scores {
  return {
    tables: mergeByKey(mergeTables)(ours.tables, theirs.tables),
    progress: mergeByKey(mergeProgress)(ours.progress, theirs.progress),
    dailies: mergeByKey(mergeDailies)(ours.dailies, theirs.dailies),
    lastPlayed: mergeByKey<v.InferOutput<typeof LastPlayed>>(latest)(ours.lastPlayed, theirs.lastPlayed),
    player: latest(ours.player, theirs.player),
    parts: mergeParts(ours.parts, theirs.parts),
  };
}

/**
 * An earlier version, in another window or on another machine, never hears of a reset made here. This gives
 * what it has earned since then the present generation, so that a merge keeps it.
 */
export function sinceResets(theirs: Scores, ours: Scores): Scores {
  function renewed<Part extends Clearable>(
    parts: Record<string, Part>,
    present: Record<string, Part>,
    since: (part: Part, resetAt: number, cleared: Part) => Partial<Part>,
  ): Record<string, Part> {
    return mapValues(parts, (part, key) => {
      const own = present[key];
      if (own?.resetAt === undefined || own.generation <= part.generation) return part;
      return { ...own, ...since(part, own.resetAt, own) };
    });
  }
  return {
    ...theirs,
    tables: renewed(theirs.tables, ours.tables, (table, resetAt) => {
      const entries = table.entries.filter(({ at = -Infinity, imported }) => !imported && at > resetAt);
      const victories = table.victories?.filter((won) => entries.some(({ id }) => id === won));
      return { entries, ...(victories && { victories }) };
    }),
    dailies: renewed(theirs.dailies, ours.dailies, ({ attempts }, resetAt) => ({
      attempts: attempts.filter(({ startedAt }) => startedAt > resetAt),
    })),
    progress: renewed(theirs.progress, ours.progress, ({ solved }, _, { cleared = [] }) => ({
      solved: Object.fromEntries(Object.entries(solved).filter(([level]) => !cleared.includes(level))),
    })),
  };
}
