import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { legacyHookDecode as decode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { createArcade } from '../src/arcade/arcade';
import type { TeamFolder } from '../src/arcade/platform/team-folder';
import { checkInSlices } from '../src/arcade/storage/replay-check';
import { withFileName, type Refused } from '../src/contract/format';
import { formatResult } from '../src/contract/result';
import { Day } from '../src/contract/schemas';
import { gameCalled } from '../src/games/catalog';
import { dayOf, mondayOf } from '../src/primitives/dates';
import { oneLine } from '../src/primitives/text';
import { readJsonFile, refusalOfSize, unreadable } from '../src/sharing/json-file';
import { MAX_PASTE_LENGTH } from '../src/sharing/pasted-text';
import { type Replay, REPLAY_FILE } from '../src/sharing/replay-file';
import { TEAM_FOLDER, teamEntryOf } from '../src/team/entry';
import { describePaste, standingsBlock } from '../src/team/words';
import { BUILT_IN } from './bots/built-in';
import { nodePlatform } from './platform';
import { runScript } from './project';

const USAGE = `Usage:
  npm run -s replays -- check FILE...             Replay each file and print its result; exit with 1 if one does not hold
  npm run -s replays -- standings FOLDER [DATE]   Print the standings of this week, or of the week of a date such as 2027-01-04
  npm run -s replays -- standings CHAT [DATE]     The same, from a text file of a chat with shared results`;

// npm runs scripts in the project's root, and says in INIT_CWD where it was called.
const HERE = process.env.INIT_CWD ?? '.';

function read(file: string): { value: Replay } | Refused {
  try {
    const stat = fs.statSync(file);
    const refusal = stat.isFile() ? refusalOfSize(REPLAY_FILE, stat.size) : '{file} isn’t a regular file.';
    return refusal === undefined ? readJsonFile(REPLAY_FILE, fs.readFileSync(file)) : { refusal };
  } catch (error) {
    return unreadable(error);
  }
}

async function check(file: string): Promise<{ words: string } | Refused> {
  const reading = read(path.resolve(HERE, file));
  if ('refusal' in reading) return reading;
  const { value: replay } = reading;
  const verdict = await checkInSlices(replay);
  if ('refusal' in verdict) return verdict;
  const entry = replay.result && teamEntryOf(file, '', replay, BUILT_IN);
  if (entry && 'refusal' in entry) return entry;
  const { descriptor } = gameCalled(replay.game);
  const result = entry ? formatResult(entry.result, entry.ranking) : verdict.outcome.headline;
  return {
    words: `${replay.player || 'No name'}, ${descriptor.title}, ${oneLine(descriptor.titleOf(replay.setup), 80)}: ${result}`,
  };
}

async function checkAll(files: readonly string[]): Promise<void> {
  for (const file of files) {
    const found = await check(file);
    if ('words' in found) console.log(`${file}: ${found.words}`);
    else {
      console.error(withFileName(found.refusal, file));
      process.exitCode = 1;
    }
  }
}

/** A folder on disk, which is only read. */
function folderOnDisk(folder: string): TeamFolder {
  const fileOf = (name: string): string => path.join(folder, name);
  return {
    id: folder,
    label: folder,
    isInRepository: false,
    list: () => fs.promises.readdir(folder),
    idOf: (name) => pathToFileURL(fileOf(name)).href,
    stampOf: () => Promise.resolve('read once'),
    read: (name) => Promise.resolve(read(fileOf(name))),
    has: (name) => Promise.resolve(fs.existsSync(fileOf(name))),
    write: () => Promise.reject(new Error('The command line posts nothing.')),
  };
}

/** Nothing, if the path is a folder's or is missing. */
function chatIn(file: string): string | undefined {
  const stat = fs.statSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile()) return undefined;
  // No character takes more than four bytes.
  if (stat.size > 4 * MAX_PASTE_LENGTH)
    throw new Error(`${file} has more than ${MAX_PASTE_LENGTH} characters.`);
  return decode(fs.readFileSync(file));
}

async function printStandings(place: string, day: string): Promise<void> {
  const chat = chatIn(place);
  const ofClone = path.join(place, TEAM_FOLDER);
  const folders =
    chat === undefined ? [place, ...(fs.existsSync(ofClone) ? [ofClone] : [])].map(folderOnDisk) : [];
  const { team, dispose } = createArcade({
    ...nodePlatform(),
    team: {
      folders: {
        chosen: () => Promise.resolve(folders),
        inWorkspace: () => [],
        pick: () => Promise.resolve(undefined),
      },
      askName: () => Promise.resolve(''),
    },
  });
  if (chat !== undefined) {
    const report = await team.chat.paste(chat);
    for (const { quote, refusal } of report.refusals) console.error(quote ? `${quote}: ${refusal}` : refusal);
    if (report.refused > 0 || report.added === 0) console.error(describePaste(report));
    if (report.added === 0) process.exitCode = 1;
  }
  team.league.setInterest('this week');
  await team.league.loadWeek(day);
  await team.league.verified();
  dispose();

  const { trouble, refusals = [] } = team.league.status ?? {};
  if (trouble !== undefined) throw new Error(trouble);
  for (const refusal of refusals) console.error(refusal);
  const standings = team.league.results?.standings[mondayOf(day)] ?? [];
  console.log(standingsBlock(standings, day, Infinity));
  if (standings.length === 0) console.log('Nobody has posted a daily that earns points.');
}

runScript(async () => {
  const [command, ...given] = process.argv.slice(2);
  const [folder, day = dayOf(new Date())] = given;
  if (command === 'check' && given.length > 0) return checkAll(given);
  if (command === 'standings' && folder !== undefined && v.is(Day, day))
    return printStandings(path.resolve(HERE, folder), day);
  console.error(USAGE);
  process.exitCode = command === '--help' || command === '-h' ? 0 : 2;
});
