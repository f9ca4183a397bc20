import * as v from 'valibot';
import { compareResults, Ranking, Result } from '../contract/result';
import { Count, Day, Moment } from '../contract/schemas';
import { gameCalled } from '../games/catalogue';
import { nameKey } from '../packs/names';
import { ascending, groupBy, itemAt } from '../primitives/lists';
import { fingerprint } from '../primitives/text';
import { Code, type ModeSetup, seedCode, seedDigits } from './codes';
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
  playerId: v.optional(v.string()),
  /** The same in every copy of a run's file. */
  run: v.string(),
  code: Code,
  /** What its table is called. */
  table: v.string(),
  day: v.optional(Day),
  isOfKnownDeal: v.boolean(),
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

/** A challenge or a second go at a daily: the player could have learnt its pieces beforehand. */
function isOfKnownDeal({ mode, seed, day }: Replay): boolean {
  return day === undefined && mode.endsWith(`#${seedDigits(seed)}`);
}

/** How the name of a file for this table ends, whoever posts it. */
export function teamFileEnding(replay: Replay, played: ModeSetup): string {
  const mode = played.pack ? played.name : played.mode.id;
  const table = replay.day ?? (isOfKnownDeal(replay) ? `${played.name}.${seedDigits(replay.seed)}` : mode);
  return `.${replay.game}.${table}${REPLAY_EXTENSION}`;
}

/** One file for a player and a table, so that git never has to merge. Nothing of a name survives that a path could mind. */
export function teamFileName(replay: Replay, played: ModeSetup): string {
  const plain = replay.player
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g) ?? ['player'];
  return `${plain.join('-').slice(0, 30)}-${fingerprint(whoseIs(replay))}${teamFileEnding(replay, played)}`;
}

/** A file that names no id goes by its player's name. */
function whoseIs({ player, playerId }: Pick<Replay, 'player' | 'playerId'>): string {
  return playerId ?? `~${nameKey(player)}`;
}

export function teamEntryOf(
  id: string,
  replay: Replay,
  played: ModeSetup,
): TeamEntry | { readonly refusal: string } {
  const { player, playerId, game, seed, day, result, at, setup, checksum } = replay;
  if (!result) return { refusal: 'has no result to rank.' };
  const title =
    played.pack && played.pack.source !== 'built-in'
      ? `${played.mode.title} (${played.pack.name})`
      : played.mode.title;
  return {
    id,
    player,
    playerId,
    run: `${checksum} ${at}`,
    code: { game, mode: played.name, seed },
    table: day ? `Daily ${day}` : isOfKnownDeal(replay) ? `${title}, seed ${seedDigits(seed)}` : title,
    day,
    isOfKnownDeal: isOfKnownDeal(replay),
    result,
    ranking: gameCalled(game).descriptor.rankingOf(setup),
    at,
  };
}

function bestFirst(first: TeamEntry, second: TeamEntry): number {
  return compareResults(first.ranking, first.result, second.result) || first.at - second.at;
}

/** A game's tables, each with every player's best: the modes, then the latest days, then the seeds. */
export function teamTables(
  entries: readonly TeamEntry[],
  game: string,
): [title: string, entries: TeamEntry[]][] {
  const runs = firstOfEach(
    entries.filter(({ code }) => code.game === game),
    ({ run }) => run,
    (first, second) => ascending(whoseIs(first), whoseIs(second)),
  ).sort(
    (first, second) =>
      Number(first.isOfKnownDeal) - Number(second.isOfKnownDeal) ||
      ascending(second.day ?? '~', first.day ?? '~') ||
      ascending(first.table, second.table),
  );
  const byDeal = groupBy(runs, ({ code }) => seedCode(code));
  const namesakes = groupBy(
    firstOfEach(
      entries.filter(({ playerId }) => playerId !== undefined),
      (entry) => `${whoseIs(entry)} ${nameKey(entry.player)}`,
      (first, second) => ascending(whoseIs(first), whoseIs(second)),
    ),
    ({ player }) => nameKey(player),
  );

  /** The second player to go by a name is "Sam (2)". One with no id comes last, and only where another is in sight. */
  function toldApart(entry: TeamEntry, _: number, rows: readonly TeamEntry[]): TeamEntry {
    const others = namesakes.get(nameKey(entry.player)) ?? [];
    const isMixedUp = (): boolean =>
      rows.some((row) => row !== entry && nameKey(row.player) === nameKey(entry.player));
    const before =
      entry.playerId === undefined
        ? Number(isMixedUp()) * others.length
        : others.findIndex(({ playerId }) => playerId === entry.playerId);
    return before > 0 ? { ...entry, player: `${entry.player} (${before + 1})` } : entry;
  }

  return [...groupBy(runs, ({ table }) => table)].map(([title, ofTable]) => {
    const { code, isOfKnownDeal } = itemAt(ofTable, 0);
    // A seed's table also has the run that set the challenge.
    const rivals = isOfKnownDeal ? (byDeal.get(seedCode(code)) ?? []) : ofTable;
    return [title, firstOfEach(rivals, whoseIs, bestFirst).map(toldApart)];
  });
}
