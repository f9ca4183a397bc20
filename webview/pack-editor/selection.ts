import * as v from 'valibot';
import { Count } from '../../src/contract/schemas';
import type { Draft, Part } from '../../src/packs/draft';
import { partsOf } from '../../src/packs/part-kind';
import { itemAt } from '../../src/primitives/lists';
import type { PartEditor } from '../kit/editing/editing';

/** Parts go by their place, which outlasts a change of name. `kind` is a kind's key. */
const Selection = v.object({ kind: v.string(), index: Count, level: Count });
export type Selection = v.InferOutput<typeof Selection>;

/** A selection as it was stored, or the first part. */
export function restoredSelection(stored: unknown): Selection {
  return v.parse(v.fallback(Selection, { kind: '', index: 0, level: 0 }), stored);
}

export interface Selected {
  readonly editor: PartEditor;
  readonly index: number;
  readonly level: number;
}

/** The wanted part or, if that has gone, the nearest one; nothing in an empty pack. */
export function selectedIn(
  draft: Draft,
  wanted: Selection,
  editors: readonly PartEditor[],
): Selected | undefined {
  const present = editors.filter(({ kind }) => partsOf(draft, kind).length > 0);
  const editor = present.find(({ kind }) => kind.key === wanted.kind);
  if (!editor) return present[0] && { editor: present[0], index: 0, level: 0 };
  return {
    editor,
    index: Math.min(wanted.index, partsOf(draft, editor.kind).length - 1),
    level: wanted.level,
  };
}

/** The selection that shows what an undo, or typing in the text, has changed at this offset. */
export function following(
  draft: Draft,
  offset: number,
  wanted: Selection,
  editors: readonly PartEditor[],
): Selection {
  const isChanged = ({ element }: Part): boolean => offset >= element.nameSpan.end && offset < element.end;
  for (const editor of editors) {
    const parts = partsOf(draft, editor.kind);
    const index = parts.findIndex(isChanged);
    if (index < 0) continue;
    const level = editor.levelsOf?.(itemAt(parts, index)).findIndex(isChanged) ?? -1;
    const isElsewhere = level >= 0 || editor.kind.key !== wanted.kind || index !== wanted.index;
    if (isElsewhere) return { kind: editor.kind.key, index, level: Math.max(0, level) };
  }
  return wanted;
}
