import { filterKeys, mapValues } from '../primitives/lists';
import { splitTableKey } from '../runs/plan';
import type { BackedUpPack, Backup } from './backup';
import { NO_DAILY, withAttempts } from '../records/daily';
import { hasFormerScores, type Heir, inherit, withParts } from '../records/inheritance';
import { PartRegister, type SeenPart } from '../library/parts';
import { NO_PROGRESS, withSolved } from '../records/progress';
import { NO_SCORES, type Scores } from '../records/scores';
import { EMPTY_TABLE, withEntries, withVictories } from '../records/table';

/** A pack of a backup, at the address where it now is or is about to be. */
export interface RestoredPack {
  readonly from: BackedUpPack;
  readonly address: string;
  /** With the former names that they had before the backup. */
  readonly parts: readonly SeenPart[];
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

function withContents(
  scores: Scores,
  { results, rankings, victories, solved, dailies, player }: Backup,
): Scores {
  return {
    ...scores,
    tables: refilled(scores.tables, results, EMPTY_TABLE, (table, entries, key) =>
      withVictories(withEntries(table, entries, rankings[key]), victories?.[key]),
    ),
    progress: refilled(scores.progress, solved, NO_PROGRESS, withSolved),
    dailies: refilled(scores.dailies, dailies, NO_DAILY, withAttempts),
    player:
      scores.player.name === '' && player !== '' ? { name: player, at: scores.player.at + 1 } : scores.player,
  };
}

/** Notes where the backup's parts are now. Returns those that are there under another id, and so need a copy. */
function placeParts(register: PartRegister, { parts }: Backup, packs: readonly RestoredPack[]): Heir[] {
  const addresses = new Map(packs.map(({ from, address }) => [from.address, address]));
  return Object.entries(parts).flatMap(([id, saved]) => {
    const part = { ...saved, pack: addresses.get(saved.pack) ?? saved.pack };
    const known = register.get(id);
    const comesBack = addresses.has(saved.pack) && !saved.gone;
    let owner = saved.gone ? undefined : register.idAt(part);
    // Where the original lives on beside the restored pack, both have its results.
    if (comesBack) owner ??= register.note(known && !known.gone ? register.unusedId(part) : id, part, saved);
    else if (!known) owner ??= register.note(id, part, saved);
    return owner === undefined || owner === id
      ? []
      : { id: owner, game: part.game, from: { mode: id, table: id } };
  });
}

/** Merges a backup into the present generation, so it undoes a reset and deletes nothing. */
export function restoreScores(scores: Scores, backup: Backup, packs: readonly RestoredPack[] = []): Scores {
  const saved = withContents(NO_SCORES, backup);
  const register = new PartRegister(scores.parts);
  const heirs = placeParts(register, backup, packs);
  for (const part of packs.flatMap(({ from, parts }) => (from.address === undefined ? parts : []))) {
    if (hasFormerScores(saved, part)) {
      const id =
        register.idAt(part) ?? register.note(register.unusedId(part), part, { formerly: part.formerly });
      heirs.push({ id, game: part.game, from: part.formerly });
    }
  }

  const ownerless = new Set(Object.keys(backup.parts).filter((id) => !register.get(id)));
  const kept = {
    ...backup,
    results: filterKeys(backup.results, (key) => !ownerless.has(splitTableKey(key).table)),
    solved: mapValues(backup.solved, (marks) => filterKeys(marks, (id) => !ownerless.has(id))),
  };
  return withParts(inherit(withContents(scores, kept), heirs, saved), register.changes);
}

/** The name to restore a pack under without replacing one, and whether it is there already. */
export function restoredName(
  name: string,
  text: string,
  present: readonly { name: string; text: string }[],
): { name: string; isThere: boolean } {
  for (let copy = 0; ; copy++) {
    const candidate = copy === 0 ? name : `${name} (restored${copy === 1 ? '' : ` ${copy}`})`;
    const holder = present.find((pack) => pack.name === candidate);
    if (!holder || holder.text === text) return { name: candidate, isThere: holder !== undefined };
  }
}
