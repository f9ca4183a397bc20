import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { Count } from '../../src/contract/schemas';
import type { Draft, Part } from '../../src/packs/draft';
import { editor } from '../kit/editor-api';
import { focusOn } from '../kit/focus';
import { reading } from './document';

export const KINDS = ['games', 'shapes', 'figures'] as const;
export type Kind = (typeof KINDS)[number];

/** Parts go by their place, which outlasts a change of name. */
const Selection = v.object({ kind: v.picklist(KINDS), index: Count, level: Count });
export type Selection = v.InferOutput<typeof Selection>;

const wanted = signal(
  v.parse(v.fallback(Selection, { kind: 'games', index: 0, level: 0 }), editor.getState()),
);
effect(() => editor.setState(wanted.value));

export function select(kind: Kind, index: number, level = 0): void {
  wanted.value = { kind, index: Math.max(0, index), level: Math.max(0, level) };
}

/** Shows the part that an undo, or typing in the text, has changed. */
export function followChange(offset: number): void {
  const { draft } = reading.value;
  const isChanged = ({ element }: Part): boolean => offset >= element.nameSpan.end && offset < element.end;
  for (const kind of KINDS) {
    const index = draft?.[kind].findIndex(isChanged) ?? -1;
    if (index < 0) continue;
    const level = kind === 'games' ? (draft?.games[index]?.levels.findIndex(isChanged) ?? -1) : -1;
    if (level >= 0 || kind !== wanted.value.kind || index !== wanted.value.index) select(kind, index, level);
  }
}

/** The selected part or, if that has gone, the nearest one; nothing in an empty pack. */
export function selectionIn(draft: Draft): Selection | undefined {
  const { index, level } = wanted.value;
  const kind = [wanted.value.kind, ...KINDS].find((candidate) => draft[candidate].length > 0);
  if (kind !== wanted.value.kind) return kind && { kind, index: 0, level: 0 };
  return { kind, index: Math.min(index, draft[kind].length - 1), level };
}

/** Once the page is redrawn, focuses the first of these that is there. A field's text is selected. */
export function focusNext(...selectors: string[]): void {
  requestAnimationFrame(() => {
    const element = selectors.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
    focusOn(element);
    if (element instanceof HTMLInputElement) element.select();
  });
}

export function focusName(): void {
  focusNext('.part-name input');
}

export function focusOutline(): void {
  focusNext('.outline [aria-selected="true"]', '.outline button');
}
