import type { Descriptor, Mode } from '../contract/descriptor';
import type { Solved } from '../contract/game';
import { itemAt } from '../primitives/lists';
import type { RunHeader } from '../runs/checkpoint';
import { bestOf, type Listing, modesOf } from './listing';

export interface ModeChoice<Setup> extends Mode<Setup> {
  /** The best result, ready to show. */
  readonly best?: string;
  readonly suspended: boolean;
  readonly solved?: Solved;
}

/** A game's modes, as its start menu lists them. */
export function modeChoices(
  descriptor: Descriptor,
  listing: Listing,
  runs: readonly RunHeader[],
): ModeChoice<unknown>[] {
  const { scores } = listing;
  const paused = new Set(runs.flatMap(({ plan }) => (plan.game === descriptor.id ? plan.mode : [])));
  return modesOf(descriptor, listing).map((mode) => ({
    ...mode,
    best: bestOf(descriptor, mode, scores),
    suspended: paused.has(mode.id),
    solved: scores.progress[descriptor.id]?.solved[mode.id],
  }));
}

export function openMode<Setup>(
  modes: readonly ModeChoice<Setup>[],
  id: string | undefined,
): ModeChoice<Setup> | undefined {
  return modes.find((mode) => mode.id === id && !mode.level?.locked);
}

/** What Enter plays: the mode that was picked, or the level after a solved one, or the one last played. */
export function chosenMode<Setup>(
  modes: readonly ModeChoice<Setup>[],
  picked: string | undefined,
  lastPlayed: string | undefined,
): ModeChoice<Setup> {
  const last = openMode(modes, lastPlayed);
  const upNext = last?.solved && !last.suspended ? openMode(modes, last.level?.next) : undefined;
  return openMode(modes, picked) ?? upNext ?? last ?? modes.find(({ solved }) => !solved) ?? itemAt(modes, 0);
}

/** What Enter would play at a game's menu, if it has anything to play. */
export function menuOf(
  descriptor: Descriptor,
  listing: Listing,
  runs: readonly RunHeader[],
  picked: string | undefined,
): { readonly modes: ModeChoice<unknown>[]; readonly chosen: ModeChoice<unknown> } | undefined {
  const modes = modeChoices(descriptor, listing, runs);
  if (modes.length === 0) return undefined;
  return { modes, chosen: chosenMode(modes, picked, listing.scores.lastPlayed[descriptor.id]?.mode) };
}
