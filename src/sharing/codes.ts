import * as v from 'valibot';
import type { Descriptor, Mode } from '../contract/descriptor';
import { type LibraryPack, packsFor } from '../contract/library';
import { withoutRevision } from '../contract/revision';
import { WholeNumber } from '../contract/schemas';
import { canonical, fingerprint, hashOf } from '../primitives/text';
import type { Plan } from '../runs/plan';
import type { Recording } from '../runs/run';

export const SEED_BASE = 36;
const OF_A_PACK = 'pack-';

/** What a seed code says. Without a mode it is the game's own challenge, which is all that the first codes knew. */
export const Code = v.object({ game: v.string(), mode: v.optional(v.string()), seed: WholeNumber });
export type Code = v.InferOutput<typeof Code>;

export function dailySeed(game: string, day: string): number {
  return hashOf(`${game} ${day}`);
}

export function dailyCode(descriptor: Descriptor, day: string): Code {
  return { game: descriptor.id, mode: descriptor.dailyMode?.(day), seed: dailySeed(descriptor.id, day) };
}

export function seedDigits(seed: number): string {
  return seed.toString(SEED_BASE);
}

/** "tetris/sprint#1k3x9a": the name of a deal. Play… takes it as it is. */
export function seedCode({ game, mode, seed }: Code): string {
  return `${game}${mode === undefined ? '' : `/${mode}`}#${seedDigits(seed)}`;
}

/** One of the setups that a mode can have. */
export interface ModeSetup {
  /** What a seed code calls it. A part of a pack goes by its contents, which are the same on every machine. */
  readonly name: string;
  readonly mode: Mode;
  readonly setup: unknown;
  readonly pack?: LibraryPack;
}

export function modeSetups(descriptor: Descriptor, all: readonly LibraryPack[]): ModeSetup[] {
  const packs = packsFor(descriptor.id, all);
  const holders = new Map(packs.flatMap((pack) => pack.playables.map(({ id }) => [id, pack])));
  return descriptor.modes({ packs, settings: {}, solved: new Map() }).flatMap((mode): ModeSetup[] => {
    const pack = holders.get(mode.id);
    if (pack)
      return [{ name: OF_A_PACK + fingerprint(canonical(mode.setup)), mode, setup: mode.setup, pack }];
    return Object.entries(descriptor.variants?.(mode) ?? { [mode.id]: mode.setup }).map(([name, setup]) => ({
      name,
      mode,
      setup,
    }));
  });
}

export function findModeSetup(setup: unknown, among: readonly ModeSetup[]): ModeSetup | undefined {
  const text = canonical(withoutRevision(setup));
  const packName = OF_A_PACK + fingerprint(text);
  return among.find((known) => (!known.pack || known.name === packName) && canonical(known.setup) === text);
}

/** The code that deals the same game as a run. One whose pack has gone since still has its name. */
export function codeOf(
  descriptor: Descriptor,
  { setup, seed }: Pick<Recording, 'setup' | 'seed'>,
  packs: readonly LibraryPack[],
): Code {
  const mode =
    findModeSetup(setup, modeSetups(descriptor, packs))?.name ??
    OF_A_PACK + fingerprint(canonical(withoutRevision(setup)));
  return { game: descriptor.id, mode, seed };
}

export function isOfAPack({ mode }: Pick<Code, 'mode'>): boolean {
  return mode?.startsWith(OF_A_PACK) ?? false;
}

/** Nothing, if the code names a mode or a pack that is not here. */
export function setupOf(
  descriptor: Descriptor,
  { mode, seed }: Code,
  packs: readonly LibraryPack[],
): unknown {
  if (mode !== undefined) return modeSetups(descriptor, packs).find(({ name }) => name === mode)?.setup;
  return descriptor.challenge(
    seed,
    packsFor(
      descriptor.id,
      packs.filter(({ source }) => source === 'built-in'),
    ),
  );
}

/** Today's game is today's challenge however it was reached, so it cannot be practised first. */
export function challengePlan(
  descriptor: Descriptor,
  code: Code,
  today: string,
  packs: readonly LibraryPack[],
): Plan | undefined {
  const [setup, daily] = [setupOf(descriptor, code, packs), dailyCode(descriptor, today)];
  if (setup === undefined) return undefined;
  const isDaily =
    code.seed === daily.seed && canonical(setup) === canonical(setupOf(descriptor, daily, packs));
  const { game, mode, seed } = isDaily ? daily : code;
  return {
    game,
    mode: seedCode({ game, mode, seed }),
    setup,
    challenge: { seed, mode, day: isDaily ? today : undefined },
  };
}
