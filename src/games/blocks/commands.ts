import type { Command } from './actions';
import { takeFromQueue } from './dealing';
import { boundsOf } from './form';
import { hardDrop, softDrop } from './gravity';
import { changeKeys } from './keys';
import { TURNS, type Turn } from './kicks';
import { bringIn } from './levels';
import { place, steer } from './locking';
import type { NextState } from './next-state';
import { cellsOf, moved, pieceOf, room, turned } from './piece';
import { rulesAt } from './rules';
import { pressSide, releaseSide } from './shifting';
import type { Hand, Piece } from './state';

const LIFT_CELLS = 3;
const SIDES = { left: -1, right: 1 } as const;

function turn(next: NextState, piece: Piece, by: Turn): void {
  const kicked = turned(next, piece, by);
  if (!kicked) return;
  steer(next, piece, kicked);
  next.events.push({ type: 'turned' });
}

function hold(next: NextState, { shape, star }: Piece): void {
  if (!rulesAt(next).hold || next.holdUsed) return;
  const entering = next.held ? [next.held] : takeFromQueue(next);
  next.held = { shape, star };
  next.holdUsed = true;
  next.events.push({ type: 'held' });
  bringIn(next, entering);
}

/** It stops at the edge of the board, where the player can still see the piece. */
function lift(next: NextState, piece: Piece): void {
  const { bottom, height } = boundsOf(cellsOf(next, piece));
  const cells = room(next, piece, 0, 1, Math.min(LIFT_CELLS, next.well.depth - bottom - height));
  if (next.bonus === 0 || cells === 0) return;
  next.bonus--;
  place(next, { ...moved(piece, 0, cells), lowest: bottom + cells, restingTicks: 0, resets: 0 });
  next.events.push({ type: 'lifted' });
}

export function press(next: NextState, hand: Hand, command: Command): void {
  if (command === 'left' || command === 'right') return pressSide(next, hand, SIDES[command]);
  if (command === 'softDrop') changeKeys(next, hand, { softFall: 0 });
  const piece = pieceOf(next, hand);
  if (!piece) return;
  switch (command) {
    case 'softDrop':
      return softDrop(next, piece, 1);
    case 'hardDrop':
      return hardDrop(next, piece);
    case 'hold':
      return hold(next, piece);
    case 'lift':
      return lift(next, piece);
    default:
      return turn(next, piece, TURNS[command]);
  }
}

export function release(next: NextState, hand: Hand, command: Command): void {
  if (command === 'left' || command === 'right') releaseSide(next, hand, SIDES[command]);
  if (command === 'softDrop') changeKeys(next, hand, { softFall: null });
}
