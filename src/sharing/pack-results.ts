import { PART_KINDS } from '../games/catalog-parts';
import type { IdentifiedPart } from '../library/matching';
import { PartRegister } from '../library/parts';
import type { PackResult } from '../packs/pack';
import { dayOf } from '../primitives/dates';
import { groupBy } from '../primitives/lists';
import { fingerprint } from '../primitives/text';
import { formatInteger, t } from '../primitives/words';
import type { Entry } from '../records/leaderboard';
import { mergeRecords, type Records } from '../records/records';
import type { Stamp } from '../records/resets';
import type { RunRecord } from '../records/run-record';
import { type Scores, scoresOf } from '../records/scores';
import { tableKey } from '../runs/plan';

/** Imported results that the tables may hold in all. */
export const MAX_IMPORTED = 5000;

/** The game whose results a pack can hold. */
const GAME = PART_KINDS.find(({ play }) => play?.hasResults)?.play?.game ?? '';

/** The ids of a pack's games by name, with those of the games that it once had. */
function gamesIn({ parts }: Scores, pack: string): Map<string, string> {
  const games = Object.entries(parts).filter(([, part]) => part.pack === pack && part.game === GAME);
  const presentLast = games.sort(
    ([, first], [, second]) => Number(!first.gone) - Number(!second.gone) || first.at - second.at,
  );
  return new Map(presentLast.map(([id, { name }]) => [name, id]));
}

function contentOf({ player, level, score, date }: PackResult): string {
  return JSON.stringify([player.trim().normalize(), level, score, date]);
}

function resultOf(game: string, { name, level, score = 0, at, imported }: Entry): PackResult {
  // An imported result has a day but no time, and keeps that day in every time zone.
  const dayAt = (moment: Date): string => (imported ? moment.toISOString().slice(0, 10) : dayOf(moment));
  return { game, player: name, level, score, date: at === undefined ? undefined : dayAt(new Date(at)) };
}

/** The results in the tables of the pack at this address. */
export function resultsOf(scores: Scores, pack: string): PackResult[] {
  return [...gamesIn(scores, pack)].flatMap(([game, id]) =>
    (scores.tables[tableKey(GAME, id)]?.entries ?? []).map((entry) => resultOf(game, entry)),
  );
}

/** Returns the `results` that are not in `present`. Identical results are matched one for one. */
export function newResults(
  present: readonly PackResult[],
  results: readonly PackResult[],
): (PackResult & { readonly copy: number })[] {
  const keyOf = (result: PackResult): string => result.game + contentOf(result);
  const had = groupBy(present, keyOf);
  return [...groupBy(results, keyOf)].flatMap(([key, alike]) =>
    alike.map((result, copy) => ({ ...result, copy })).slice(had.get(key)?.length),
  );
}

/** Returns the reason why these results cannot be imported, if there is one. */
export function refusalOfResults(scores: Scores, results: readonly PackResult[]): string | undefined {
  const held = Object.values(scores.tables).flatMap(({ entries }) =>
    entries.filter(({ imported }) => imported),
  );
  if (results.length === 0 || held.length + results.length <= MAX_IMPORTED) return undefined;
  return t('It has {count}, but only {room} more can be imported.', {
    count: formatInteger(results.length),
    room: formatInteger(Math.max(0, MAX_IMPORTED - held.length)),
  });
}

/**
 * Adds the results that the pack's tables lack; `parts` are the pack's. A result that was played here, exported
 * and imported again is not new, and one whose game the pack lacks gets a table of its own.
 */
export function importResults(
  records: Records,
  pack: string,
  parts: readonly IdentifiedPart[],
  results: readonly PackResult[],
  stamp: Stamp,
): Records {
  const scores = scoresOf(records);
  const register = new PartRegister(scores.parts);
  const known = gamesIn(scores, pack);
  const seen = new Map(parts.filter(({ game }) => game === GAME).map((part) => [part.name, part]));
  const idOf = (name: string): string => {
    const part = seen.get(name);
    const lost = { game: GAME, pack, name, fingerprint: '' };
    if (part) return register.get(part.id) ? part.id : register.note(part.id, part);
    return known.get(name) ?? register.note(register.unusedId(lost), lost, 'away');
  };
  const runs = [...groupBy(results, (result) => result.game)].flatMap(([game, ofGame]) => {
    const key = tableKey(GAME, idOf(game));
    const present = scores.tables[key]?.entries.map((entry) => resultOf(game, entry)) ?? [];
    return newResults(present, ofGame).map((result): RunRecord => {
      const { player, level, score, date, copy } = result;
      return {
        id: `imported-${fingerprint(key)}-${fingerprint(contentOf(result))}-${copy}`,
        game: GAME,
        stamp,
        name: player,
        at: date === undefined ? undefined : Date.parse(date),
        result: { level, score },
        imported: true,
        tables: [key],
      };
    });
  });
  return mergeRecords(records, { runs, parts: register.changes });
}
