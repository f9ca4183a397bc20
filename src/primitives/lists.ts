/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}.`);
  return item;
}

/** 0, 1, … up to, but not including, `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

export function filterKeys<Value>(
  record: Readonly<Record<string, Value>>,
  keeps: (key: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keeps(key)));
}

export function ascending<Key extends number | string>(first: Key, second: Key): number {
  if (first === second) return 0;
  return first < second ? -1 : 1;
}
