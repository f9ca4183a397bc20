import type { Descriptor, Mode } from '../contract/descriptor';
import type { Solved } from '../contract/game';
import { groupBy, itemAt } from '../primitives/lists';
import type { RunHeader } from '../runs/checkpoint';
import { type Plan, planOf } from '../runs/plan';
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
  const paused = new Set(runs.filter(({ plan }) => plan.game === descriptor.id).map(({ plan }) => plan.mode));
  return modesOf(descriptor, listing).map((mode) => ({
    ...mode,
    best: bestOf(descriptor, mode, scores),
    suspended: paused.has(mode.id),
    solved: scores.progress[descriptor.id]?.solved[mode.id],
  }));
}

/** The plan that starts a mode as it is now listed, or undefined if the mode is gone. */
export function planOfMode(
  descriptor: Descriptor,
  id: string | undefined,
  listing: Listing,
): Plan | undefined {
  const mode = modesOf(descriptor, listing).find((listed) => listed.id === id);
  return mode && planOf(descriptor, mode);
}

/** One row of a menu: a mode, or whichever of a family is picked. */
export interface MenuRow extends Pick<
  ModeChoice<unknown>,
  'id' | 'title' | 'summary' | 'best' | 'suspended'
> {
  readonly options?: readonly { readonly id: string; readonly label: string; readonly locked?: boolean }[];
}

export function menuRows(modes: readonly ModeChoice<unknown>[], chosen: string): MenuRow[] {
  return [...groupBy(modes, ({ id, family }) => family?.title ?? id).values()].map((members) => {
    const { id, title, summary, best, suspended, family } =
      members.find((mode) => mode.id === chosen) ??
      members.find((mode) => mode.suspended) ??
      members.find((mode) => mode.family?.isUsual) ??
      itemAt(members, 0);
    const options =
      family &&
      members.map((mode) => ({ id: mode.id, label: mode.family?.option ?? '', locked: mode.tier?.locked }));
    return { id, title: family?.title ?? title, summary, best, suspended, options };
  });
}

export function unlockedMode<Setup>(
  modes: readonly ModeChoice<Setup>[],
  id: string | undefined,
): ModeChoice<Setup> | undefined {
  return modes.find((mode) => mode.id === id && !(mode.level ?? mode.tier)?.locked);
}

/** What Enter plays: the mode that was picked, or the level after a solved one, or the one last played. */
export function chosenMode<Setup>(
  modes: readonly ModeChoice<Setup>[],
  picked: string | undefined,
  lastPlayed: string | undefined,
): ModeChoice<Setup> {
  const last = unlockedMode(modes, lastPlayed);
  const upNext =
    last?.solved && !last.suspended ? unlockedMode(modes, (last.level ?? last.tier)?.next) : undefined;
  return (
    unlockedMode(modes, picked) ?? upNext ?? last ?? modes.find(({ solved }) => !solved) ?? itemAt(modes, 0)
  );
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
