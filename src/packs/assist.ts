import { sentences, t } from '../primitives/words';
import type { Reference } from './element-rule';
import type { PartKind } from './part-kind';
import { type KnownElement, vocabularyOf } from './vocabulary';
import { MARKUP, openTags } from './xml/markup';
import { localName } from './xml/parse';
import type { Span } from './xml/problems';

// The text is being typed and is seldom well-formed, so nothing here parses it.

/** A completion. Its span is the text that it replaces. */
export interface Suggestion extends Span {
  readonly kind: 'element' | 'attribute' | 'value';
  readonly label: string;
  /** The text to insert: plain for a value, and otherwise in snippet syntax. */
  readonly text: string;
  readonly explanation?: string;
  /** Accepting it leaves the caret where values can be suggested next. */
  readonly hasChoices?: boolean;
}

const ATTRIBUTES = /\s([^\s=<>"']+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
/** A start tag as far as the caret: its name, then the attribute and quote of any value that is open. */
const TAG_SO_FAR =
  /^<([\w:.-]+)(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s+(?:([\w:.-]+)\s*=\s*("[^"]*|'[^']*)|([\w:.-]*))$/;
const MAX_TAG_LENGTH = 2000;

type Vocabulary = ReadonlyMap<string, KnownElement>;

function known(vocabulary: Vocabulary, written: string | undefined): KnownElement | undefined {
  return vocabulary.get(localName(written ?? ''));
}

function referenceOf({ attributes, help }: KnownElement, attribute = ''): Reference | undefined {
  return Object.hasOwn(attributes, attribute) ? help.references?.[attribute] : undefined;
}

function explain(rule: KnownElement | undefined, attribute: string): string | undefined {
  if (!rule || !Object.hasOwn(rule.attributes, attribute)) return undefined;
  return sentences(
    rule.help.attributes[attribute],
    t('Expected {expected}.', { expected: rule.attributes[attribute]?.expected() ?? '' }),
  );
}

/** The markup that is unfinished at the offset, from its "<"; empty between tags, and absent in a comment. */
function markupBefore(text: string, offset: number): string | undefined {
  const last = [...text.slice(0, offset).matchAll(MARKUP)].at(-1);
  const end = last ? last.index + last[0].length : 0;
  if (last && end === offset && /^<[!?]/.test(last[0]) && !/(--|]]|\?)>$/.test(last[0])) return undefined;
  const start = text.slice(0, offset).lastIndexOf('<');
  if (start < end) return '';
  return offset - start > MAX_TAG_LENGTH ? undefined : text.slice(start, offset);
}

export function suggestionsAt(text: string, offset: number, kinds: readonly PartKind[]): Suggestion[] {
  const vocabulary = vocabularyOf(kinds);
  const markup = markupBefore(text, offset);
  if (markup === undefined) return [];
  if (/^(<\/?[\w:.-]*)?$/.test(markup)) return elementsAt(text, offset, markup, vocabulary);
  const [, element, attribute, value, typed = ''] = TAG_SO_FAR.exec(markup) ?? [];
  const rule = known(vocabulary, element);
  if (!rule) return [];

  const rest = text.slice(offset, offset + MAX_TAG_LENGTH);
  if (attribute && value) {
    const name = localName(attribute);
    const end =
      offset + (new RegExp(`^[^<>=\n${value.charAt(0)}]*(?=${value.charAt(0)})`).exec(rest)?.[0].length ?? 0);
    const span = { start: offset - value.length + 1, end };
    return choicesFor(text, offset, rule, name).map((label) => ({
      ...span,
      kind: 'value',
      label,
      text: label,
    }));
  }
  const tag = markup + (/^[^<>]*/.exec(rest)?.[0] ?? '');
  const given = Array.from(tag.matchAll(ATTRIBUTES), ([, name = '']) => localName(name));
  return Object.entries(rule.attributes)
    .filter(([name]) => !given.includes(name))
    .map(([label, { choices }]) => ({
      start: offset - typed.length,
      end: offset,
      kind: 'attribute',
      label,
      text: `${label}="$1"`,
      explanation: explain(rule, label),
      hasChoices: choices !== undefined || referenceOf(rule, label) !== undefined,
    }));
}

function elementsAt(text: string, offset: number, markup: string, vocabulary: Vocabulary): Suggestion[] {
  const open = openTags(text.slice(0, offset));
  const parent = open.at(-1)?.name;
  const typed = markup || (/[a-z]*$/i.exec(text.slice(Math.max(0, offset - 20), offset))?.[0] ?? '');
  const base = { start: offset - typed.length, end: offset, kind: 'element' } as const;
  const endTag = parent && markup ? [{ ...base, label: `/${parent}`, text: `</${parent}>` }] : [];
  if (markup.startsWith('</')) return endTag;
  const names = parent === undefined ? ['arcade'] : (known(vocabulary, parent)?.children ?? []);
  const children = names
    .map((name) => known(vocabulary, name))
    .filter((rule) => rule !== undefined)
    .map((rule) => ({
      ...base,
      label: rule.name,
      text: rule.help.snippet,
      explanation: rule.help.about,
      hasChoices: referenceOf(rule, rule.required?.[0]) !== undefined,
    }));
  return [...children, ...endTag];
}

/** The values to suggest for an attribute. Names are taken as written, with entity references unresolved. */
function choicesFor(text: string, offset: number, rule: KnownElement, attribute: string): readonly string[] {
  const reference = referenceOf(rule, attribute);
  if (!reference)
    return (Object.hasOwn(rule.attributes, attribute) && rule.attributes[attribute]?.choices) || [];
  const { element, attribute: naming, within, also = [] } = reference;
  const parentStart = openTags(text.slice(0, offset)).at(-1)?.start;
  const scope = within ? (text.slice(parentStart).split(new RegExp(`</${within}`, 'i'), 1)[0] ?? '') : text;
  const names = Array.from(scope.matchAll(MARKUP), ([tag]) => tag)
    .filter((tag) => localName(/^<([\w:.-]+)/.exec(tag)?.[1] ?? '') === element)
    .flatMap((tag) => [...tag.slice(0, MAX_TAG_LENGTH).matchAll(ATTRIBUTES)])
    .filter(([, name = '']) => localName(name) === naming)
    .map(([, , double, single]) => (double ?? single ?? '').trim());
  return [...new Set([...names, ...also])].filter(Boolean);
}

/** What the element or attribute whose name is at the offset means. */
export function explanationAt(
  text: string,
  offset: number,
  kinds: readonly PartKind[],
): (Span & { text: string }) | undefined {
  const vocabulary = vocabularyOf(kinds);
  const end = offset + (/^[\w:.-]*/.exec(text.slice(offset, offset + MAX_TAG_LENGTH))?.[0].length ?? 0);
  const markup = markupBefore(text, end) ?? '';
  const element = /^<\/?([\w:.-]+)$/.exec(markup)?.[1];
  const [, owner, , , attribute = ''] = TAG_SO_FAR.exec(markup) ?? [];
  const explanation = element
    ? known(vocabulary, element)?.help.about
    : explain(known(vocabulary, owner), localName(attribute));
  return explanation === undefined
    ? undefined
    : { start: end - (element ?? attribute).length, end, text: explanation };
}
