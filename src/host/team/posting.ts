import { compareResults, formatResult } from '../../contract/result';
import { sentences, t } from '../../primitives/words';
import type { Records } from '../../records/records';
import { ofFile } from '../../sharing/json-file';
import { type Replay, replayText } from '../../sharing/replay-file';
import { type TeamEntry, teamFileEnding, teamFileName } from '../../team/entry';
import { checkInSlices } from '../replays/slices';
import type { Shelf } from './shelf';

/** A file may be from before ids, or from a machine that had yet to sync its id. Its run's record then tells. */
function isOwn({ player, runs }: Records, { playerId, game, at }: Replay): boolean {
  return (
    (playerId !== undefined && playerId === player.id) ||
    runs.some((run) => run.game === game && run.at === at)
  );
}

/** The player's file for this table, which keeps its name when they change theirs. */
async function ownFile(shelf: Shelf, entry: TeamEntry, records: Records): Promise<string | undefined> {
  const ending = `.${teamFileEnding(entry)}`;
  for (const name of (await shelf.list()).filter((name) => name.endsWith(ending)).sort()) {
    const reading = await shelf.read(name);
    if ('value' in reading && isOwn(records, reading.value)) return name;
  }
  return undefined;
}

/** Throws if the file is anything but the player's own sound replay. */
async function ownReplay(shelf: Shelf, name: string, records: Records): Promise<Replay> {
  const reading = await shelf.read(name);
  const { refusal } = {
    refusal: undefined,
    ...('value' in reading ? await checkInSlices(reading.value) : reading),
  };
  if (refusal !== undefined || !('value' in reading))
    throw new Error(
      sentences(t('Nothing was posted, because a file is in the way.'), ofFile(refusal ?? '', name)),
    );
  if (!isOwn(records, reading.value))
    throw new Error(t('Nothing was posted, because {file} holds someone else’s run.', { file: name }));
  return reading.value;
}

/**
 * Resolves to a sentence that says what was done, and throws one if it could not be. A better result stays,
 * and so does a day's first attempt.
 */
export async function post(
  shelf: Shelf,
  replay: Replay,
  entry: TeamEntry,
  records: Records,
): Promise<string> {
  // This finds a link on the way before anything is read through it.
  await shelf.has(teamFileName(entry));
  const name = (await ownFile(shelf, entry, records)) ?? teamFileName(entry);
  if (await shelf.has(name)) {
    const { result = {}, checksum, player } = await ownReplay(shelf, name, records);
    const isRenamed = checksum === replay.checksum && player !== replay.player;
    if (!isRenamed && (entry.day !== undefined || compareResults(entry.ranking, result, entry.result) <= 0))
      return t('Your {result} is posted already, and stays.', {
        result: formatResult(result, entry.ranking),
      });
  }
  await shelf.write(name, replayText(replay));
  return shelf.isInRepository
    ? t('Written to {folder}. Commit it for your team to see.', { folder: shelf.label })
    : t('Written to {folder}.', { folder: shelf.label });
}
