// Tunes Master's weights for wins, and prints them for `search/profiles.ts`. It starts from the weights that are there.
// Each game pits two opposite random changes against each other, and the weights move a little toward the winner (SPSA).
// One run is noisy, so average the last reports of two runs with different seeds.
//
//     npx tsx scripts/tune-master.ts [games] [first seed] [search width]

import { Dice, seeded } from '../src/contract/random';
import type { State } from '../src/games/blocks/model/state';
import { isOver } from '../src/games/blocks/play/side';
import { MASTER_PROFILE, type Profile, type Weights } from '../src/games/blocks/search/profiles';
import { itemAt, mapValues } from '../src/primitives/lists';
import { sum } from '../src/primitives/numbers';
import { duel } from './bots/duel';

/** The benchmark's seeds are below a million, so tuning never sees them. A narrow search plays more games. */
const [GAMES = 5000, FIRST_SEED = 1_000_000, WIDTH = 8] = process.argv.slice(2).map(Number);
const MAX_PIECES = 200;
const LEARNING_RATE = 0.05;
/** Judged by risk alone, Master learns to stay low and never finishes anyone. So a line of attack counts too. */
const WORTH_OF_ATTACK = 0.03;
const GAMES_PER_REPORT = 100;

type Point = Record<string, number>;

/** These weights multiply large counts, so a small change to one goes a long way. */
const SENSITIVE = ['danger', 'digDanger', 'exposure', 'cover', 'bumps', 'cliffs', 'breaks'];

function stepFor(name: string, weight: number): number {
  return 0.2 * Math.abs(weight) + (SENSITIVE.includes(name) ? 2 : 15);
}

function moved(point: Point, change: Point, times: number): Point {
  return mapValues(point, (weight, name) => weight + times * (change[name] ?? 0));
}

function profileAt(point: Point): Profile {
  return { ...MASTER_PROFILE, width: WIDTH, depth: 5, weights: mapValues(point, Math.round) as Weights };
}

/**
 * How near a side is to losing, where a loss counts 1. A game ends only once, but comes close many times, so counting
 * close calls tells two players apart in far fewer games.
 */
function riskOf(state: State): number {
  return isOver(state) ? 1 : Math.exp((state.well.rows.length - 18) / 3) / 30;
}

function attackOf({ tally }: State): number {
  return tally.sent + (tally.canceled ?? 0);
}

let point: Point = MASTER_PROFILE.weights;
for (let game = 1; game <= GAMES; game++) {
  const seed = FIRST_SEED + game;
  const dice = new Dice(seeded(seed, 9));
  const change = mapValues(point, (weight, name) => dice.pick([-1, 1]) * stepFor(name, weight));
  const pieces = [
    ...duel(profileAt(moved(point, change, 1)), profileAt(moved(point, change, -1)), seed, MAX_PIECES),
  ];
  const [ours, theirs] = itemAt(pieces, pieces.length - 1);
  const forRisk = sum(pieces.map(([first, second]) => riskOf(second) - riskOf(first)));
  const forAttack = WORTH_OF_ATTACK * (attackOf(ours) - attackOf(theirs));
  point = moved(point, change, LEARNING_RATE * Math.tanh(forRisk + forAttack));
  if (game % GAMES_PER_REPORT === 0) console.log(game, JSON.stringify(profileAt(point).weights));
}
