import { ascending, filterKeys } from '../primitives/lists';
import { byteLength } from '../primitives/text';
import { splitTableKey } from '../runs/plan';
import type { KnownPart } from '../library/parts';
import { NO_RECORDS, type Records } from './records';
import { lineOf } from '../library/saved-packs';
import { NO_SCORES } from './scores';

/** All extensions' synced state travels together, and too much of it stops the user's Settings Sync. */
export const MOST_SYNCED_BYTES = 64 * 1024;
const RECENT_MARKS = 100;

/** As Settings Sync carries it, which is escaped twice. */
export function syncedBytes(value: unknown): number {
  return byteLength(JSON.stringify(JSON.stringify(JSON.stringify(value))));
}

/** As much of the records as fits: scores first, then packs from the smallest up. What was last played stays here. */
export function syncedPart({ scores, packs }: Records, bytes: number): Records {
  const { player } = scores;
  let room = bytes - syncedBytes({ ...NO_RECORDS, scores: { ...NO_SCORES, player } });
  const fits = (item: unknown): boolean => {
    const size = syncedBytes(item);
    if (size > room) return false;
    room -= size;
    return true;
  };
  const fitting = <Part>(
    all: Record<string, Part>,
    more: (key: string) => unknown = () => 0,
  ): Record<string, Part> =>
    Object.fromEntries(
      Object.entries(all)
        .sort(([first], [second]) => ascending(first, second))
        .filter((entry) => fits([entry, more(entry[0])])),
    );

  const [progress, dailies] = [fitting(scores.progress), fitting(scores.dailies)];
  const idIn = (key: string): string => splitTableKey(key).table;
  const ownerOf = (key: string): KnownPart | undefined => scores.parts[idIn(key)];
  const ofModes = fitting(filterKeys(scores.tables, (key) => !ownerOf(key)));
  const ofParts = fitting(
    filterKeys(scores.tables, (key) => Boolean(ownerOf(key))),
    (key) => [key, ownerOf(key)],
  );
  const owners = new Set(Object.keys(ofParts).map(idIn));
  const parts = {
    ...filterKeys(scores.parts, (id) => owners.has(id)),
    ...fitting(filterKeys(scores.parts, (id) => !owners.has(id))),
  };

  const marks = Object.entries(packs.replaced).sort(
    ([id, order], [otherId, other]) => other - order || ascending(id, otherId),
  );
  const recent = marks.slice(0, RECENT_MARKS).filter(fits);
  const revisions = packs.revisions
    .toSorted((first, second) => first.text.length - second.text.length)
    .filter(fits);
  // Another machine keeps its older revision of a pack that has outgrown the room.
  const local = new Set(
    packs.revisions.filter((revision) => !revisions.includes(revision)).map(({ id }) => lineOf(id)),
  );
  const replaced = [...recent, ...marks.slice(RECENT_MARKS).filter(fits)].filter(
    ([id]) => !local.has(lineOf(id)),
  );

  return {
    ...NO_RECORDS,
    scores: { ...NO_SCORES, player, progress, dailies, tables: { ...ofModes, ...ofParts }, parts },
    packs: { revisions, replaced: Object.fromEntries(replaced) },
  };
}
