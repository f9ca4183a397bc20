// What the games' emoji pictures are made of. A picture shows amounts only, never an order of events or a place.

import { range } from '../primitives/lists';
import type { Performance } from './descriptor';

export const GAVE_UP = '🏳️';

/** A bar that fills from the left. */
export function meter(filled: number, length: number, full: string, empty: string): string {
  return range(length)
    .map((place) => (place < filled ? full : empty))
    .join('');
}

/** Each of these numbers of undos costs a puzzle's picture one more cell. */
const UNDO_STEPS = [1, 2, 4, 7, 11];

/** Five cells that undos use up, and a mark for how the puzzle ended. */
export function puzzlePicture(
  { won, helped, measures }: Performance,
  cells: { readonly clean: string; readonly undone: string; readonly blank: string },
): string {
  const { length } = UNDO_STEPS;
  if (!won) return cells.blank.repeat(length) + GAVE_UP;
  const undos = measures?.undos;
  const clean = UNDO_STEPS.filter((step) => (undos ?? 0) < step).length;
  const mark = undos === 0 ? '💎' : '✅';
  return meter(clean, length, cells.clean, cells.undone) + (helped ? '💡' : mark);
}
