// JSON is changed in place, at the parser's offsets, so that its comments and layout stay as the user wrote them.

import { createScanner, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { t } from '../primitives/words';
import type { Dialect } from './hooks';
import { lineAt, lineBreakIn, lineStartAt } from './settings-file';

interface Token {
  readonly text: string;
  readonly offset: number;
}

/** Lists every token except whitespace. */
function tokensOf(text: string): Token[] {
  const scanner = createScanner(text);
  const tokens: Token[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const token = text.slice(offset, scanner.getPosition());
    if (token.trim() !== '') tokens.push({ text: token, offset });
  }
  return tokens;
}

const isComment = ({ text }: Token): boolean => text.startsWith('/');
const endOf = ({ offset, length }: Node): number => offset + length;

export const childrenOf = (node: Node | undefined): Node[] => node?.children ?? [];
export const keyOf = (property: Node): string => String(property.children?.[0]?.value);
export const valueOf = (property: Node | undefined): Node | undefined => property?.children?.[1];

/** A key may be repeated, and the last one is what a program reads. */
export function propertiesOf(object: Node | undefined, key: string): Node[] {
  return object?.type === 'object' ? childrenOf(object).filter((property) => keyOf(property) === key) : [];
}

/** Parses any dialect, so that our hooks can also be removed from a file that the agent cannot read. */
export function treeOf(text: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) throw new Error(t('invalid JSON on line {line}', { line: lineAt(text, error.offset) }));
  if (tree?.type !== 'object') throw new Error(t('it doesn’t contain a JSON object'));
  return tree;
}

function repeatedKeyIn(node: Node): Node | undefined {
  const keys = new Set<string>();
  for (const child of childrenOf(node)) {
    if (child.type === 'property') {
      if (keys.has(keyOf(child))) return child;
      keys.add(keyOf(child));
    }
    const inner = repeatedKeyIn(child);
    if (inner) return inner;
  }
  return undefined;
}

/** Why the program of that name would reject the text, if it would. */
export function dialectErrorIn(text: string, dialect: Dialect, name: string): string | undefined {
  const tree = treeOf(text);
  const at = ({ offset }: Token | Node): Record<string, string | number> => ({
    name,
    line: lineAt(text, offset),
  });
  if (!dialect.byteOrderMark && text.startsWith('\uFEFF'))
    return t('{name} can’t read it because it has a byte order mark. Save it as UTF-8 without BOM.', {
      name,
    });
  const tokens = tokensOf(text);
  const comment = !dialect.comments && tokens.find(isComment);
  if (comment) return t('{name} can’t read it because of the comment on line {line}.', at(comment));
  const comma = tokens
    .filter((token) => !isComment(token))
    .find((token, place, code) => token.text === ',' && /^[\]}]/.test(code[place + 1]?.text ?? ''));
  if (comma && !dialect.trailingCommas)
    return t('{name} can’t read it because of the trailing comma on line {line}.', at(comma));
  const repeated = !dialect.repeatedKeys && repeatedKeyIn(tree);
  if (!repeated) return undefined;
  return t('{name} can’t read it because of the duplicate "{key}" on line {line}.', {
    ...at(repeated),
    key: keyOf(repeated),
  });
}

/** Inserts an item at the start of a container, where no existing text has to change, not even a comma. */
export function withFirst(text: string, container: Node, value: unknown, key?: string): string {
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const indent = /^[ \t]*/.exec(text.slice(lineStartAt(text, container.offset)))?.[0] ?? '';
  const outer = lineBreakIn(text) + indent;
  const item =
    key === undefined
      ? JSON.stringify(value, null, 1).replace(/\n */g, ' ')
      : `"${key}": ${JSON.stringify(value)}`;
  const end = childrenOf(container).length > 0 ? ',' : outer;
  const inside = container.offset + 1;
  return text.slice(0, inside) + outer + step + item + end + text.slice(inside);
}

export function withValue(text: string, node: Node, value: string): string {
  return text.slice(0, node.offset) + JSON.stringify(value) + text.slice(endOf(node));
}

/** Takes out an item or a property, with its comma. Any comments in it stay. */
export function without(text: string, node: Node): string {
  const tokens = tokensOf(text);
  const earlier = tokens.filter(({ offset }) => offset < node.offset);
  const later = tokens.filter(({ offset }) => offset >= endOf(node));
  const comments = tokens.slice(earlier.length, -later.length).filter(isComment);
  const comma = [
    later.find((token) => !isComment(token)),
    earlier.findLast((token) => !isComment(token)),
  ].find((token) => token?.text === ',');
  const slice = (start: number, end: number): string =>
    comma && comma.offset >= start && comma.offset < end
      ? text.slice(start, comma.offset) + text.slice(comma.offset + 1, end)
      : text.slice(start, end);

  const previous = earlier.at(-1) ?? { text: '', offset: 0 };
  const gapStart = previous.offset + previous.text.length;
  const before = slice(0, gapStart);
  const gap = text.slice(gapStart, node.offset);
  const after = slice(endOf(node), text.length);
  if (comments.length > 0)
    return before + gap + comments.map((comment) => comment.text + lineBreakIn(text)).join('') + after;
  // The line break that ends a comment must stay.
  if (previous.text.startsWith('//') && !/^[\r\n]/.test(after)) return before + gap + after;
  const isEmptied = /^[[{]/.test(previous.text) && /^\s*[\]}]/.test(after);
  return before + (isEmptied ? after.trimStart() : after);
}
