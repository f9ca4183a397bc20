import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { type LibraryPack, packNameIn } from '../src/contract/library';
import { formatResult } from '../src/contract/result';
import { gameCalled } from '../src/games/catalogue';
import { BUILT_IN_PACKS, PART_KINDS } from '../src/games/catalogue-parts';
import { checkInSlices } from '../src/host/replays/slices';
import { decodePack } from '../src/packs/encoding';
import { PACK_EXTENSION } from '../src/packs/pack';
import { readDecoded } from '../src/packs/read';
import { messageOf } from '../src/primitives/text';
import { readJsonFile, refusalOfSize } from '../src/sharing/json-file';
import { partsIn } from '../src/library/seen-parts';
import { modeSetups } from '../src/sharing/codes';
import { modeOfReplay } from '../src/sharing/checking';
import { REPLAY_FILE } from '../src/sharing/replay-file';
import { ROOT, runScript } from './project';
const USAGE = `Usage:
  npm run -s replays -- check FILE...   Replay each file and print its result; exit with 1 if one does not hold

Packs are taken from the built-in ones, and from the *.arcade.xml files that git knows in the present folder.`;

// npm runs scripts in the project's root, and says in INIT_CWD where it was called.
const HERE = process.env.INIT_CWD ?? '.';

function packsHere(): LibraryPack[] {
  const listed = spawnSync('git', ['ls-files', '-z', '-co', '--exclude-standard', `*${PACK_EXTENSION}`], {
    cwd: HERE,
    encoding: 'utf8',
  });
  const own =
    listed.status === 0
      ? listed.stdout
          .split('\0')
          .map((file) => path.resolve(HERE, file))
          .filter((file) => file.endsWith(PACK_EXTENSION) && fs.existsSync(file))
      : [];
  const builtIn = BUILT_IN_PACKS.map((name) => path.join(ROOT, 'media', 'packs', name + PACK_EXTENSION));
  return [...builtIn, ...own].map((file, index) => {
    const location = {
      id: String(index),
      address: file,
      name: packNameIn(path.basename(file)),
      source: index < builtIn.length ? 'built-in' : 'file',
    } as const;
    const parts = partsIn(readDecoded(decodePack(fs.readFileSync(file)), PART_KINDS).pack, location);
    return {
      ...location,
      errors: 0,
      playables: parts.map((part) => ({ ...part, id: `${location.id}/${part.name}` })),
    };
  });
}

/** What it played, or the rest of a sentence that says why it does not hold. */
async function check(
  file: string,
  packs: readonly LibraryPack[],
): Promise<{ words: string } | { refusal: string }> {
  const tooLarge = refusalOfSize(REPLAY_FILE, fs.statSync(file).size);
  const reading =
    tooLarge === undefined ? readJsonFile(REPLAY_FILE, fs.readFileSync(file)) : { refusal: tooLarge };
  if ('refusal' in reading) return reading;
  const replay = reading.value;
  const verdict = await checkInSlices(replay);
  if ('refusal' in verdict) return verdict;
  const { descriptor } = gameCalled(replay.game);
  const played = modeOfReplay(replay, modeSetups(descriptor, packs), packs);
  if ('refusal' in played) return played;
  const result = replay.result
    ? formatResult(replay.result, descriptor.rankingOf(replay.setup))
    : verdict.outcome.headline;
  return { words: `${replay.player || 'No name'}, ${descriptor.title}, ${played.mode.title}: ${result}` };
}

runScript(async () => {
  const [command, ...files] = process.argv.slice(2);
  if (command !== 'check' || files.length === 0) {
    console.error(USAGE);
    process.exitCode = command === '--help' || command === '-h' ? 0 : 2;
    return;
  }
  const packs = packsHere();
  for (const file of files) {
    const found = await check(path.resolve(HERE, file), packs).catch((error: unknown) => ({
      refusal: `could not be read (${messageOf(error)}).`,
    }));
    if ('words' in found) console.log(`${file}: ${found.words}`);
    else {
      console.error(`${file} ${found.refusal}`);
      process.exitCode = 1;
    }
  }
});
