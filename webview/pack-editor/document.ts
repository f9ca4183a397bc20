import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { ToPackEditor, type FromPackEditor } from '../../src/protocol/pack-editor';
import { readPack } from '../../src/packs/read';
import { applyEdits, type TextEdit } from '../../src/packs/xml/edits';
import { editor } from '../kit/editor-api';
import { consume } from '../kit/focus';

/** The document's text, with this page's edits already in. Absent until the host has answered. */
export const text = signal<string | undefined>(undefined);
export const reading = computed(() => readPack(text.value ?? ''));

/** Set while a field holds typing that is not in the text yet. */
export const unsent: { flush?: () => void } = {};

let round = 0;
let editsUnderWay = 0;

export function post(message: FromPackEditor): void {
  editor.postMessage(message);
}

/** Makes one gesture's edits, as one undo step. */
export function edit(edits: readonly TextEdit[]): void {
  const before = text.value ?? '';
  text.value = applyEdits(before, edits);
  if (text.value === before) return;
  editsUnderWay++;
  post({ type: 'edit', round, edits: edits.map(({ start, end, text }) => ({ start, end, text })) });
}

/** `onChange` hears where the text was changed by anything but this page. */
export function connect(onChange: (offset: number) => void): void {
  addEventListener('message', ({ data }: MessageEvent<unknown>) => {
    if (!v.is(ToPackEditor, data)) return;
    if (data.type === 'done') {
      editsUnderWay = Math.max(0, editsUnderWay - 1);
      return;
    }
    const before = text.value;
    [round, text.value] = [data.round, data.text];
    if (before !== undefined) onChange(firstDifference(before, data.text));
  });
  document.addEventListener('keydown', saveAfterEdits);
  post({ type: 'ready' });
}

function firstDifference(one: string, other: string): number {
  let offset = 0;
  while (offset < one.length && one[offset] === other[offset]) offset++;
  return offset;
}

export function isShortcut(event: KeyboardEvent, letter: string): boolean {
  const { ctrlKey, metaKey, shiftKey, altKey, key } = event;
  return (ctrlKey || metaKey) && !shiftKey && !altKey && key.toLowerCase() === letter;
}

/** The editor hears of a key sooner than of an edit, and would save without it. */
function saveAfterEdits(event: KeyboardEvent): void {
  if (!isShortcut(event, 's')) return;
  unsent.flush?.();
  if (editsUnderWay === 0) return;
  consume(event);
  post({ type: 'save' });
}
