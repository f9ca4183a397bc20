import * as v from 'valibot';

/** Taking a field out can leave what held it incomplete, so it takes a pass for each level of nesting. */
const MOST_PASSES = 6;

/** A copy of a JSON value without the rows that do not fit the schema. Outside any list, only the field at fault goes. */
export function soundPartOf(schema: v.GenericSchema, damaged: unknown): unknown {
  let value: unknown = JSON.parse(JSON.stringify(damaged ?? null));
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const { issues } = v.safeParse(schema, value);
    if (!issues) break;
    for (const { path } of issues) {
      const culprit =
        path?.find(({ type }) => type === 'array') ?? path?.findLast((step) => step.value !== undefined);
      if (culprit) Reflect.deleteProperty(culprit.input as object, String(culprit.key));
    }
    value = JSON.parse(
      JSON.stringify(value, (_, part: unknown) => (Array.isArray(part) ? closeGaps(part) : part)),
    );
  }
  return value;
}

function closeGaps(list: readonly unknown[]): unknown[] {
  return list.filter((item) => item !== undefined);
}
