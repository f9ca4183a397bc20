// A run keeps what its seed dealt in its setup, so that its saves and its replay do not depend on the generator.

import { atRevision, revisionForNewRun, type Game, withoutDeal } from '../contract/game';
import { memoizeWeak } from '../primitives/once';
import type { Task } from '../primitives/task';
import { canonicalJson } from '../primitives/text';
import type { Recording } from './run';

/** A whole team plays the same few seeds, and a deal can take a large part of a second. */
const MAX_REMEMBERED = 100;
const dealsOf = memoizeWeak<Game, Map<string, unknown>>(() => new Map());

/** Returns the setup with what the seed deals, in place of any deal that it had. */
function* withDeal(game: Game, setup: unknown, seed: number): Task<unknown> {
  if (!game.deal) return setup;
  const bare = withoutDeal(setup);
  const deals = dealsOf(game);
  const key = canonicalJson([bare, seed]);
  const dealt = deals.get(key) ?? (yield* game.deal(bare, seed));
  if (dealt === undefined) return bare;
  deals.set(key, dealt);
  for (const oldest of [...deals.keys()].slice(0, -MAX_REMEMBERED)) deals.delete(oldest);
  return { ...(bare as object), dealt };
}

/** The setup of a run that begins now. */
export function setupForRun(game: Game, setup: unknown, seed: number): Task<unknown> {
  return withDeal(game, atRevision(setup, revisionForNewRun(game, setup)), seed);
}

/** Whether a run played what its seed deals. One that did not can be watched, but nobody can compete with it. */
export function* isDealtBySeed(
  game: Game,
  { setup, seed }: Pick<Recording, 'setup' | 'seed'>,
): Task<boolean> {
  return !game.deal || canonicalJson(yield* withDeal(game, setup, seed)) === canonicalJson(setup);
}
