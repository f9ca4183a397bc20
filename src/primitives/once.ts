/** The work is done at the first call, and every call gets its result. */
export function once<Value extends object>(work: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= work());
}
