import * as v from 'valibot';
import type { Format } from '../contract/format';
import { KnownPart } from '../library/parts';
import { byteLength } from '../primitives/text';
import { t } from '../primitives/words';
import { Player } from '../records/player';
import { Mark } from '../records/progress';
import type { Records } from '../records/records';
import { RunRecord } from '../records/run-record';
import { SeenSeeds } from '../records/seen-seeds';
import type { FileKind } from '../sharing/json-file';
import { Replay } from '../sharing/replay-file';
import { PastedResult } from '../team/pasted';

const FORMAT_ID = 'break-arcade-backup';
const VERSION = 4;

export const BackedUpPack = v.object({
  scope: v.picklist(['global', 'workspace']),
  name: v.string(),
  /** The address by which the backup's `parts` refer to this pack. */
  address: v.string(),
  /** The XML, a line at a time, so that the file reads well. */
  lines: v.array(v.string()),
});
export type BackedUpPack = v.InferOutput<typeof BackedUpPack>;

/** A backup contains no resets, so restoring one can never clear anything. */
const Backup = v.object({
  format: v.literal(FORMAT_ID),
  version: v.literal(VERSION),
  player: Player,
  runs: v.array(RunRecord),
  marks: v.array(Mark),
  seeds: SeenSeeds,
  parts: v.record(v.string(), KnownPart),
  packs: v.array(BackedUpPack),
  pasted: v.optional(v.array(PastedResult)),
  /** Keyed by run id. */
  replays: v.record(v.string(), Replay),
});
export type Backup = v.InferOutput<typeof Backup>;

export const BACKUP_FILE: FileKind<Backup> = {
  noun: t('a backup'),
  mark: FORMAT_ID,
  format: { version: VERSION, schema: Backup } satisfies Format<Backup>,
  maxMegabytes: 64,
};

export function backUp({ player, runs, marks, seeds, parts }: Records, packs: BackedUpPack[] = []): Backup {
  return { format: FORMAT_ID, version: VERSION, player, runs, marks, seeds, parts, packs, replays: {} };
}

/** Serializes a backup with as many replays as fit. `replays` must list the most valuable first. */
export function backupText(
  { replays: none, ...rest }: Backup,
  replays: readonly (readonly [id: string, replay: Replay])[],
  maxMegabytes: number,
): { text: string; leftOut: string[] } {
  const head = `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "replays": {\n`;
  const tail = '\n  }\n}\n';
  let room = maxMegabytes * 1024 * 1024 - byteLength(head + tail);
  const lines: string[] = [];
  for (const [id, replay] of replays) {
    // Indented like the rest, a replay would take twice the room.
    const line = `    ${JSON.stringify(id)}: ${JSON.stringify(replay)}`;
    room -= byteLength(`${line},\n`);
    if (room < 0) break;
    lines.push(line);
  }
  return { text: head + lines.join(',\n') + tail, leftOut: replays.slice(lines.length).map(([id]) => id) };
}
