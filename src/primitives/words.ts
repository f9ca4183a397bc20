// All text that a player reads or hears goes through here. A sentence is one string, with named placeholders.
// Modules translate their constants as they load, so `setLanguage` must run before any of them is imported.

import * as l10n from '@vscode/l10n';
import { mapValues } from './lists';

type Placeholders = Readonly<Record<string, string | number>>;

export interface Language {
  /** The language tag as the editor writes it, such as "ja" or "zh-cn". */
  readonly tag: string;
  readonly bundle: Readonly<Record<string, string>>;
}

const ENGLISH = 'en-US';

let language: Language | undefined;
/** `Intl` formatters are cached, since creating one takes far longer than using it. */
const formats = new Map<string, unknown>();

/** Sets the language. Undefined means English. */
export function setLanguage(wanted: Language | undefined): void {
  language = wanted;
  formats.clear();
  l10n.config({ contents: wanted?.bundle ?? {} });
}

function formatOf<Format, Options>(
  Kind: new (tag?: string, options?: Options) => Format,
  options?: Options,
  inEnglish: string | null = ENGLISH,
): Format {
  const key = Kind.name + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Kind(language?.tag ?? inEnglish ?? undefined, options));
  return formats.get(key) as Format;
}

function formatPlaceholders(placeholders: Placeholders): Record<string, string> {
  return mapValues(placeholders, (value) =>
    typeof value === 'number' ? formatOf(Intl.NumberFormat, { useGrouping: 'min2' }).format(value) : value,
  );
}

/** Translates a text. A placeholder that is given no value is left in place, to be filled later. */
export function t(english: string, placeholders: Placeholders = {}): string {
  return l10n.t(english, formatPlaceholders(placeholders));
}

/** Translates a text that depends on a number, which fills its `{count}` placeholder. */
export function plural(count: number, one: string, other: string, placeholders: Placeholders = {}): string {
  return t(formatOf(Intl.PluralRules).select(count) === 'one' ? one : other, { count, ...placeholders });
}

/** Translates English that has several meanings. The bundle's key is "english/meaning". */
export function tAs(meaning: string, english: string, placeholders: Placeholders = {}): string {
  return l10n.t({ message: english, comment: [meaning], args: formatPlaceholders(placeholders) });
}

/** The meaning under which the words of the built-in packs are translated. */
export const PACK_CONTEXT = verbatim('built-in pack');

/**
 * Scores and shared codes refer to built-in puzzles by name, so the packs keep these British names.
 * The key is "chapter/puzzle", or "chapter/" for the chapter itself.
 */
const AMERICAN_NAMES = new Map<string, string>([
  verbatim(['First steps/About Turn', 'About-Face']),
  verbatim(['Tucks/Letterbox', 'Mail Slot']),
  verbatim(['T-spins/Twice Over', 'Double Up']),
  verbatim(['Bridges/Neighbours', 'Neighbors']),
  verbatim(['Bridges/Spectacles', 'Glasses']),
  verbatim(['Twice Over/', 'Double Lines']),
  verbatim(['One Way/Paper Plane', 'Paper Airplane']),
  verbatim(['Masterworks/Football', 'Soccer Ball']),
]);

/** A name, a chapter or a hint from a pack. Only those that a built-in pack has are translated. */
export function translatePackText(text: string, english = text): string {
  return language?.bundle[`${text}/${PACK_CONTEXT}`] ?? english;
}

/** The name to show for a chapter of a built-in pack. */
export function translateChapter(chapter: string): string {
  return translatePackText(chapter, AMERICAN_NAMES.get(`${chapter}/`));
}

/** The name to show for a pack's game or puzzle. */
export function translatePackName({ name, chapter = '' }: { name: string; chapter?: string }): string {
  return translatePackText(name, AMERICAN_NAMES.get(`${chapter}/${name}`));
}

/** Marks what looks like English and is never translated: a name, a piece of code, or a note for a programmer. */
export function verbatim<const Text extends string | readonly string[]>(text: Text): Text {
  return text;
}

/** Formats an integer with digit grouping, as in "12,400". */
export function formatInteger(whole: number): string {
  return formatOf(Intl.NumberFormat).format(whole);
}

export function formatDecimal(value: number, digits = 2): string {
  return formatOf(Intl.NumberFormat, { minimumFractionDigits: digits, maximumFractionDigits: digits }).format(
    value,
  );
}

export function formatPercent(share: number): string {
  return formatOf(Intl.NumberFormat, { style: 'percent' }).format(share);
}

/** Formats a number for a narrow column, as in "14K". */
export function formatCompact(value: number): string {
  return formatOf(Intl.NumberFormat, {
    notation: value < 10_000 ? 'standard' : 'compact',
    useGrouping: false,
  }).format(value);
}

/** In English, dates are as the machine's own region writes them. */
export function dateFormat(parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return formatOf(Intl.DateTimeFormat, parts, null);
}

/** Joins sentences, and skips the missing ones. Full-width punctuation needs no space after it. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  let text = '';
  for (const part of parts) {
    if (!part) continue;
    const needsSpace = text !== '' && !/[。！？]$/.test(text);
    text += needsSpace ? ` ${part}` : part;
  }
  return text;
}

/** Joins items as "a, b, c". `Intl` cannot, since each of its list styles ends in "and" in some language. */
export function commaList(items: readonly string[]): string {
  return items.join(tAs('between the items of a list', ', '));
}

/** Joins items as "a, b and c". */
export function andList(items: readonly string[]): string {
  return formatOf(Intl.ListFormat).format(items);
}

/** Joins items as "a, b or c". */
export function orList(items: readonly string[]): string {
  return formatOf(Intl.ListFormat, { type: 'disjunction' }).format(items);
}

/** Joins the first few names, as in "a, b, c and 2 more". */
export function truncatedList(names: readonly string[], most = 3): string {
  const more = names.length - most;
  if (more <= 1) return andList(names.map(bidiIsolate));
  return t('{names} and {count} more', {
    names: commaList(names.slice(0, most).map(bidiIsolate)),
    count: more,
  });
}

/** A name that may be written from right to left, made safe to put in a sentence. */
export function bidiIsolate(name: string): string {
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(name) ? `\u2068${name}\u2069` : name;
}
