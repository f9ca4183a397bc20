import * as v from 'valibot';
import type { Format } from '../contract/format';
import { Solved } from '../contract/game';
import { Ranking } from '../contract/result';
import { Attempt, NO_DAILY, withAttempts } from './daily';
import { NO_PROGRESS, withSolved } from './progress';
import type { Scores } from './scores';
import { EMPTY_TABLE, Entry, withEntries } from './table';
import { backupFrom1 } from './version-1';

const BACKUP_VERSION = 2;

const BackedUpPack = v.object({
  scope: v.picklist(['global', 'workspace']),
  name: v.string(),
  /** The XML, a line at a time, so that the file reads well. */
  lines: v.array(v.string()),
});
export type BackedUpPack = v.InferOutput<typeof BackedUpPack>;

/** Live data only. With no generations in it, a restore joins whatever generation is current. */
const Backup = v.object({
  format: v.literal('break-arcade-backup'),
  version: v.literal(BACKUP_VERSION),
  player: v.string(),
  results: v.record(v.string(), v.array(Entry)),
  rankings: v.record(v.string(), Ranking),
  solved: v.record(v.string(), v.record(v.string(), Solved)),
  dailies: v.record(v.string(), v.array(Attempt)),
  packs: v.array(BackedUpPack),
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

export function backUp(scores: Scores, packs: BackedUpPack[]): Backup {
  return {
    format: 'break-arcade-backup',
    version: BACKUP_VERSION,
    player: scores.player.name,
    results: contents(scores.tables, ({ entries }) => entries),
    rankings: contents(scores.tables, ({ ranking = [] }) => ranking),
    solved: contents(scores.progress, ({ solved }) => solved),
    dailies: contents(scores.dailies, ({ attempts }) => attempts),
    packs,
  };
}

function refilled<Part, Content>(
  parts: Record<string, Part>,
  saved: Record<string, Content>,
  empty: Part,
  add: (part: Part, content: Content, key: string) => Part,
): Record<string, Part> {
  const all = new Map(Object.entries(parts));
  for (const [key, content] of Object.entries(saved)) all.set(key, add(all.get(key) ?? empty, content, key));
  return Object.fromEntries(all);
}

export function restoreScores(scores: Scores, backup: Backup): Scores {
  return {
    ...scores,
    tables: refilled(scores.tables, backup.results, EMPTY_TABLE, (table, entries, key) =>
      withEntries(table, entries, backup.rankings[key]),
    ),
    progress: refilled(scores.progress, backup.solved, NO_PROGRESS, withSolved),
    dailies: refilled(scores.dailies, backup.dailies, NO_DAILY, withAttempts),
    player: scores.player.name === '' ? { name: backup.player, at: scores.player.at + 1 } : scores.player,
  };
}

/** The name to restore a pack under without replacing one; nothing if it is there already. */
export function restoredName(
  name: string,
  text: string,
  present: readonly { name: string; text: string }[],
): string | undefined {
  for (let copy = 0; ; copy++) {
    const candidate = copy === 0 ? name : `${name} (restored${copy === 1 ? '' : ` ${copy}`})`;
    const holder = present.find((pack) => pack.name === candidate);
    if (!holder) return candidate;
    if (holder.text === text) return undefined;
  }
}
