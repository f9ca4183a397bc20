/** Every merge here is commutative, associative and idempotent, so copies may meet in any order. */
export type Merge<Value> = (first: Value, second: Value) => Value;

export type Order<Value> = (first: Value, second: Value) => number;

export function ascending<Key extends number | string>(first: Key, second: Key): number {
  if (first === second) return 0;
  return first < second ? -1 : 1;
}

/** JSON with sorted keys: equal values give equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([first], [second]) => ascending(first, second)))
      : part,
  );
}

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

/** A reset raises the generation, and so outlives every copy made before it. */
export function mergeByGeneration<Value extends { generation: number }>(unite: Merge<Value>): Merge<Value> {
  return (first, second) => {
    if (first.generation === second.generation) return unite(first, second);
    return first.generation > second.generation ? first : second;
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
