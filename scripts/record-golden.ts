// Adds a golden run for each mode that has none under today's rules. It never changes one that is there.

import fs from 'node:fs';
import path from 'node:path';
import { revisionForNewRun } from '../src/contract/game';
import { CATALOG, gameCalled } from '../src/games/catalog';
import { modeSetups } from '../src/sharing/codes';
import { recordingIn, type Replay } from '../src/sharing/replay-file';
import { BUILT_IN } from './bots/built-in';
import { playBack } from './bots/course';
import { goldenReplay } from './bots/golden';
import { ROOT } from './project';

const FILE = path.join(ROOT, 'test', 'fixtures', 'golden', 'every-mode.json');

const golden = JSON.parse(fs.readFileSync(FILE, 'utf8')) as { replay: Replay; course: number }[];
for (const descriptor of CATALOG) {
  for (const { mode, setup } of modeSetups(descriptor, BUILT_IN)) {
    const revision = revisionForNewRun(gameCalled(descriptor.id).rules, setup);
    const isOfIt = ({ replay }: (typeof golden)[number]): boolean =>
      replay.game === descriptor.id && replay.mode === mode.id && replay.rulesVersion === revision;
    if (golden.some(isOfIt)) continue;
    const replay = goldenReplay(descriptor.id, mode.id, setup);
    golden.push({ replay, course: playBack(recordingIn(replay)).course });
    console.log(`${descriptor.title}, ${mode.title}: ${JSON.stringify(replay.result ?? 'no result')}`);
  }
}
fs.writeFileSync(FILE, `[\n${golden.map((run) => JSON.stringify(run)).join(',\n')}\n]\n`);
