import type { Draft, NamedPart } from './draft';
import { freeName } from './names';
import type { Element } from './xml/element';
import { addChildren, copyElement, setAttribute, type TextEdit } from './xml/edits';
import type { NewElement } from './xml/print';

/** A pack's text, and the draft that was read from it. */
export interface Source {
  readonly text: string;
  readonly draft: Draft;
}

export function namesOf(parts: readonly NamedPart[]): string[] {
  return parts.map(({ name }) => name);
}

/** Adds a part after the last of its kind, or else after all but the results. */
export function addPart({ text, draft: { root } }: Source, part: NewElement): TextEdit[] {
  const lastOf = (isWanted: (child: Element) => boolean): Element | undefined =>
    root.children.findLast(isWanted);
  const after = lastOf(({ name }) => name === part.name) ?? lastOf(({ name }) => name !== 'result');
  return addChildren(text, root, [part], after);
}

/** The copy follows the original, under a numbered name. */
export function copyPart({ text }: Source, part: NamedPart, siblings: readonly NamedPart[]): TextEdit[] {
  const name = freeName(part.name, namesOf(siblings));
  return copyElement(text, part.element, setAttribute(text, part.element, 'name', name));
}
