import type { Descriptor } from '../contract/descriptor';
import type { LibraryPack } from '../contract/library';
import { hashOf } from '../primitives/text';
import type { Attempt } from '../records/daily';
import { formatResult } from '../records/words';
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
  const { title, setup } = descriptor.challenge(
    seed,
    packs.filter(({ source }) => source === 'built-in'),
  );
  const code = seedCode(game, seed);
  return seed === dailySeed(game, today)
    ? { game, mode: code, title: `Daily ${today}: ${title}`, setup, challenge: { seed, day: today } }
    : { game, mode: code, title: `Seed ${code}: ${title}`, setup, challenge: { seed } };
}

export function attemptSummary({ result, headline }: Pick<Attempt, 'result' | 'headline'>): string {
  return result ? formatResult(result) : headline;
}

export function shareLine({ id, title }: Descriptor, attempt: Attempt, streak: number): string {
  const run = streak > 1 ? `, ${streak} days in a row` : '';
  const code = seedCode(id, dailySeed(id, attempt.day));
  return `Break Arcade, ${title} daily ${attempt.day}: ${attemptSummary(attempt)}${run}. Seed ${code}`;
}
