import { takeFromQueue } from './dealing';
import type { Draft } from './draft';
import { boundsOf } from './form';
import { hardDrop, softDrop } from './gravity';
import { changeKeys } from './keys';
import { TURNS, type Turn } from './kicks';
import { bringIn } from './levels';
import { place, steer } from './locking';
import { cellsOf, moved, pieceOf, room, turned } from './piece';
import { rulesAt } from './rules';
import { pressSide, releaseSide } from './shifting';
import type { Hand, Piece } from './state';

const LIFT_CELLS = 3;
const SIDES = { left: -1, right: 1 } as const;

export const COMMANDS = [
  'left',
  'right',
  'clockwise',
  'anticlockwise',
  'halfTurn',
  'softDrop',
  'hardDrop',
  'hold',
  'lift',
] as const;
export type Command = (typeof COMMANDS)[number];

export function isCommand(name: string): name is Command {
  return COMMANDS.some((command) => command === name);
}

function turn(draft: Draft, piece: Piece, by: Turn): void {
  const kicked = turned(draft, piece, by);
  if (!kicked) return;
  steer(draft, piece, kicked);
  draft.events.push({ type: 'turned' });
}

function hold(draft: Draft, { shape, star }: Piece): void {
  if (!rulesAt(draft).hold || draft.holdUsed) return;
  const next = draft.held ? [draft.held] : takeFromQueue(draft);
  draft.held = { shape, star };
  draft.holdUsed = true;
  draft.events.push({ type: 'held' });
  bringIn(draft, next);
}

/** It stops at the edge of the board, where the player can still see the piece. */
function lift(draft: Draft, piece: Piece): void {
  const { bottom, height } = boundsOf(cellsOf(draft, piece));
  const cells = room(draft, piece, 0, 1, Math.min(LIFT_CELLS, draft.well.depth - bottom - height));
  if (draft.bonus === 0 || cells === 0) return;
  draft.bonus--;
  place(draft, { ...moved(piece, 0, cells), lowest: bottom + cells, restingTicks: 0, resets: 0 });
  draft.events.push({ type: 'lifted' });
}

export function press(draft: Draft, hand: Hand, command: Command): void {
  if (command === 'left' || command === 'right') return pressSide(draft, hand, SIDES[command]);
  if (command === 'softDrop') changeKeys(draft, hand, { softFall: 0 });
  const piece = pieceOf(draft, hand);
  if (!piece) return;
  switch (command) {
    case 'softDrop':
      return softDrop(draft, piece, 1);
    case 'hardDrop':
      return hardDrop(draft, piece);
    case 'hold':
      return hold(draft, piece);
    case 'lift':
      return lift(draft, piece);
    default:
      return turn(draft, piece, TURNS[command]);
  }
}

export function release(draft: Draft, hand: Hand, command: Command): void {
  if (command === 'left' || command === 'right') releaseSide(draft, hand, SIDES[command]);
  if (command === 'softDrop') changeKeys(draft, hand, { softFall: null });
}
