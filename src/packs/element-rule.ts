import { orList, sentences, t } from '../primitives/words';
import { closest } from './names';
import type { Report } from './report';
import type { ValueType } from './values';
import type { Attribute, Element } from './xml/element';
import { excerpt, quoted } from './xml/problems';

/** An attribute whose value is the name of something else in the pack. */
export interface Reference {
  readonly element: string;
  readonly attribute: string;
  /** The element that scopes the names, if they are not global to the pack. */
  readonly within?: string;
  /** Names that need no definition. */
  readonly also?: readonly string[];
}

/** What completion and hover say of an element. */
export interface Explanation<Attribute extends PropertyKey = string> {
  readonly about: string;
  /** What completion types, in the editor's snippet syntax. */
  readonly snippet: string;
  readonly attributes: Readonly<Record<Attribute, string>>;
  readonly references?: Readonly<Partial<Record<Attribute, Reference>>>;
}

export type Explanations<Vocabulary extends Record<string, ElementRule>> = {
  readonly [Name in keyof Vocabulary]: Explanation<keyof Vocabulary[Name]['attributes']>;
};

type AttributeTypes = Readonly<Record<string, ValueType>>;

/** What one kind of element may contain. */
export interface ElementRule<Types extends AttributeTypes = AttributeTypes> {
  readonly attributes: Types;
  readonly required?: readonly string[];
  readonly children?: readonly string[];
  readonly holdsText?: boolean;
}

/** An element's parsed attributes. One that is missing or invalid is absent. */
export type Values<Types> = {
  readonly [Name in keyof Types]?: Types[Name] extends ValueType<infer Value> ? Value : never;
};

/** The element's values. Whatever the rule does not allow is reported. */
export function readElement<Types extends AttributeTypes>(
  element: Element,
  rule: ElementRule<Types>,
  report: Report,
): Values<Types> {
  const values: Record<string, unknown> = {};
  const given = new Set<string>();
  for (const attribute of element.attributes) {
    const { name, nameSpan } = attribute;
    const type = Object.hasOwn(rule.attributes, name) ? rule.attributes[name] : undefined;
    if (!type) {
      const hint = hintFor(name, Object.keys(rule.attributes), quoted);
      report.warning(
        nameSpan,
        t('Unknown attribute {attribute} on <{name}> is ignored. {hint}', {
          name: element.name,
          attribute: quoted(name),
          hint,
        }),
      );
    } else if (given.has(name)) {
      report.error(element, t('Duplicate attribute "{name}". Remove one.', { name }), nameSpan);
    } else {
      given.add(name);
      const value = readValue(element, attribute, type, report);
      if (value !== undefined) values[name] = value;
    }
  }
  for (const name of rule.required ?? []) {
    if (given.has(name)) continue;
    const expected = rule.attributes[name]?.expected() ?? '';
    report.error(
      element,
      t('<{name}> requires the attribute "{attribute}": {expected}.', {
        name: element.name,
        attribute: name,
        expected,
      }),
    );
  }
  checkContent(element, rule, report);
  return values as Values<Types>;
}

function readValue(element: Element, attribute: Attribute, type: ValueType, report: Report): unknown {
  const text = attribute.value.trim();
  if (!text && type.mayBeBlank) return undefined;
  const value = type.parse(text);
  if (value === undefined) {
    const meant = closest(text, type.choices ?? []);
    const message = text
      ? t('"{name}" must be {expected}, not {text}.', {
          name: attribute.name,
          expected: type.expected(),
          text: quoted(text),
        })
      : t('"{name}" can’t be empty. It must be {expected}.', {
          name: attribute.name,
          expected: type.expected(),
        });
    report.error(
      element,
      sentences(message, meant && t('Did you mean {meant}?', { meant: quoted(meant) })),
      attribute.valueSpan,
    );
  }
  return value;
}

function checkContent(element: Element, { children = [], holdsText }: ElementRule, report: Report): void {
  for (const { name, nameSpan } of element.children) {
    if (children.includes(name)) continue;
    const hint = hintFor(name, children, (known) => `<${known}>`);
    report.warning(
      nameSpan,
      t('<{name}> isn’t allowed in <{name2}> and is ignored. {hint}', {
        name: excerpt(name),
        name2: element.name,
        hint,
      }),
    );
  }
  const text = element.text.trim();
  if (text && !holdsText) {
    const message = t('The text {text} in <{name}> is ignored. For notes, use <!-- a comment -->.', {
      text: quoted(text.replace(/\s+/g, ' ')),
      name: element.name,
    });
    report.warning(element.nameSpan, message);
  }
}

function hintFor(word: string, known: readonly string[], show: (word: string) => string): string {
  const meant =
    closest(word, known) ?? known.find((name) => word.length > 2 && name.startsWith(word.slice(0, 3)));
  if (meant) return t('Did you mean {meant}?', { meant: show(meant) });
  return known.length > 0 ? t('Use {known}.', { known: orList(known.map(show)) }) : t('Remove it.');
}
