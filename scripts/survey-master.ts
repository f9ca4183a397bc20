// Plays Master against its first revision until this many games are decided. A hundred take about a quarter of an hour.
//
//     npx tsx scripts/survey-master.ts [games]

import { MASTER } from '../src/games/blocks/model/setup';
import { playMatch } from './bots/matches';

const games = Number(process.argv[2] ?? 100);
let wins = 0;
// Tuning uses seeds from a million up. The two take turns in the player's seat.
for (let seed = 0, decided = 0; decided < games; seed++) {
  const isPlayer = seed % 2 === 0;
  const { phase } = playMatch(MASTER, MASTER, seed, isPlayer ? [2, 1] : [1, 2]);
  if (phase.name !== 'over') continue;
  decided++;
  if ((phase.ending === 'goal') === isPlayer) wins++;
  console.log(`Master has won ${wins} of ${decided}.`);
}
