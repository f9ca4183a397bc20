import { orList, t } from '../primitives/words';
import { MAX_NAME_CHARACTERS } from './names';

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** What an attribute may contain. */
export interface ValueType<Value = unknown> {
  /** Completes the sentence "It must be…". It is a function because the first use of `Intl` is slow. */
  readonly expected: () => string;
  /** Every value, where there are few. */
  readonly choices?: readonly string[];
  /** An empty value counts as left out. */
  readonly mayBeBlank?: boolean;
  /** Parses text that is already trimmed. Returns undefined if it is invalid. */
  parse(text: string): Value | undefined;
}

export function orBlank<Value>(type: ValueType<Value>): ValueType<Value> {
  return { ...type, mayBeBlank: true };
}

export const NAME: ValueType<string> = {
  expected: () =>
    t('a name of 1 to {maxNameCharacters} characters', { maxNameCharacters: MAX_NAME_CHARACTERS }),
  parse(text) {
    // Normalizing takes quadratic time over a long run of accents, and never shrinks a text this much.
    if (text.length > 8 * MAX_NAME_CHARACTERS) return undefined;
    const name = text.normalize();
    return name && Array.from(name).length <= MAX_NAME_CHARACTERS ? name : undefined;
  },
};

export const NUMBER: ValueType<number> = {
  expected: () => t('a number, such as 40 or -12.5'),
  parse(text) {
    const plain = text.replace('−', '-').replace(',', '.');
    const number = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
    // Adding zero turns -0 into 0.
    return Number.isFinite(number) ? number + 0 : undefined;
  },
};

export const INTEGER: ValueType<number> = {
  expected: () => t('an integer without separators, such as 4200'),
  parse(text) {
    // "4.0" is four, but "4.000" may well be four thousand.
    const number = /^[+−-]?\d+(\.00?)?$/.test(text) ? NUMBER.parse(text) : undefined;
    return Number.isSafeInteger(number) ? number : undefined;
  },
};

export function wholeNumber({ min, max }: Bounds): ValueType<number> {
  return {
    expected: () => t('an integer from {min} to {max}', { min, max }),
    parse(text) {
      const number = INTEGER.parse(text);
      return number !== undefined && number >= min && number <= max ? number : undefined;
    },
  };
}

export function keyword<const Value>(meanings: Readonly<Record<string, Value>>): ValueType<Value> {
  const choices = Object.keys(meanings);
  const byKey = new Map(Object.entries(meanings).map(([word, value]) => [word.toLowerCase(), value]));
  return { expected: () => orList(choices), choices, parse: (text) => byKey.get(text.toLowerCase()) };
}

export const ONE_OR_TWO = keyword({ 1: 1, 2: 2 });

export const BOOLEAN: ValueType<boolean> = {
  ...keyword({ true: true, false: false, yes: true, no: false, 1: true, 0: false }),
  expected: () => t('true or false'),
  choices: ['true', 'false'],
};

export const COLOR: ValueType<string> = {
  expected: () => t('a color in #rrggbb or #rgb format, such as #e5484d'),
  parse(text) {
    if (!/^#([\da-f]{3}){1,2}$/i.test(text)) return undefined;
    return (text.length === 4 ? text.replace(/\w/g, '$&$&') : text).toLowerCase();
  },
};

const ISO_DATE =
  /^(\d{4}-\d\d-\d\d)([T ]([01]\d|2[0-3]):[0-5]\d(:[0-5]\d([.,]\d+)?)?(Z|[+-]\d\d(:?\d\d)?)?)?$/i;

/** A time of day is accepted, and dropped. */
export const DATE: ValueType<string> = {
  expected: () => t('a date in YYYY-MM-DD format, such as 2026-01-31'),
  parse(text) {
    const day = ISO_DATE.exec(text)?.[1];
    const time = Date.parse(day ?? '');
    return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === day ? day : undefined;
  },
};
