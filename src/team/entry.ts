// Names the files of a team folder, and turns the replay in each into an entry.

import * as v from 'valibot';
import type { Refused } from '../contract/format';
import type { LibraryPack } from '../contract/library';
import { Ranking, Result } from '../contract/result';
import { Count, Day, Timestamp } from '../contract/schemas';
import { gameCalled } from '../games/catalog';
import { hasDaily, type Season, seasonOn, SEASONS } from '../games/seasons';
import { nameKey } from '../packs/names';
import { earliestStartOf } from '../primitives/dates';
import { fingerprint, oneLine } from '../primitives/text';
import { t } from '../primitives/words';
import { refusalOfSetup } from '../sharing/checking';
import {
  Code,
  codeOf,
  dailyCode,
  findModeSetup,
  isFromPack,
  isSameGame,
  modeSetups,
  seedDigits,
} from '../sharing/codes';
import { type Replay, REPLAY_EXTENSION } from '../sharing/replay-file';

/** What drives add to a name: " (1)", " - Copy", "-DESKTOP-4F2". The names that we write have no space or capital. */
const COPY_SUFFIX = /(?: |-(?=[^-.]*\p{Lu}))[^.]*(?=\.[^.]+$)/u;

export interface FolderListing {
  readonly replays: readonly string[];
  /** The second copies that a shared drive makes when two machines write one file. */
  readonly conflictCopies: readonly string[];
}

export function listingOf(names: readonly string[]): FolderListing {
  // A Mac leaves "._NAME" beside each file on a drive of another system.
  const replays = new Set(names.filter((name) => name.endsWith(REPLAY_EXTENSION) && !name.startsWith('.')));
  const conflictCopies = [...replays].filter(
    (name) =>
      /conflicted copy|sync-conflict/i.test(name) ||
      (COPY_SUFFIX.test(name) && replays.has(name.replace(COPY_SUFFIX, ''))),
  );
  for (const name of conflictCopies) replays.delete(name);
  return { replays: [...replays], conflictCopies };
}

export function refusalOfConflictCopy(): string {
  return t('{file} is a conflicted copy. Delete it, or replace the original with it.');
}

/**
 * Picks each player's dailies of the latest day that they posted, or else any one file of theirs. These have
 * their current name, so every week can be labeled alike without reading all the others.
 */
export function latestFiles(replays: readonly string[]): string[] {
  const latest = new Map<string, { day: string; names: string[] }>();
  for (const name of replays) {
    const mark = /^[^.]*(-\w+\.)/.exec(name)?.[1];
    if (mark === undefined) continue;
    const day = dayInName(name) ?? '';
    const known = latest.get(mark);
    if (!known || day > known.day) latest.set(mark, { day, names: [name] });
    else if (day === known.day) known.names.push(name);
  }
  return [...latest.values()].flatMap(({ day, names }) => (day ? names : names.sort().slice(-1))).sort();
}

// What a file of the team's folder says, and what it is called.

/** The default team folder, relative to a workspace folder. */
export const TEAM_FOLDER = '.break-arcade/team';

/** A replay without its moves. It contains no translated text, so it is the same in every language. */
export const TeamEntry = v.object({
  /** The id of its replay. */
  id: v.string(),
  /** Set if it has no file: it was pasted from a chat, or is the player's own. */
  source: v.optional(v.picklist(['pasted', 'own'])),
  player: v.string(),
  playerId: v.optional(v.string()),
  aliases: v.optional(v.array(v.string())),
  namedAt: v.optional(Timestamp),
  /** The replay's checksum, which is the same in every copy of a run's file. */
  run: v.string(),
  /** How well the file's name matches its player: 2 by id, 1 by name alone, else 0. A renamed copy scores lower. */
  fileNameMatch: Count,
  code: Code,
  /** The id of its mode or, for a part of a pack, what its code calls that version of it. */
  table: v.string(),
  /** The name of that part. */
  part: v.optional(v.string()),
  day: v.optional(Day),
  hasKnownSeed: v.boolean(),
  result: Result,
  ranking: Ranking,
  at: Timestamp,
});
export type TeamEntry = v.InferOutput<typeof TeamEntry>;

/**
 * The `claim` of a file named for its player's id. The name may differ, as a file is not renamed when its player
 * is.
 */
export const ID_MATCHES = 2;

/** A teammate's clock may be this far ahead. */
const CLOCK_ERROR_MS = 15 * 60_000;

export function isFromTheFuture({ at, day }: Pick<TeamEntry, 'at' | 'day'>, now: number): boolean {
  return Math.max(at, day === undefined ? at : earliestStartOf(day)) > now + CLOCK_ERROR_MS;
}

/** Identifies a file's player by id or, if the file has none, by name. */
export function playerKeyOf({ player, playerId }: Pick<Replay, 'player' | 'playerId'>): string {
  return playerId ?? `~${nameKey(player)}`;
}

/** Stands in for the id of a player who is known only from a chat. */
export function keyOfMark(mark: string): string {
  return `~#${mark}`;
}

/** Reduces a name to characters that are safe in any path. */
function slugOf(player: string): string {
  const words = player
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  return (words ?? ['player']).join('-').slice(0, 30);
}

/** The part of a file's name that says whose it is. */
export function playerTagOf(playerKey: string): string {
  return `-${fingerprint(playerKey)}.`;
}

/** How the name of a file for this table ends, whoever posts it. */
export function teamFileEnding({ code, day, table, hasKnownSeed }: TeamEntry): string {
  const seedPart = `${code.mode ?? ''}.${seedDigits(code.seed)}`;
  return `${code.game}.${day ?? (hasKnownSeed ? seedPart : table)}${REPLAY_EXTENSION}`;
}

/** One file for a player and a table, so that git never has to merge. */
export function teamFileName(entry: TeamEntry): string {
  return slugOf(entry.player) + playerTagOf(playerKeyOf(entry)) + teamFileEnding(entry);
}

/** The day that a file is named for. It tells which files are this week's before any is read. */
export function dayInName(name: string): string | undefined {
  const day = /\.(\d{4}-\d\d-\d\d)\b/.exec(name)?.[1];
  return day !== undefined && Date.parse(day) >= 0 ? day : undefined;
}

function refusalOfDay(replay: Replay, builtIn: readonly LibraryPack[]): string | undefined {
  const { day, player } = replay;
  if (day === undefined) return undefined;
  const { descriptor } = gameCalled(replay.game);
  const matchesSeason = (season: Season): boolean =>
    hasDaily(replay.game, day) && isSameGame(descriptor, dailyCode(descriptor, day, season), replay, builtIn);
  if (matchesSeason(seasonOn(day))) return undefined;
  return SEASONS.some((season) => season.from <= day && matchesSeason(season))
    ? t('{file} is from a version too old to generate the daily for {day}. {player} needs to update.', {
        day,
        player,
      })
    : t('{file} isn’t the daily challenge for {day}.', { day });
}

function claimOf(
  id: string,
  name: string,
  replay: Replay,
  builtIn: readonly LibraryPack[],
): TeamEntry | Refused {
  const refusal = refusalOfSetup(replay) ?? refusalOfDay(replay, builtIn);
  if (refusal !== undefined) return { refusal };
  const { player, playerId, aliases, namedAt, game, mode, seed, day, result, at, setup, checksum } = replay;
  if (!result) return { refusal: t('{file} has no result to rank.') };
  if ((dayInName(name) ?? day) !== day)
    return { refusal: t('{file} isn’t the daily for the date in its name.') };
  const { descriptor } = gameCalled(game);
  const code = codeOf(descriptor, replay, builtIn);
  const played = isFromPack(code) ? undefined : findModeSetup(setup, modeSetups(descriptor, builtIn));
  return {
    id,
    player,
    playerId,
    aliases,
    namedAt,
    run: checksum,
    fileNameMatch: name.includes(playerTagOf(playerKeyOf(replay)))
      ? ID_MATCHES
      : Number(name.startsWith(`${slugOf(player)}-`)),
    code,
    table: played?.mode.id ?? code.mode ?? '',
    part: played ? undefined : oneLine(descriptor.titleOf(setup), 80),
    day,
    // A challenge or a second go at a daily: the player could have learned its pieces beforehand.
    hasKnownSeed: day === undefined && mode.endsWith(`#${seedDigits(seed)}`),
    result,
    ranking: descriptor.rankingOf(setup),
    at,
  };
}

/** Reads what a replay claims, without verifying its moves. `name` is its file's name. */
export function teamEntryOf(
  id: string,
  name: string,
  replay: Replay,
  builtIn: readonly LibraryPack[],
): TeamEntry | Refused {
  try {
    return claimOf(id, name, replay, builtIn);
  } catch {
    // A file may hold anything, such as a setup that is nested too deeply to compare.
    return { refusal: t('{file} has an invalid game setup.') };
  }
}
