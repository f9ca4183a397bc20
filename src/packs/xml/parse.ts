import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { byteLength } from '../../primitives/text';
import { t } from '../../primitives/words';
import type { Attribute, Element } from './element';
import { MAX_FILE_BYTES, MAX_NESTING, tooLarge } from './limits';
import { isTag, MARKUP, openTags } from './markup';
import { errorAt, excerpt, type Problem } from './problems';

const WHAT_A_PACK_IS = t(
  'A pack is an XML file that starts with <arcade version="1"> and ends with </arcade>.',
);

/** Advice for each of the parser's errors, keyed by how its message starts. Those messages are always in English. */
const EXPLANATIONS: Readonly<Record<string, string>> = {
  'Attribute value expected': t('Attribute value expected. Use name="value", with straight quotes.'),
  'Duplicate attribute': t('Duplicate attribute. Remove one.'),
  'Unescaped `<`': t('Unescaped "<" in a value. Close the value with a quote, or escape it as &lt;.'),
  'Unclosed attribute': t('Unclosed attribute. End the value with a matching quote.'),
  'Unclosed start tag': t('Unclosed start tag. End it with > or />, and put a space between attributes.'),
  'Unclosed end tag': t('Unclosed end tag. End it with >.'),
  'Unclosed comment': t('Unclosed comment. End it with -->.'),
  'Unclosed CDATA': t('Unclosed CDATA section. End it with ]]>.'),
  'The string `--`': t('Comments can’t contain "--". Put a space between the hyphens.'),
  'Unterminated reference': t('Unterminated reference. Escape & as &amp;.'),
  'Named entity': t(
    'Custom entities aren’t supported. Use the text itself, or &amp; &lt; &gt; &quot; or &apos;.',
  ),
  'Invalid character': t('Invalid character, possibly invisible. Delete it.'),
  'XML declaration': t('The XML declaration is misplaced or invalid. Move it to the top of the file.'),
  'Root element': t('Root element is missing or invalid. {whatAPackIs}', { whatAPackIs: WHAT_A_PACK_IS }),
  'Extra content': t(
    'Extra content at the end of the document. Everything must be inside a single root element.',
  ),
};

function syntaxProblem(text: string, error: XmlError): Problem {
  const offset = offsetOfCodePoint(text, error.pos);
  const complaint = error.message.slice(0, error.message.indexOf(` (line ${error.line}, `));
  const unseen = /^(?![\t\r\n ])[\p{C}\p{Z}]/u.exec(text.slice(offset, offset + 2))?.[0].codePointAt(0);
  if (unseen !== undefined) {
    const code = unseen.toString(16).toUpperCase().padStart(4, '0');
    return errorAt(text, offset, t('Invalid invisible character U+{code}. Delete it.', { code }));
  }
  const unclosed = complaint.startsWith('Missing end tag') && explainUnclosed(text, offset);
  const explained = Object.entries(EXPLANATIONS).find(([start]) => complaint.startsWith(start))?.[1];
  const cause = excerpt(complaint).replaceAll('`', '"');
  return errorAt(
    text,
    offset,
    unclosed || (explained ?? t('{cause}. A pack must be well-formed XML.', { cause })),
  );
}

/** The parser notices far from the cause, so name the line on which the element began. */
function explainUnclosed(text: string, offset: number): string | undefined {
  if (text[offset] === '<' && text[offset + 1] !== '/') {
    return t('This "<" doesn’t start a tag. Put a name right after it, or escape it as &lt;.');
  }
  const open = openTags(text.slice(0, offset)).at(-1);
  if (!open) return undefined;
  const name = excerpt(open.name);
  const { line } = errorAt(text, open.start, '');
  return t('The <{name}> on line {line} isn’t closed. Add </{name}>, or end its start tag with />.', {
    name,
    line,
  });
}

function offsetOfCodePoint(text: string, codePoints: number): number {
  let offset = 0;
  for (let count = 0; count < codePoints && offset < text.length; count++) {
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return offset;
}

const DECLARATION = /^\s*<\?xml\s[^<>]*\?>/i;
const MARKUP_OR_RETURN = new RegExp(`${MARKUP.source}|\\r\\n?`, 'g');
const ATTRIBUTE = /([ \t\r\n]+)([^ \t\r\n=/>]+)[ \t\r\n]*=[ \t\r\n]*("[^"]*"|'[^']*')/y;
const XML_OWN_ATTRIBUTE = /^xmlns(:|$)|^xml:|:(nonamespace)?schemalocation$/i;

export function parseDocument(text: string): { root: Element } | { problem: Problem } {
  if (text.length > MAX_FILE_BYTES || byteLength(text) > MAX_FILE_BYTES) {
    return { problem: errorAt(text, 0, tooLarge()) };
  }
  if (!text.trim())
    return {
      problem: errorAt(text, 0, t('The file is empty. {whatAPackIs}', { whatAPackIs: WHAT_A_PACK_IS })),
    };
  const tooDeep = openTags(text, MAX_NESTING)[MAX_NESTING];
  if (tooDeep) {
    const message = t(
      'A pack can’t be nested more than {maxNesting} levels deep. Check above for a missing end tag, or a missing / in a tag like <level/>.',
      { maxNesting: MAX_NESTING },
    );
    return { problem: errorAt(text, tooDeep.start, message) };
  }
  try {
    const { root } = parseXml(forStrictParser(text), { includeOffsets: true });
    return root ? { root: toElement(text, root, undefined) } : { problem: errorAt(text, 0, WHAT_A_PACK_IS) };
  } catch (error) {
    if (error instanceof XmlError) return { problem: syntaxProblem(text, error) };
    // Tags can hide from the count above inside a document type, and then exhaust the parser's stack.
    const message = t('Couldn’t parse the file as XML within the limit of {maxNesting} nesting levels.', {
      maxNesting: MAX_NESTING,
    });
    if (error instanceof RangeError) return { problem: errorAt(text, 0, message) };
    throw error;
  }
}

/**
 * Forgives what people type and XML forbids, moving no character: blank lines before the declaration, invisible characters after the end, and tags that differ in case. Carriage returns go too, as the parser takes quadratic time to drop them.
 */
function forStrictParser(text: string): string {
  const end = text.lastIndexOf('>') + 1;
  return (
    text.slice(0, end) + text.slice(end).replace(/[\p{Cc}\p{Cf}]/gu, (unseen) => ' '.repeat(unseen.length))
  )
    .replace(DECLARATION, (declaration) => ' '.repeat(declaration.length))
    .replace(MARKUP_OR_RETURN, (found) =>
      found.startsWith('<') && isTag(found)
        ? found.replace(/^<\/?[\w:.-]+/, (name) => name.toLowerCase())
        : found.replaceAll('\r\n', ' \n').replaceAll('\r', '\n'),
    );
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1).toLowerCase();
}

function toElement(text: string, node: XmlElement, parent: Element | undefined): Element {
  const { start, end } = node;
  const nameSpan = { start: start + 1, end: start + 1 + node.name.length };
  const { attributes, attributesEnd } = scanAttributes(text, node, nameSpan.end);
  const contentStart = text.indexOf('>', attributesEnd) + 1;
  const children: Element[] = [];
  const element: Element = {
    name: localName(node.name),
    start,
    end,
    nameSpan,
    parent,
    attributes,
    children,
    content: contentStart === end ? undefined : { start: contentStart, end: text.lastIndexOf('<', end - 1) },
    text: node.children.map((child) => (child instanceof XmlText ? child.text : '')).join(''),
  };
  for (const child of node.children) {
    if (child instanceof XmlElement) children.push(toElement(text, child, element));
  }
  return element;
}

/**
 * The parser reports no positions for attributes. It has validated their syntax, so a regular expression can find
 * them.
 */
function scanAttributes(
  text: string,
  node: XmlElement,
  from: number,
): { attributes: Attribute[]; attributesEnd: number } {
  const attributes: Attribute[] = [];
  let end = from;
  ATTRIBUTE.lastIndex = from;
  for (let match = ATTRIBUTE.exec(text); match; match = ATTRIBUTE.exec(text)) {
    const [, gap = '', written = '', literal = ''] = match;
    const start = end + gap.length;
    end = ATTRIBUTE.lastIndex;
    if (XML_OWN_ATTRIBUTE.test(written)) continue;
    attributes.push({
      name: localName(written),
      start,
      end,
      nameSpan: { start, end: start + written.length },
      value: node.attributes[written] ?? '',
      valueSpan: { start: end - literal.length + 1, end: end - 1 },
    });
  }
  return { attributes, attributesEnd: end };
}
