import * as v from 'valibot';
import { compareResults, Ranking, Result } from '../contract/result';
import { Count, Day, Moment } from '../contract/schemas';
import { gameCalled } from '../games/catalogue';
import { nameKey } from '../packs/names';
import { ascending, groupBy } from '../primitives/lists';
import { fingerprint } from '../primitives/text';
import { Code, type ModeSetup } from './codes';
import { type Replay, REPLAY_EXTENSION } from './replay-file';
import { firstOfEach } from '../contract/merging';

/** Within a workspace folder. */
export const TEAM_FOLDER = '.break-arcade/team';
export const MOST_TEAM_FILES = 1000;

/** A replay of the team's folder that has been checked. */
export const TeamEntry = v.object({
  /** The id of its replay. */
  id: v.string(),
  player: v.string(),
  code: Code,
  /** What its table is called. */
  table: v.string(),
  day: v.optional(Day),
  result: Result,
  ranking: Ranking,
  at: Moment,
});
export type TeamEntry = v.InferOutput<typeof TeamEntry>;

export const Team = v.object({
  entries: v.array(TeamEntry),
  /** Each a sentence that names a file, and says why it is left out. */
  refusals: v.array(v.string()),
  /** How many files are still to be checked. */
  unchecked: Count,
  hasFolder: v.boolean(),
});
export type Team = v.InferOutput<typeof Team>;

/** One file for a player and a mode or day, so that git never has to merge. Nothing of a name survives that a path could mind. */
export function teamFileName({ player, game, day }: Replay, played: ModeSetup): string {
  const plain = player
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g) ?? ['player'];
  return `${plain.join('-').slice(0, 30)}-${fingerprint(nameKey(player))}.${game}.${day ?? (played.pack ? played.name : played.mode.id)}${REPLAY_EXTENSION}`;
}

export function teamEntryOf(
  id: string,
  replay: Replay,
  played: ModeSetup,
): TeamEntry | { readonly refusal: string } {
  const { player, game, seed, day, result, at, setup } = replay;
  if (!result) return { refusal: 'has no result to rank.' };
  const title =
    played.pack && played.pack.source !== 'built-in'
      ? `${played.mode.title} (${played.pack.name})`
      : played.mode.title;
  return {
    id,
    player,
    code: { game, mode: played.name, seed },
    table: day ? `Daily ${day}` : title,
    day,
    result,
    ranking: gameCalled(game).descriptor.rankingOf(setup),
    at,
  };
}

/** A game's tables, the modes first and then the latest days, each with every player's best. */
export function teamTables(
  entries: readonly TeamEntry[],
  game: string,
): [title: string, entries: TeamEntry[]][] {
  const ordered = entries
    .filter(({ code }) => code.game === game)
    .sort(
      (first, second) =>
        ascending(second.day ?? '~', first.day ?? '~') || ascending(first.table, second.table),
    );
  return [...groupBy(ordered, ({ table }) => table)].map(([title, all]) => [
    title,
    firstOfEach(
      all,
      ({ player }) => nameKey(player),
      (first, second) => compareResults(first.ranking, first.result, second.result) || first.at - second.at,
    ),
  ]);
}
