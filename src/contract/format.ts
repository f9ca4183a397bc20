import * as v from 'valibot';

/** Turns a value of one version into the next. What it does not recognise it passes on, for the schema to refuse. */
export type Migration = (stored: unknown) => unknown;

/** Something that is stored, with the way to it from each earlier version. */
export interface Format<Value> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** By the version that each starts from. */
  readonly migrations: Readonly<Record<number, Migration>>;
}

export type Fault =
  | { readonly kind: 'newer' }
  /** `migrated` is the value as far as the migrations could bring it. */
  | { readonly kind: 'unreadable'; readonly cause: string; readonly migrated?: unknown };

export type Reading<Value> = { readonly kind: 'read'; readonly value: Value } | Fault;

const Versioned = v.object({ version: v.number() });

/** Reads a value that names its own version. */
export function readStored<Value>(format: Format<Value>, stored: unknown): Reading<Value> {
  return readVersion(format, v.is(Versioned, stored) ? stored.version : format.version, stored);
}

export function readVersion<Value>(format: Format<Value>, version: number, stored: unknown): Reading<Value> {
  if (version > format.version) return { kind: 'newer' };
  if (version < format.version) {
    const migrate = format.migrations[version];
    if (!migrate) return { kind: 'unreadable', cause: `there was no version ${version}` };
    return readVersion(format, version + 1, migrate(stored));
  }
  const parsed = v.safeParse(format.schema, stored, { abortEarly: true });
  return parsed.success
    ? { kind: 'read', value: parsed.output }
    : { kind: 'unreadable', cause: describeIssue(parsed.issues[0]), migrated: stored };
}

/** A migration of the values that have this shape. */
export function migrating<Old>(
  old: v.GenericSchema<Old, unknown>,
  change: (value: Old) => unknown,
): Migration {
  return (stored) => (v.is(old, stored) ? change(stored) : stored);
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
