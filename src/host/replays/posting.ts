import { compareResults, formatResult } from '../../contract/result';
import { gameCalled } from '../../games/catalogue';
import type { Records } from '../../records/records';
import type { ModeSetup } from '../../sharing/codes';
import { type Replay, REPLAY_FILE, replayText } from '../../sharing/replay-file';
import { TEAM_FOLDER, teamFileEnding, teamFileName } from '../../sharing/team';
import { namesIn, readJson } from '../files';
import type { ForeignFolder } from '../foreign-folder';
import { readReplay } from './proving';

/** A file may be from before ids, or from a machine that had yet to sync its id. Its run's record then tells. */
function isOwn({ player, runs }: Records, { playerId, game, at }: Replay): boolean {
  return (
    (playerId !== undefined && playerId === player.id) ||
    runs.some((run) => run.game === game && run.at === at)
  );
}

/** The player's file for this table, which keeps its name when they change theirs. */
async function ownFile(folder: ForeignFolder, ending: string, records: Records): Promise<string | undefined> {
  const names = await namesIn(folder.uriOf(TEAM_FOLDER));
  for (const name of names.filter((name) => name.endsWith(ending))) {
    const reading = await readJson(REPLAY_FILE, folder.uriOf(`${TEAM_FOLDER}/${name}`));
    if ('value' in reading && isOwn(records, reading.value)) return name;
  }
  return undefined;
}

/** Resolves to why it was not written, if it was not. A better result stays, and so does what cannot be read. */
export async function post(
  folder: ForeignFolder,
  replay: Replay,
  played: ModeSetup,
  records: Records,
): Promise<string | undefined> {
  const name =
    (await ownFile(folder, teamFileEnding(replay, played), records)) ?? teamFileName(replay, played);
  const path = `${TEAM_FOLDER}/${name}`;
  if (await folder.has(path)) {
    const earlier = await readReplay(folder.uriOf(path));
    if ('refusal' in earlier)
      return `Nothing was posted, because ${name} is in the way. It ${earlier.refusal}`;
    if (!isOwn(records, earlier.replay))
      return `Nothing was posted, because ${name} holds someone else’s run.`;
    const { result = {}, checksum, player } = earlier.replay;
    const ranking = gameCalled(replay.game).descriptor.rankingOf(replay.setup);
    const isRenamed = checksum === replay.checksum && player !== replay.player;
    if (!isRenamed && compareResults(ranking, result, replay.result ?? {}) <= 0)
      return `Your ${formatResult(result, ranking)} is posted already, and stays.`;
  }
  await folder.replace(path, replayText(replay));
  return undefined;
}
