// A replay's id is that of the player's own run, or else the URI of a file.
import { withFileName } from '../../contract/format';
import { playerOf } from '../../menus/listing';
import { dayOf, formatDay } from '../../primitives/dates';
import { t } from '../../primitives/words';
import type { Watching } from '../../protocol/to-host';
import { findRun } from '../../records/records';
import type { FileReading } from '../../sharing/json-file';
import { type Replay, REPLAY_EXTENSION, replayText } from '../../sharing/replay-file';
import { lockedUntil } from '../../team/fair-play';
import { checkInSlices } from '../storage/replay-check';
import type { Deps } from './deps';

/** A replay that ends as it says, with the curve of its progress, or a sentence that says why it cannot be watched. */
export async function watchReplay(deps: Deps, id: string, today: string): Promise<Watching> {
  const { records, scorer, team } = deps;
  // A run that has just ended may be asked for at once.
  await scorer.scoreEnded();
  await records.refresh();
  const found = await verifiedReplay(deps, id);
  if ('refusal' in found || findRun(records.current, id)) return found;

  const { game, player } = found.replay;
  const day = lockedUntil(found.replay, records.scores.dailies[game], today);
  if (day === undefined)
    return { ...found, replay: { ...found.replay, player: team.league.labelOn(id) ?? player } };
  const date = formatDay(day, { dateStyle: 'long' });
  const refusal = t('This is the daily challenge for {date}. Finish your own attempt to unlock it.', {
    date,
  });
  return { refusal, ...(day === today && { daily: game }) };
}

export async function saveReplay(deps: Deps, id: string): Promise<void> {
  const found = await verifiedReplay(deps, id);
  if ('refusal' in found) throw new Error(found.refusal);
  const { replay } = found;
  const name = `${replay.game}-${dayOf(new Date(replay.at))}${REPLAY_EXTENSION}`;
  await deps.platform.replayFiles?.save(name, replayText(replay));
}

async function verifiedReplay(deps: Deps, id: string): Promise<Watching> {
  const file = await (id.includes(':/') ? deps.platform.replayFiles?.read(id) : ownReplay(deps, id));
  if (!file) return { refusal: t('No replay of this run was found on this machine.') };
  const { name, reading } = file;
  if ('refusal' in reading) return { refusal: withFileName(reading.refusal, name) };
  const verdict = await checkInSlices(reading.value);
  return 'refusal' in verdict
    ? { refusal: withFileName(verdict.refusal, name) }
    : { replay: reading.value, curve: verdict.curve };
}

/** A run that ended before the player had a name takes the one that they have now. */
async function ownReplay(
  { records, replays, settings }: Deps,
  id: string,
): Promise<{ name: string; reading: FileReading<Replay> } | undefined> {
  const replay = await replays.read(id);
  if (!replay) return undefined;
  const player = replay.player || playerOf({ scores: records.current, settings: settings.all }).name;
  return { name: t('This run'), reading: { value: { ...replay, player } } };
}
