import * as v from 'valibot';
import type { Format } from '../contract/format';
import { Solved } from '../contract/game';
import { Ranking } from '../contract/result';
import { Replay } from '../sharing/replay-file';
import { Attempt } from '../records/daily';
import { PastRun } from '../records/history';
import type { FileKind } from '../sharing/json-file';
import { KnownPart } from '../library/parts';
import type { Scores } from '../records/scores';
import { Entry } from '../records/table';
import { backupFrom1 } from '../migrations/version-1';

const BACKUP_MARK = 'break-arcade-backup';
const BACKUP_VERSION = 2;

const BackedUpPack = v.object({
  scope: v.picklist(['global', 'workspace']),
  name: v.string(),
  /** As the backup's parts know it. */
  address: v.optional(v.string()),
  /** The XML, a line at a time, so that the file reads well. */
  lines: v.array(v.string()),
});
export type BackedUpPack = v.InferOutput<typeof BackedUpPack>;

/** Live data only. With no generations in it, a restore joins whatever generation is current. */
const Backup = v.object({
  format: v.literal(BACKUP_MARK),
  version: v.literal(BACKUP_VERSION),
  player: v.string(),
  results: v.record(v.string(), v.array(Entry)),
  rankings: v.record(v.string(), Ranking),
  victories: v.optional(v.record(v.string(), v.array(v.string()))),
  solved: v.record(v.string(), v.record(v.string(), Solved)),
  dailies: v.record(v.string(), v.array(Attempt)),
  parts: v.record(v.string(), KnownPart),
  packs: v.array(BackedUpPack),
  history: v.array(PastRun),
  /** By the id of the run. */
  replays: v.record(v.string(), Replay),
});
export type Backup = v.InferOutput<typeof Backup>;

export const BACKUP: Format<Backup> = {
  version: BACKUP_VERSION,
  schema: Backup,
  migrations: { 1: backupFrom1 },
};

function contents<Part, Content extends object>(
  parts: Record<string, Part>,
  contentOf: (part: Part) => Content,
): Record<string, Content> {
  const all = Object.entries(parts).map(([key, part]) => [key, contentOf(part)] as const);
  return Object.fromEntries(all.filter(([, content]) => Object.keys(content).length > 0));
}

export function backUp(
  scores: Scores,
  packs: BackedUpPack[],
  past: Pick<Backup, 'history' | 'replays'> = { history: [], replays: {} },
): Backup {
  const victories = contents(scores.tables, (table) => table.victories ?? []);
  return {
    format: BACKUP_MARK,
    version: BACKUP_VERSION,
    player: scores.player.name,
    results: contents(scores.tables, ({ entries }) => entries),
    rankings: contents(scores.tables, ({ ranking = [] }) => ranking),
    ...(Object.keys(victories).length > 0 && { victories }),
    solved: contents(scores.progress, ({ solved }) => solved),
    dailies: contents(scores.dailies, ({ attempts }) => attempts),
    parts: scores.parts,
    packs,
    ...past,
  };
}

export const BACKUP_FILE: FileKind<Backup> = {
  noun: 'backup',
  mark: BACKUP_MARK,
  format: BACKUP,
  mostMegabytes: 16,
};
