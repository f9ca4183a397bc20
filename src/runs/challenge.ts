import type { Descriptor } from '../contract/descriptor';
import { packsFor, type LibraryPack } from '../contract/library';
import { hashOf } from '../primitives/text';
import type { Plan } from './plan';

const SEED_BASE = 36;
const LARGEST_SEED = 0xffff_ffff;

export function dailySeed(game: string, day: string): number {
  return hashOf(`${game} ${day}`);
}

/** "tetris#1k3x9a": what a player shares, and what Play… takes. */
export function seedCode(game: string, seed: number): string {
  return `${game}#${seed.toString(SEED_BASE)}`;
}

/** Finds a seed code anywhere in a text, so that a whole shared line can be pasted. */
export function findSeed(text: string, games: readonly string[]): { game: string; seed: number } | undefined {
  return [...text.toLowerCase().matchAll(/([a-z-]+)#([0-9a-z]+)/g)]
    .map(([, game = '', digits = '']) => ({ game, seed: parseInt(digits, SEED_BASE) }))
    .find(({ game, seed }) => games.includes(game) && seed <= LARGEST_SEED);
}

/** Today's seed is today's challenge however it was reached, so it cannot be practised first. */
export function challengePlan(
  descriptor: Descriptor,
  seed: number,
  today: string,
  packs: readonly LibraryPack[],
): Plan {
  const game = descriptor.id;
  const setup = descriptor.challenge(
    seed,
    packsFor(
      game,
      packs.filter(({ source }) => source === 'built-in'),
    ),
  );
  const day = seed === dailySeed(game, today) ? today : undefined;
  return { game, mode: seedCode(game, seed), setup, challenge: { seed, day } };
}
