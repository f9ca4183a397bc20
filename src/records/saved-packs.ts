import * as v from 'valibot';
import { Moment } from '../contract/schemas';
import { groupBy, itemAt } from '../primitives/lists';
import { ascending, firstOfEach, mergeByKey } from './merging';

/** A copy that has missed more saves than this brings its old edition back, as a conflict copy. */
export const MOST_RETIRED = 500;

/** One save of a pack. */
export const Edition = v.object({ id: v.string(), name: v.string(), text: v.string(), savedAt: Moment });
export type Edition = v.InferOutput<typeof Edition>;

/**
 * The user's packs. A save retires the editions that it was made from, so two saves that did not see each
 * other both stay.
 */
export const Shelf = v.object({ editions: v.array(Edition), retired: v.record(v.string(), Moment) });
export type Shelf = v.InferOutput<typeof Shelf>;

export const EMPTY_SHELF: Shelf = { editions: [], retired: {} };

export interface ShelvedPack {
  readonly name: string;
  readonly text: string;
  readonly savedAt: number;
  /** The editions that a save or a deletion of this pack retires. */
  readonly editions: readonly string[];
}

export function mergeShelves(first: Shelf, second: Shelf): Shelf {
  const retired = mergeByKey<number>(Math.max)(first.retired, second.retired);
  const live = [...first.editions, ...second.editions].filter(({ id }) => !Object.hasOwn(retired, id));
  const marks = Object.entries(retired).sort(
    ([id, at], [otherId, otherAt]) => ascending(otherAt, at) || ascending(id, otherId),
  );
  return {
    editions: firstOfEach(
      live,
      ({ id }) => id,
      (edition, other) => ascending(other.savedAt, edition.savedAt),
    ),
    retired: Object.fromEntries(marks.slice(0, MOST_RETIRED)),
  };
}

/** The change to merge in for a save, or without an edition, for a deletion. */
export function replacing(editions: readonly string[], at: number, edition?: Edition): Shelf {
  return { editions: edition ? [edition] : [], retired: Object.fromEntries(editions.map((id) => [id, at])) };
}

/** Of rival editions, the latest keeps the name and the others are conflict copies. */
export function packsOn(shelf: Shelf): ShelvedPack[] {
  const rivalries = groupBy(shelf.editions, ({ name }) => name).values();
  return [...rivalries]
    .flatMap((rivals) =>
      [...groupBy(rivals, ({ text }) => text).values()].map((alike, place) => {
        const { id, name, text, savedAt } = itemAt(alike, 0);
        return {
          name: place === 0 ? name : `${name} (conflict ${id.slice(0, 4)})`,
          text,
          savedAt,
          editions: alike.map((edition) => edition.id),
        };
      }),
    )
    .sort((first, second) => ascending(first.name, second.name));
}
