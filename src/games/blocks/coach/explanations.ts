// How the coach explains a move: the cells that it outlines, the keys that it names, and its reasons.

import type { Marks } from '../../../contract/coach';
import { itemAt } from '../../../primitives/lists';
import { commaList, translatePackText, t, tAs } from '../../../primitives/words';
import { type Rules, rulesAt } from '../model/rules';
import type { State } from '../model/state';
import type { Cell } from '../model/well';
import type { Press } from '../play/finesse';
import { bestMove } from '../search/beam';
import { afterSpin, featuresOf, type StackFeatures } from '../search/features';
import { fieldOf } from '../search/field';
import { type Continuation, type Move, type SearchContext, topsOut } from '../search/lines-of-play';
import { cellsOfPlacement } from '../search/placements';
import { ATTACK } from '../search/profiles';

/** Converts cells to the indexes that marks use, which count row by row from the floor. */
export function cellIndexes({ well }: State, cells: readonly Cell[]): number[] {
  return cells.map(({ x, y }) => y * well.width + x);
}

export function cellAt(width: number, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

export function cellsOfMove(state: State, move: Move): Cell[] {
  return cellsOfPlacement(fieldOf(rulesAt(state)), move);
}

/** What Master would do with the piece in play. */
export function adviceFor(state: State): (Marks & { readonly holds: boolean }) | undefined {
  const move = bestMove(state, ATTACK);
  return move && { better: cellIndexes(state, cellsOfMove(state, move)), holds: move.holds };
}

export type Pressed = Press | 'halfTurn';

const NAMES: Readonly<Record<Pressed, string>> = {
  left: tAs('a key', 'left'),
  right: tAs('a key', 'right'),
  farLeft: t('hold left'),
  farRight: t('hold right'),
  clockwise: t('rotate clockwise'),
  anticlockwise: t('rotate counterclockwise'),
  halfTurn: t('rotate 180°'),
};

export function isPressed(command: string): command is Pressed {
  return command in NAMES;
}

/** Lists presses with repeats counted, such as "left ×3, turn clockwise". */
export function pressesInWords(presses: readonly Pressed[]): string {
  const runs: { press: Pressed; count: number }[] = [];
  for (const press of presses) {
    const last = runs.at(-1);
    if (last?.press === press) last.count++;
    else runs.push({ press, count: 1 });
  }
  const words = runs.map(({ press, count }) => (count > 1 ? `${NAMES[press]} ×${count}` : NAMES[press]));
  return words.length > 0 ? commaList(words) : t('just drop it');
}

const gapsIn = ({ holes, overhangs }: StackFeatures): number => holes + overhangs;

/** The reason to give for a mistake. The checks run from the most obvious reason to the least. */
export function reasonAgainst(
  context: SearchContext,
  start: readonly number[],
  played: Continuation,
  better: Continuation,
): string {
  const { field, profile } = context;
  const before = featuresOf(field, start);
  const mine = featuresOf(field, played.line.stack);
  const best = featuresOf(field, better.line.stack);
  const attacks = profile.weights.lineSent > 0;
  const hasSlot = (stack: readonly number[]): boolean => Boolean(afterSpin(field, stack)?.lines);
  const myLines = played.clear?.lines ?? 0;
  const bestLines = better.clear?.lines ?? 0;

  if (topsOut(played.line) && !topsOut(better.line)) return t('Tops out');
  if (attacks && better.clear?.spin === 'full' && played.clear?.spin !== 'full') return t('Misses a T-spin');
  if (bestLines >= 4 && myLines < 4) return t('Misses a Quad');
  if (gapsIn(mine) > Math.max(gapsIn(best), gapsIn(before))) return t('Creates a hole');
  if (gapsIn(best) < Math.min(gapsIn(mine), gapsIn(before))) return t('Misses a chance to fix a hole');
  if (attacks && mine.readyRows < best.readyRows && myLines === 0) return t('Blocks the well');
  if (bestLines > myLines) return t('Misses a line clear');
  if (mine.cover > Math.max(best.cover, before.cover)) return t('Buries a hole deeper');
  if (attacks && hasSlot(better.line.stack) && !hasSlot(played.line.stack))
    return hasSlot(start) ? t('Ruins a T-spin slot') : t('Misses a T-spin setup');
  if (attacks && myLines > bestLines) return t('Burns lines on a small clear');
  if (mine.height > best.height + 1) return t('Stacks too high');
  if (mine.cliffs > best.cliffs) return t('Leaves the stack bumpy');
  return t('Leaves no good spot for the next pieces');
}

export function betterMove({ shapes }: Rules, { shape, holds, spin }: Move): string {
  const piece = translatePackText(itemAt(shapes, shape).name);
  if (spin === 'full')
    return holds
      ? t('Better: hold, then spin the T into the outline.')
      : t('Better: spin the T into the outline.');
  return holds
    ? t('Better: hold, then put the {piece} in the outline.', { piece })
    : t('Better: put the {piece} in the outline.', { piece });
}
