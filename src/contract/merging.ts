import * as v from 'valibot';
import type { Format } from './format';
import { Count, Moment } from './schemas';
import { ascending } from '../primitives/lists';
import { canonical } from '../primitives/text';

/** Every merge here is commutative, associative and idempotent, so copies may meet in any order. */
export type Merge<Value> = (first: Value, second: Value) => Value;

export type Order<Value> = (first: Value, second: Value) => number;

/** Settles any tie that is left, the same way on every machine. */
function byContent(first: unknown, second: unknown): number {
  return ascending(canonical(first), canonical(second));
}

export function mergeByKey<Value>(merge: Merge<Value>): Merge<Record<string, Value>> {
  return (first, second) => {
    const merged = new Map(Object.entries(first));
    for (const [key, value] of Object.entries(second)) {
      const other = merged.get(key);
      merged.set(key, other === undefined ? value : merge(other, value));
    }
    return Object.fromEntries(merged);
  };
}

/** What a reset can clear. */
export const Clearable = v.object({
  /** A reset raises it, and so outlives every copy made before. */
  generation: Count,
  resetAt: v.optional(Moment),
});
export type Clearable = v.InferOutput<typeof Clearable>;

/** `unite` adds what the second holds to the first. */
export function mergeByGeneration<Value extends Clearable>(unite: Merge<Value>): Merge<Value> {
  return (first, second) => {
    if (first.generation !== second.generation) return first.generation > second.generation ? first : second;
    return (first.resetAt ?? -Infinity) >= (second.resetAt ?? -Infinity)
      ? unite(first, second)
      : unite(second, first);
  };
}

export function latest<Value extends { at: number }>(first: Value, second: Value): Value {
  return (ascending(first.at, second.at) || byContent(first, second)) > 0 ? first : second;
}

/** In order, with only the firstOfEach item for each key. */
export function firstOfEach<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  order: Order<Item>,
): Item[] {
  const kept = new Map<string, Item>();
  for (const item of items.toSorted((first, second) => order(first, second) || byContent(first, second))) {
    if (!kept.has(keyOf(item))) kept.set(keyOf(item), item);
  }
  return [...kept.values()];
}

/** A stored format of which there may be many copies, written by windows that do not see each other. */
export interface Mergeable<Value> extends Format<Value> {
  readonly empty: Value;
  readonly merge: Merge<Value>;
  /** Takes in what an earlier version has written, where a plain merge would lose some of it. */
  readonly mergeEarlier?: Merge<Value>;
  /** The sound parts of a damaged copy. */
  readonly salvage?: (damaged: unknown) => Value;
}
