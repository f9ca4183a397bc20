// Turns results that have no file into entries: those pasted from a chat, and the player's own.

import { firstOfEach } from '../contract/merging';
import { compareResults } from '../contract/result';
import { dailyMode } from '../games/seasons';
import { earliestStartOf } from '../primitives/dates';
import { ascending } from '../primitives/lists';
import { t } from '../primitives/words';
import { type Attempt, ranksForItsDay } from '../records/daily';
import { earnsRow } from '../records/scoring';
import { dailySeed } from '../sharing/codes';
import { markOf } from '../sharing/result-code';
import { ID_MATCHES, keyOfMark, playerKeyOf, type TeamEntry } from './entry';
import { pastedId, type PastedResult } from './pasted';

/** The player at this machine. */
export interface Self {
  /** The main one first. */
  readonly ids: readonly string[];
  readonly name: string;
  /** The attempt that counts at each daily. */
  readonly attempts: readonly Attempt[];
}

type Reported = Pick<TeamEntry, 'id' | 'source' | 'player' | 'playerId' | 'namedAt' | 'result' | 'ranking'>;

function dailyEntry(game: string, day: string, reported: Reported): TeamEntry {
  const mode = dailyMode(game, day);
  return {
    ...reported,
    run: reported.id,
    fileNameMatch: ID_MATCHES,
    code: { game, mode, seed: dailySeed(game, day) },
    table: mode ?? '',
    day,
    hasKnownSeed: false,
    // A shared result does not tell its time, and this one is within its day somewhere.
    at: earliestStartOf(day),
  };
}

/** A name that the player has posted under comes before this one, as it is the one that the team sees. */
function signedBy({ ids, name }: Self): Pick<TeamEntry, 'player' | 'playerId' | 'namedAt'> {
  return { player: name || t('Someone'), playerId: ids[0], namedAt: 0 };
}

export function ownEntries(self: Self): TeamEntry[] {
  return self.attempts.flatMap((attempt) => {
    const { id, game, day, mode, result, ranking } = attempt;
    if (!ranksForItsDay(attempt) || !earnsRow(result) || !ranking || mode !== dailyMode(game, day)) return [];
    const entry = dailyEntry(game, day, { id, source: 'own', ...signedBy(self), result, ranking });
    return { ...entry, aliases: self.ids.slice(1) };
  });
}

/** A mark that was made from an id in `files`, or from one of the player's own, stands for that id. */
export function pastedEntries(
  results: readonly PastedResult[],
  files: readonly TeamEntry[],
  self: Self,
): TeamEntry[] {
  const known = new Set(files.flatMap(({ playerId, aliases = [] }) => [playerId ?? [], aliases].flat()));
  const ids = new Map([...known].map((id) => [markOf(id), id]));
  const ownMarks = new Set(self.ids.map(markOf));
  return results.map((pasted) => {
    const { game, day, mark, name, result, ranking } = pasted;
    const signed =
      mark !== undefined && ownMarks.has(mark)
        ? signedBy(self)
        : {
            player: name || t('Someone'),
            playerId: mark && (ids.get(mark) ?? keyOfMark(mark)),
            namedAt: name ? Date.parse(day) : 0,
          };
    return dailyEntry(game, day, { id: pastedId(pasted), source: 'pasted', ...signed, result, ranking });
  });
}

/**
 * Leaves a player one source for each daily: a file, or else their own record, or else a paste. Of two pasted
 * results the worse counts, since a second claim must gain nothing. Each player must already have one id.
 */
export function withoutSuperseded(entries: readonly TeamEntry[]): TeamEntry[] {
  const dailyOf = (entry: TeamEntry): string => `${entry.day ?? ''} ${entry.code.game} ${playerKeyOf(entry)}`;
  const files = entries.filter(({ source }) => !source);
  const filed = new Set(files.map(dailyOf));
  const reported = firstOfEach(
    entries.filter((entry) => entry.source && !filed.has(dailyOf(entry))),
    dailyOf,
    (first, second) =>
      ascending(dailyOf(first), dailyOf(second)) ||
      Number(second.source === 'own') - Number(first.source === 'own') ||
      compareResults(first.ranking, second.result, first.result),
  );
  return [...files, ...reported];
}
