// All that a player reads or hears goes through here. A sentence is one string, with named holes.

import * as l10n from '@vscode/l10n';
import { mapValues } from './lists';

type Holes = Readonly<Record<string, string | number>>;

const numbers = new Intl.NumberFormat('en-GB');
const plurals = new Intl.PluralRules('en-GB');

/** The text in the player's language. */
export function t(english: string, holes: Holes = {}): string {
  return l10n.t(
    english,
    mapValues(holes, (value) => (typeof value === 'number' ? numbers.format(value) : value)),
  );
}

/** The same for a text that depends on a number, which fills its hole `{count}`. */
export function plural(count: number, one: string, other: string, holes: Holes = {}): string {
  return t(plurals.select(count) === 'one' ? one : other, { count, ...holes });
}

/** "a, b, c". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { style: 'narrow' }).format(items);
}

export function decimal(value: number, digits = 2): string {
  return value.toLocaleString('en-GB', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function percent(share: number): string {
  return share.toLocaleString('en-GB', { style: 'percent' });
}

/** A name that may be written from right to left, made safe to put in a sentence. */
export function isolated(name: string): string {
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(name) ? `\u2068${name}\u2069` : name;
}

/** "14K", for a narrow column. */
export function compact(value: number): string {
  return value.toLocaleString('en-GB', {
    notation: value < 10_000 ? 'standard' : 'compact',
    useGrouping: false,
  });
}

/** "a, b, c and 2 more". */
export function aFewOf(names: readonly string[], most = 3): string {
  const more = names.length - most;
  const shown = more > 1 ? [...names.slice(0, most), t('{count} more', { count: more })] : names;
  return new Intl.ListFormat('en-GB').format(shown.map(isolated));
}
