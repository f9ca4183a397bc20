import * as v from 'valibot';
import type { Descriptor, Mode } from '../contract/descriptor';
import { Day, Moment, WholeNumber } from '../contract/schemas';
import { tableKey } from '../records/table';

export const RUN_VERSION = 1;

/** All that it takes to start a run. It carries its own setup, so it outlives an edit of its pack. */
export const Plan = v.object({
  game: v.string(),
  mode: v.string(),
  title: v.string(),
  setup: v.unknown(),
  /** A `tableKey`. */
  table: v.optional(v.string()),
  rules: v.optional(v.string()),
  /** A fixed seed: a day's challenge, or without `day`, one that somebody shared. */
  challenge: v.optional(v.object({ seed: WholeNumber, day: v.optional(Day) })),
  /** From the pack editor: never saved or ranked. */
  trial: v.optional(v.literal(true)),
});
export type Plan = v.InferOutput<typeof Plan>;

export const RunHeader = v.object({ id: v.pipe(v.string(), v.nonEmpty()), plan: Plan, startedAt: Moment });
export type RunHeader = v.InferOutput<typeof RunHeader>;

export const Run = v.object({
  version: v.literal(RUN_VERSION),
  ...RunHeader.entries,
  savedAt: Moment,
  state: v.unknown(),
});
export type Run = v.InferOutput<typeof Run>;

export function planOf({ id: game }: Descriptor, mode: Mode): Plan {
  const table = mode.table === undefined ? undefined : tableKey(game, mode.table);
  return { game, mode: mode.id, title: mode.title, setup: mode.setup, table, rules: mode.rules };
}

/** Each mode keeps one suspended run. */
export function sameSlot(first: Pick<Plan, 'game' | 'mode'>, second: Pick<Plan, 'game' | 'mode'>): boolean {
  return first.game === second.game && first.mode === second.mode;
}

export function latestFirst(runs: Iterable<Run>): Run[] {
  return [...runs].sort((first, second) => second.savedAt - first.savedAt);
}
