// A plan may be started long after it was made, when the day, the settings or its pack have changed.

import * as v from 'valibot';
import type { Descriptor, Mode } from '../contract/descriptor';
import { setupOfMode } from '../contract/game';
import { type LibraryPack, packNameIn, packsFor } from '../contract/library';
import { WholeNumber } from '../contract/schemas';
import { dailyMode, type Season } from '../games/seasons';
import type { Listing } from '../menus/listing';
import { planOfMode } from '../menus/menu';
import { daysAfter } from '../primitives/dates';
import { range } from '../primitives/lists';
import { memoizeWeak } from '../primitives/once';
import { canonicalJson, fingerprint, hashOf } from '../primitives/text';
import type { Plan } from '../runs/plan';
import type { Recording } from '../runs/run';

/** Whether it is a seed from a time zone ahead, whose day has come. */
export function isDue({ game, challenge }: Plan, today: string): boolean {
  return challenge?.day === undefined && challenge?.seed === dailySeed(game, today);
}

/** The plan for resuming a run. The run may have become today's daily, but it keeps the rules that it began with. */
export function resumedPlan(descriptor: Descriptor, plan: Plan, today: string, { packs }: Listing): Plan {
  const { game, setup, challenge, rival } = plan;
  if (!challenge || !isDue(plan, today)) return plan;
  const due = challengePlan(descriptor, { game, ...challenge }, today, packs);
  return due ? { ...due, setup, rival } : plan;
}

/** The plan for a new run: the mode as it is now listed, or the same seed, which is practice once its day is over. */
export function currentPlan(descriptor: Descriptor, plan: Plan, today: string, listing: Listing): Plan {
  if (!plan.challenge) return { ...plan, ...planOfMode(descriptor, plan.mode, listing) };
  const { day = today, ...challenge } = plan.challenge;
  return day === today
    ? resumedPlan(descriptor, plan, today, listing)
    : { ...plan, challenge: { ...challenge, pastDay: day } };
}

export const SEED_BASE = 36;
const PACK_PREFIX = 'pack-';

/** A parsed seed code. Without a mode it means the game's own challenge, as the first release's codes did. */
export const Code = v.object({ game: v.string(), mode: v.optional(v.string()), seed: WholeNumber });
export type Code = v.InferOutput<typeof Code>;

export function dailySeed(game: string, day: string): number {
  return hashOf(`${game} ${day}`);
}

/** How far back a seed is recognized as a day's. */
const DAYS_REMEMBERED = 1000;

export function dailyCode({ id: game }: Descriptor, day: string, season?: Season): Code {
  return { game, mode: dailyMode(game, day, season), seed: dailySeed(game, day) };
}

export function seedDigits(seed: number): string {
  return seed.toString(SEED_BASE);
}

/** Formats a seed code, as in "tetris/sprint#1k3x9a", which the game picker accepts as is. */
export function seedCode({ game, mode, seed }: Code): string {
  return `${game}${mode === undefined ? '' : `/${mode}`}#${seedDigits(seed)}`;
}

/** One of the setups that a mode can have. */
export interface ModeSetup {
  /** What a seed code calls it. A part of a pack goes by its contents, which are the same on every machine. */
  readonly name: string;
  /** A built-in part also goes by its name: "three-steps". */
  readonly alias?: string;
  readonly mode: Mode;
  readonly setup: unknown;
  readonly pack?: LibraryPack;
}

const knownSetups = memoizeWeak<readonly LibraryPack[], Map<Descriptor, readonly ModeSetup[]>>(
  () => new Map(),
);

/** Lists every setup of every mode. The list is cached, since it is needed for each of a team's thousands of files. */
export function modeSetups(descriptor: Descriptor, packs: readonly LibraryPack[]): readonly ModeSetup[] {
  const known = knownSetups(packs);
  const setups = known.get(descriptor) ?? listSetups(descriptor, packs);
  known.set(descriptor, setups);
  return setups;
}

function listSetups(descriptor: Descriptor, all: readonly LibraryPack[]): ModeSetup[] {
  const packs = packsFor(descriptor.id, all);
  const holders = new Map(packs.flatMap((pack) => pack.playables.map(({ id }) => [id, pack])));
  return descriptor.modes({ packs, settings: {}, solved: new Map() }).flatMap((mode): ModeSetup[] => {
    const pack = holders.get(mode.id);
    if (pack) {
      const alias =
        pack.source === 'built-in' ? packNameIn(mode.id).toLowerCase().replaceAll(' ', '-') : undefined;
      const variants = Object.entries((alias !== undefined && descriptor.variants?.(mode)) || {});
      return [
        { name: PACK_PREFIX + fingerprint(canonicalJson(mode.setup)), alias, mode, setup: mode.setup, pack },
        ...variants.map(([key, setup]) => ({ name: `${alias ?? ''}-${key}`, mode, setup })),
      ];
    }
    return Object.entries(descriptor.variants?.(mode) ?? { [mode.id]: mode.setup }).map(([name, setup]) => ({
      name,
      mode,
      setup,
    }));
  });
}

export function findModeSetup(setup: unknown, among: readonly ModeSetup[]): ModeSetup | undefined {
  const text = canonicalJson(setupOfMode(setup));
  const packName = PACK_PREFIX + fingerprint(text);
  return among.find(
    (known) => (!known.pack || known.name === packName) && canonicalJson(known.setup) === text,
  );
}

/** The code that starts the same game as a run. It works even if the run's pack has since been removed. */
export function codeOf(
  descriptor: Descriptor,
  { setup, seed }: Pick<Recording, 'setup' | 'seed'>,
  packs: readonly LibraryPack[],
): Code {
  const mode =
    findModeSetup(setup, modeSetups(descriptor, packs))?.name ??
    PACK_PREFIX + fingerprint(canonicalJson(setupOfMode(setup)));
  return { game: descriptor.id, mode, seed };
}

export function isFromPack({ mode }: Pick<Code, 'mode'>): boolean {
  return mode?.startsWith(PACK_PREFIX) ?? false;
}

/** The setup that a code names, or undefined if its mode or pack is not available here. */
export function setupOf(
  descriptor: Descriptor,
  { mode, seed }: Code,
  packs: readonly LibraryPack[],
): unknown {
  if (mode !== undefined)
    return modeSetups(descriptor, packs).find(({ name, alias }) => name === mode || alias === mode)?.setup;
  return descriptor.challenge(
    seed,
    packsFor(
      descriptor.id,
      packs.filter(({ source }) => source === 'built-in'),
    ),
  );
}

/** Whether a code starts the same game that a recording played. */
export function isSameGame(
  descriptor: Descriptor,
  code: Code,
  { seed, setup }: Pick<Recording, 'setup' | 'seed'>,
  packs: readonly LibraryPack[],
): boolean {
  return (
    code.seed === seed &&
    canonicalJson(setupOf(descriptor, code, packs)) === canonicalJson(setupOfMode(setup))
  );
}

/** Today's game is today's challenge however it was reached, so it cannot be practiced first. An earlier day's is practice. */
export function challengePlan(
  descriptor: Descriptor,
  code: Code,
  today: string,
  packs: readonly LibraryPack[],
): Plan | undefined {
  const setup = setupOf(descriptor, code, packs);
  const { game, seed } = code;
  if (setup === undefined) return undefined;
  const back = range(DAYS_REMEMBERED).find((days) => dailySeed(game, daysAfter(today, -days)) === seed);
  const day = daysAfter(today, -(back ?? 0));
  const isDaily = isSameGame(descriptor, dailyCode(descriptor, day), { seed, setup }, packs);
  const { mode } = isDaily ? dailyCode(descriptor, day) : code;
  const dated = day === today ? { day: isDaily ? day : undefined } : { pastDay: isDaily ? day : undefined };
  return { game, mode: seedCode({ game, mode, seed }), setup, challenge: { seed, mode, ...dated } };
}
