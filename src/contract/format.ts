import * as v from 'valibot';

export type Reading<Value> =
  | { readonly kind: 'read'; readonly value: Value }
  | { readonly kind: 'newer' }
  | { readonly kind: 'unreadable'; readonly cause: string };

const Versioned = v.object({ version: v.number() });

/** Checks a stored value. A new format version adds its migration here, ahead of the schema. */
export function readStored<Value>(
  schema: v.GenericSchema<unknown, Value>,
  version: number,
  stored: unknown,
): Reading<Value> {
  if (v.is(Versioned, stored) && stored.version > version) return { kind: 'newer' };
  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  return parsed.success
    ? { kind: 'read', value: parsed.output }
    : { kind: 'unreadable', cause: describeIssue(parsed.issues[0]) };
}

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  return `${path === null ? '' : `${path}: `}${issue.message}`.slice(0, 200);
}

/** The value of a JSON text; text that is not JSON stays text, which no stored format accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
