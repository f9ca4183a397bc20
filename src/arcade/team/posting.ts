import { withFileName } from '../../contract/format';
import { compareResults, formatResult } from '../../contract/result';
import { itemAt } from '../../primitives/lists';
import { canonicalJson } from '../../primitives/text';
import { sentences, t } from '../../primitives/words';
import { idsOf, MAX_ALIASES, type Player } from '../../records/player';
import type { Records } from '../../records/records';
import type { RunRecord } from '../../records/run-record';
import { type Replay, replayText } from '../../sharing/replay-file';
import {
  latestFiles,
  listingOf,
  playerKeyOf,
  playerTagOf,
  type TeamEntry,
  teamFileEnding,
  teamFileName,
} from '../../team/entry';
import { byLatestName } from '../../team/players';
import type { TeamFile, TeamFolder } from '../platform/team-folder';
import { checkInSlices } from '../storage/replay-check';

type Signed = Pick<Replay, 'player' | 'playerId' | 'aliases'>;

/** A file may be from before ids, or have one that an earlier release forgot. Its run's record then tells. */
export function isOwn({ player, runs }: Records, file: Signed & Pick<Replay, 'at' | 'result'>): boolean {
  const isItsRun = ({ at, name, result }: RunRecord): boolean =>
    at === file.at &&
    (name || player.name) === file.player &&
    canonicalJson(result) === canonicalJson(file.result);
  return idsOf(player).includes(playerKeyOf(file)) || runs.some(isItsRun);
}

/** The file, listing all the other ids of its player. */
function withAliases<File extends Signed>(file: File, player: Player): File {
  const ids = new Set([...idsOf(player), ...(file.aliases ?? [])]);
  const aliases = [...ids]
    .filter((id) => id !== playerKeyOf(file))
    .sort()
    .slice(0, MAX_ALIASES);
  return { ...file, aliases: aliases.length > 0 ? aliases : undefined };
}

function isSignedAlike(one: Signed, other: Signed): boolean {
  return one.player === other.player && String(one.aliases) === String(other.aliases);
}

/** Nothing, if it is no replay. One that is only out of reach for now must not pass for that. */
async function replayIn(teamFolder: TeamFolder, name: string): Promise<Replay | undefined> {
  const reading = await teamFolder.read(name);
  if ('value' in reading) return reading.value;
  if (reading.isTemporary) throw new Error(withFileName(reading.refusal, name));
  return undefined;
}

/** The player's file for this table, which keeps its name when they change theirs. */
async function ownFile(
  teamFolder: TeamFolder,
  names: readonly string[],
  entry: TeamEntry,
  records: Records,
): Promise<string | undefined> {
  const ending = `.${teamFileEnding(entry)}`;
  for (const name of names.filter((name) => name.endsWith(ending)).sort()) {
    const reading = await teamFolder.read(name);
    if ('value' in reading && isOwn(records, reading.value)) return name;
  }
  return undefined;
}

/** Throws if the file is anything but the player's own valid replay. */
async function ownReplay(teamFolder: TeamFolder, name: string, records: Records): Promise<Replay> {
  const reading = await teamFolder.read(name);
  const { refusal } = {
    refusal: undefined,
    ...('value' in reading ? await checkInSlices(reading.value) : reading),
  };
  if (refusal !== undefined || !('value' in reading))
    throw new Error(
      sentences(
        t('Nothing was posted because a conflicting file exists.'),
        withFileName(refusal ?? '', name),
      ),
    );
  if (!isOwn(records, reading.value))
    throw new Error(t('Nothing was posted because {file} contains someone else’s run.', { file: name }));
  return reading.value;
}

/**
 * Resolves to a sentence that says what was done, and throws one if it could not be. A better result stays,
 * and so does a day's first attempt.
 */
export async function post(
  teamFolder: TeamFolder,
  replay: Replay,
  entry: TeamEntry,
  records: Records,
): Promise<string> {
  // This finds a link on the way before anything is read through it.
  await teamFolder.has(teamFileName(entry));
  const { replays: names } = listingOf(await teamFolder.list());
  const name = (await ownFile(teamFolder, names, entry, records)) ?? teamFileName(entry);

  // The team takes the player's name from their latest files, so those are kept up to date too.
  const posted = new Map<string, Replay>();
  const marks = idsOf(records.player).map(playerTagOf);
  for (const latest of latestFiles(names.filter((other) => marks.some((mark) => other.includes(mark))))) {
    const found = await replayIn(teamFolder, latest);
    if (found && isOwn(records, found)) posted.set(latest, found);
  }
  if (await teamFolder.has(name)) posted.set(name, await ownReplay(teamFolder, name, records));
  const named = itemAt([replay, ...posted.values()].sort(byLatestName), 0);

  const namedAt = named.namedAt ?? named.at;

  const { result, at = 0, playerId = replay.playerId } = posted.get(name) ?? {};
  const stays =
    result &&
    (entry.day === undefined ? compareResults(entry.ranking, result, entry.result) <= 0 : at <= entry.at);
  const files = new Map(posted);
  if (!stays) files.set(name, { ...replay, playerId });
  let hasWritten = false;
  for (const [fileName, file] of files) {
    const signed = withAliases({ ...file, player: named.player }, records.player);
    const isCurrent = isSignedAlike(file, signed) && (named.namedAt ?? 0) <= (file.namedAt ?? file.at);
    if (file === posted.get(fileName) && isCurrent) continue;
    await teamFolder.write(
      fileName,
      replayText({ ...signed, namedAt: namedAt === file.at ? undefined : namedAt }),
    );
    hasWritten = true;
  }
  if (stays && !hasWritten)
    return t('Your result ({result}) is already posted and wasn’t replaced.', {
      result: formatResult(result, entry.ranking),
    });
  return teamFolder.isInRepository
    ? t('Saved to {folder}. Commit it to share it with your team.', { folder: teamFolder.label })
    : t('Saved to {folder}.', { folder: teamFolder.label });
}

/** Where the team has the player under several ids, has their latest files say so. Resolves to whether any changed. */
export async function linkIds(ownFiles: readonly TeamFile[], player: Player): Promise<boolean> {
  if (new Set(ownFiles.map(({ entry }) => playerKeyOf(entry))).size < 2) return false;
  const unlinked = ownFiles.filter(({ entry }) => !isSignedAlike(entry, withAliases(entry, player)));
  for (const { teamFolder, name } of unlinked) {
    const replay = await replayIn(teamFolder, name);
    if (replay) await teamFolder.write(name, replayText(withAliases(replay, player)));
  }
  return unlinked.length > 0;
}
