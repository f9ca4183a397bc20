import { PART_KINDS } from '../games/catalogue';
import type { PackResult } from '../packs/pack';
import { dayOf } from '../primitives/dates';
import { groupBy } from '../primitives/lists';
import { fingerprint } from '../primitives/text';
import { tableKey } from '../runs/plan';
import type { Scores } from './scores';
import { addEntries, reset } from './scoring';
import type { Entry } from './table';

function keyOf(packName: string, gameName: string): string {
  const scored = PART_KINDS.find(({ play }) => play?.hasResults)?.play?.game ?? '';
  return tableKey(scored, `${packName}/${gameName}`.normalize());
}

/** A pack's tables by game name, including those that have outlived their game. */
function tablesIn(scores: Scores, packName: string): [string, Entry[]][] {
  const prefix = keyOf(packName, '');
  return Object.entries(scores.tables)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, { entries }]) => [key.slice(prefix.length), entries]);
}

function contentOf({ player, level, score, date }: PackResult): string {
  return JSON.stringify([player.trim().normalize(), level, score, date]);
}

function resultOf(game: string, { name, level, score = 0, at, imported }: Entry): PackResult {
  // An imported result has a day but no time, and keeps that day in every time zone.
  const dayAt = (moment: Date): string => (imported ? moment.toISOString().slice(0, 10) : dayOf(moment));
  return { game, player: name, level, score, date: at === undefined ? undefined : dayAt(new Date(at)) };
}

export function resultsOf(scores: Scores, packName: string): PackResult[] {
  return tablesIn(scores, packName).flatMap(([game, entries]) =>
    entries.map((entry) => resultOf(game, entry)),
  );
}

/** Adds the results that the tables lack. One that was played here, exported and imported again is not new. */
export function importResults(scores: Scores, packName: string, results: readonly PackResult[]): Scores {
  const present = groupBy(resultsOf(scores, packName), (result) => result.game + contentOf(result));

  const entriesFor = (alike: readonly PackResult[]): Entry[] =>
    alike.flatMap((result, copy) => {
      const { game, player, level, score, date } = result;
      if (copy < (present.get(game + contentOf(result))?.length ?? 0)) return [];
      const id = `imported-${fingerprint(contentOf(result))}-${copy}`;
      const at = date === undefined ? undefined : Date.parse(date);
      return [{ id, name: player, revision: 0, at, level, score, imported: true }];
    });
  return [...groupBy(results, ({ game }) => game)].reduce(
    (merged, [game, ofGame]) =>
      addEntries(merged, keyOf(packName, game), [...groupBy(ofGame, contentOf).values()].flatMap(entriesFor)),
    scores,
  );
}

/** How many of a pack's results are in `after` and were not in `before`. */
export function countNewResults(before: Scores, after: Scores, packName: string): number {
  const idsIn = (scores: Scores): string[] =>
    tablesIn(scores, packName).flatMap(([game, entries]) => entries.map(({ id }) => `${id}/${game}`));
  const known = new Set(idsIn(before));
  return idsIn(after).filter((id) => !known.has(id)).length;
}

export function copyResults(scores: Scores, fromPack: string, toPack: string): Scores {
  return tablesIn(scores, fromPack).reduce(
    (copied, [game, entries]) => addEntries(copied, keyOf(toPack, game), entries),
    scores,
  );
}

export function clearResults(scores: Scores, packName: string, at: number): Scores {
  return tablesIn(scores, packName).reduce(
    (cleared, [game]) => reset(cleared, { part: 'tables', key: keyOf(packName, game) }, at),
    scores,
  );
}
