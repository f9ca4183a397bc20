/** The work is done at the first call, and every call gets its result. */
export function once<Value extends object | string>(work: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= work());
}

/** The work is done once for each object that it is given, which must never change. */
export function onceEach<Given extends object, Value extends object>(
  work: (given: Given) => Value,
): (given: Given) => Value {
  const values = new WeakMap<Given, Value>();
  return (given) => {
    const value = values.get(given) ?? work(given);
    values.set(given, value);
    return value;
  };
}
