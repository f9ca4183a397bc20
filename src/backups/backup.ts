import * as v from 'valibot';
import type { Format } from '../contract/format';
import { KnownPart } from '../library/parts';
import { t } from '../primitives/words';
import { Player } from '../records/player';
import { Mark } from '../records/progress';
import type { Records } from '../records/records';
import { RunRecord } from '../records/run-record';
import type { FileKind } from '../sharing/json-file';
import { Replay } from '../sharing/replay-file';

const MARK = 'break-arcade-backup';
const VERSION = 3;

export const BackedUpPack = v.object({
  scope: v.picklist(['global', 'workspace']),
  name: v.string(),
  /** As the backup's parts know it. */
  address: v.string(),
  /** The XML, a line at a time, so that the file reads well. */
  lines: v.array(v.string()),
});
export type BackedUpPack = v.InferOutput<typeof BackedUpPack>;

/** It holds no resets, so restoring one can clear nothing. */
const Backup = v.object({
  format: v.literal(MARK),
  version: v.literal(VERSION),
  player: Player,
  runs: v.array(RunRecord),
  marks: v.array(Mark),
  parts: v.record(v.string(), KnownPart),
  packs: v.array(BackedUpPack),
  /** By the id of the run. */
  replays: v.record(v.string(), Replay),
});
export type Backup = v.InferOutput<typeof Backup>;

export const BACKUP_FILE: FileKind<Backup> = {
  noun: t('a backup'),
  mark: MARK,
  format: { version: VERSION, schema: Backup } satisfies Format<Backup>,
  mostMegabytes: 16,
};

export function backUp(
  { player, runs, marks, parts }: Records,
  packs: BackedUpPack[] = [],
  replays: Backup['replays'] = {},
): Backup {
  return { format: MARK, version: VERSION, player, runs, marks, parts, packs, replays };
}
