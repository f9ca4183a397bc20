import * as v from 'valibot';
import type { Descriptor, Mode } from '../contract/descriptor';
import { Result } from '../contract/result';
import { Count, Day, WholeNumber } from '../contract/schemas';
import { dailyNumber } from '../games/seasons';
import { t } from '../primitives/words';

/** Someone whose result is there to be beaten. */
export const Rival = v.object({
  name: v.string(),
  result: v.optional(Result),
  /** The id of a replay to keep pace with. */
  replay: v.optional(v.string()),
});
export type Rival = v.InferOutput<typeof Rival>;

/** All that it takes to start a run. It carries its own setup, so it outlives an edit of its pack. */
export const Plan = v.object({
  game: v.string(),
  mode: v.string(),

  setup: v.unknown(),
  /** A `tableKey`. */
  table: v.optional(v.string()),
  rules: v.optional(v.string()),
  /** A fixed seed: a day's challenge, or without `day`, one that somebody shared or that of a `pastDay`. */
  challenge: v.optional(
    v.object({
      seed: WholeNumber,
      mode: v.optional(v.string()),
      day: v.optional(Day),
      pastDay: v.optional(Day),
    }),
  ),
  rival: v.optional(Rival),
  /** A trial starts from the pack editor or from the middle of a replay, and is never saved or ranked. */
  trial: v.optional(v.literal(true)),
  /** Where a trial starts, unless that is at the start. */
  from: v.optional(
    v.object({
      replay: v.string(),
      reviews: v.optional(v.boolean()),
      frame: Count,
      /** Its place among a review's findings, of which several may share a frame. */
      finding: v.optional(Count),
      state: v.unknown(),
    }),
  ),
  /** The player has seen this puzzle's solution, so the result is not one to share. */
  sawSolution: v.optional(v.literal(true)),
  /** The game whose Learn page it was started from. */
  lessonOf: v.optional(v.string()),
});
export type Plan = v.InferOutput<typeof Plan>;

/** A shared line may give a result and no name. */
export function nameOfRival({ name }: Rival): string {
  return name || t('a teammate');
}

export function planOf({ id: game }: Descriptor, mode: Mode): Plan {
  const table = mode.table === undefined ? undefined : tableKey(game, mode.table);
  return { game, mode: mode.id, setup: mode.setup, table, rules: mode.rules };
}

/** Play from the middle of a replay. It has a mode of its own, so it never takes a paused run's place. */
export function practicePlan(game: string, setup: unknown, from: Plan['from']): Plan {
  return { game, mode: 'trial', setup, trial: true, from };
}

/** The game that a run belongs to for the player. An exercise may be another game's puzzle, and is its teacher's. */
export function homeGameOf({ game, lessonOf }: Plan): string {
  return lessonOf ?? game;
}

/** Each mode keeps one suspended run. */
export function sameSlot(first: Pick<Plan, 'game' | 'mode'>, second: Pick<Plan, 'game' | 'mode'>): boolean {
  return first.game === second.game && first.mode === second.mode;
}

export function tableKey(game: string, table: string): string {
  return `${game}/${table}`;
}

export function splitTableKey(key: string): { game: string; table: string } {
  const slash = key.indexOf('/');
  return { game: key.slice(0, slash), table: key.slice(slash + 1) };
}

/** Names a daily, as in "Trace #18". One that is too old to have a number has its date. */
export function dailyTitle(title: string, day: string): string {
  const number = dailyNumber(day);
  return number === undefined ? `${title} ${day}` : `${title} #${number}`;
}

export function titleOf(
  descriptor: Descriptor,
  { mode, setup, challenge, trial, from, rival }: Plan,
): string {
  const title = descriptor.titleOf(setup, challenge !== undefined);
  if (from) return t('Practice: {title}', { title });
  if (trial) return t('Playtest: {title}', { title });
  if (!challenge) return title;
  if (rival && challenge.day === undefined)
    return t('{title} vs. {name}', { title, name: nameOfRival(rival) });
  if (challenge.pastDay) return t('Practice: {title}', { title });
  return challenge.day === undefined
    ? t('Seed {code}: {title}', { code: mode, title })
    : t('{daily}: {title}', { daily: dailyTitle(t('Daily'), challenge.day), title });
}

/** What the button that leaves a run is called. */
export function backLabel({ from, lessonOf }: Plan): string {
  if (from) return t('Back to Replay');
  return lessonOf === undefined ? t('Menu') : t('Lessons');
}
