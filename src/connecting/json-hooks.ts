// An agent's settings are edited as text, so that everything else in them stays as the user wrote it.

import { findNodeAtLocation, type Node, type ParseError, parseTree, stripComments } from 'jsonc-parser';
import { t } from '../primitives/words';

/** For each event, the item that is added to its list. */
export type Entries = Readonly<Record<string, object>>;

const OURS = /\.break-arcade\/hook\.(sh|ps1)/;

function treeOf(text: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error)
    throw new Error(
      t('it is not JSON at line {line}', { line: text.slice(0, error.offset).split('\n').length }),
    );
  if (tree?.type !== 'object') throw new Error(t('it does not hold an object'));
  return tree;
}

/** A new first item needs no change to what is there, not even a comma. */
function withFirst(text: string, { offset, children = [] }: Node, value: unknown, key?: string): string {
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = lineBreak + (/^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '');
  const isEntry = key === undefined;
  const item = isEntry
    ? JSON.stringify(value, null, 1).replace(/\n */g, ' ')
    : `"${key}": ${JSON.stringify(value)}`;
  return `${text.slice(0, offset + 1)}${outer}${step}${item}${children.length > 0 ? ',' : outer}${text.slice(offset + 1)}`;
}

function without(text: string, { offset, length }: Node): string {
  const [before, after] = [text.slice(0, offset), text.slice(offset + length)];
  const [bareBefore, bareAfter] = [stripComments(before, ' '), stripComments(after, ' ')];
  // The line break that ends a comment must stay.
  const kept =
    before.trimEnd().length > bareBefore.trimEnd().length && !/^,?\s*\n/.test(after)
      ? before
      : before.trimEnd();
  const cut = (part: string, at: number): string => part.slice(0, at) + part.slice(at + 1);
  if (/^\s*,/.test(bareAfter)) return kept + cut(after, bareAfter.indexOf(','));
  const last = bareBefore.trimEnd().length - 1;
  return (bareBefore[last] === ',' ? cut(kept, last) : kept) + after;
}

function isOurs(node: Node): boolean {
  const [key, value] = node.children ?? [];
  if (node.type === 'property' && key?.value !== 'hooks') return OURS.test(String(value?.value));
  if (node.type === 'property') return value !== undefined && isOurs(value);
  // A list is ours only if it holds nothing else, and the same goes for the object of all events.
  const children = node.children ?? [];
  return node.type === 'array' ? children.length > 0 && children.every(isOurs) : children.some(isOurs);
}

/** The outermost thing that holds only our hooks. */
function ourPart(tree: Node): Node | undefined {
  const hooks = findNodeAtLocation(tree, ['hooks']);
  const lists = hooks?.children?.flatMap((event) => event.children?.[1] ?? []) ?? [];
  if (lists.length > 0 && lists.every(isOurs)) return hooks?.parent;
  const entries = lists.flatMap((list) => list.children ?? []);
  const inGroups = entries.flatMap((entry) => findNodeAtLocation(entry, ['hooks'])?.children ?? []);
  return lists.find(isOurs)?.parent ?? entries.find(isOurs) ?? inGroups.find(isOurs);
}

export function withoutJsonHooks(text: string): string {
  const part = text.trim() === '' ? undefined : ourPart(treeOf(text));
  return part ? withoutJsonHooks(without(text, part)) : text;
}

/** It throws, with the reason, for a file that cannot take them. */
export function withJsonHooks(original: string, entries: Entries, version?: number): string {
  let text = original.trim() === '' ? '{}\n' : original;
  function container(path: readonly string[], type: 'object' | 'array'): Node {
    const [parent, key] = [path.slice(0, -1), path.at(-1)];
    const found = findNodeAtLocation(treeOf(text), [...path]);
    if (found?.type === type) return found;
    if (found)
      throw new Error(
        type === 'array'
          ? t('its "{key}" is not an array', { key: String(key) })
          : t('its "{key}" is not an object', { key: String(key) }),
      );
    const within = container(parent, 'object');
    text = withFirst(text, within, type === 'array' ? [] : {}, key);
    return container(path, type);
  }

  for (const [event, entry] of Object.entries(entries).reverse()) {
    const list = container(['hooks', event], 'array');
    if (!OURS.test(text.slice(list.offset, list.offset + list.length))) text = withFirst(text, list, entry);
  }
  const tree = treeOf(text);
  return version && !findNodeAtLocation(tree, ['version']) ? withFirst(text, tree, version, 'version') : text;
}
