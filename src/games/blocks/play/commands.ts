import * as v from 'valibot';
import { range } from '../../../primitives/lists';
import type { Command } from '../model/actions';
import { changeKeys, cutAutoRepeat, emit, type NextState } from '../model/next-state';
import {
  cellsOf,
  hasLanded,
  moved,
  pieceOf,
  rotated,
  type Rotation,
  ROTATIONS,
  slideDistance,
} from '../model/piece';
import { rulesAt } from '../model/rules';
import { boundsOf } from '../model/shapes';
import { EntryCommand, type Hand, type Keys, type Piece, type State } from '../model/state';
import { takeFromQueue } from './dealing';
import { hardDrop, softDrop } from './gravity';
import { spawnPieces, undo } from './levels';
import { steer, updatePiece } from './locking';

type Side = Keys['sideways'][number];

/** Moves a hand's piece sideways by up to `most` cells, and returns whether it moved. */
function shift(next: NextState, hand: Hand, side: Side, max: number): boolean {
  const piece = pieceOf(next, hand);
  const cells = piece ? slideDistance(next, piece, side, 0, max) : 0;
  if (!piece || cells === 0) return false;
  steer(next, piece, moved(piece, side * cells, 0));
  emit(next, { type: 'moved' });
  return true;
}

/** The last direction pressed wins. */
function pressSide(next: NextState, hand: Hand, side: Side): void {
  const others = next.keys[hand].sideways.filter((held) => held !== side);
  changeKeys(next, hand, { sideways: [...others, side], ticksToRepeat: next.handling.dasTicks });
  shift(next, hand, side, 1);
}

/** A direction that is still held takes over after a fresh delay, so a tap back from the wall stays put. */
function releaseSide(next: NextState, hand: Hand, side: Side): void {
  const { sideways, ticksToRepeat } = next.keys[hand];
  changeKeys(next, hand, {
    sideways: sideways.filter((held) => held !== side),
    ticksToRepeat: sideways.at(-1) === side ? next.handling.dasTicks : ticksToRepeat,
  });
}

/** How far an instant repeat goes: to the wall or, with soft drop held, to the first hole that the piece can fall into. */
function instantRepeatDistance(state: State, hand: Hand, side: Side): number {
  const piece = pieceOf(state, hand);
  if (!piece || state.keys[hand].softFall === null || !hasLanded(state, piece)) return Infinity;
  const hole = range(slideDistance(state, piece, side, 0)).findIndex(
    (passed) => !hasLanded(state, moved(piece, side * (passed + 1), 0)),
  );
  return hole < 0 ? Infinity : hole + 1;
}

/** A repeat that is blocked stays due, so the piece slips into the first gap, and the next one moves at once. */
export function tickAutoRepeat(next: NextState, hand: Hand): void {
  const { sideways, ticksToRepeat } = next.keys[hand];
  const side = sideways.at(-1);
  if (side === undefined) return;
  const { arrTicks } = next.handling;
  const repeated =
    ticksToRepeat <= 1 &&
    shift(next, hand, side, arrTicks === 0 ? instantRepeatDistance(next, hand, side) : 1);
  changeKeys(next, hand, { ticksToRepeat: repeated ? arrTicks : Math.max(0, ticksToRepeat - 1) });
}

export function autoRepeatRestsFor(state: State, piece: Piece): number {
  const { sideways, ticksToRepeat } = state.keys[piece.hand];
  const side = sideways.at(-1);
  return side !== undefined && slideDistance(state, piece, side, 0, 1) > 0 ? ticksToRepeat : Infinity;
}

const LIFT_CELLS = 3;
const SIDES = { left: -1, right: 1 } as const;

function turn(next: NextState, piece: Piece, by: Rotation): void {
  const kicked = rotated(next, piece, by);
  if (!kicked) return;
  steer(next, piece, kicked);
  cutAutoRepeat(next, piece.hand);
  emit(next, { type: 'turned' });
}

function hold(next: NextState, { shape, star }: Piece): void {
  if (!rulesAt(next).hold || next.holdUsed || !(next.held ?? next.queue[0])) return;
  const entering = next.held ? [next.held] : takeFromQueue(next);
  next.held = { shape, star };
  next.holdUsed = true;
  emit(next, { type: 'held' });
  spawnPieces(next, entering);
}

/** A lift stops at the edge of the board, so that the player can still see the piece. */
function lift(next: NextState, piece: Piece): void {
  const { bottom, height } = boundsOf(cellsOf(next, piece));
  const cells = slideDistance(next, piece, 0, 1, Math.min(LIFT_CELLS, next.well.depth - bottom - height));
  if (next.bonus === 0 || cells === 0) return;
  next.bonus--;
  updatePiece(next, { ...moved(piece, 0, cells), lowest: bottom + cells, restingTicks: 0, resets: 0 });
  emit(next, { type: 'lifted' });
}

function noteForEntry(next: NextState, hand: Hand, command: EntryCommand, isDown: boolean): void {
  if (!next.handling.onEntry) return;
  const others = next.keys[hand].forEntry?.filter((held) => held !== command) ?? [];
  changeKeys(next, hand, { forEntry: isDown ? [...others, command] : others });
}

/** Gives the pieces that have just entered the hold and then the turn that are being held down. */
export function applyHeldKeys(next: NextState): void {
  for (const { hand } of next.pieces) {
    const { forEntry = [] } = next.keys[hand];
    const lastTurn = forEntry.findLast((command) => command !== 'hold');
    if (forEntry.includes('hold')) press(next, hand, 'hold');
    if (lastTurn) press(next, hand, lastTurn);
  }
}

export function press(next: NextState, hand: Hand, command: Command): void {
  if (command === 'left' || command === 'right') return pressSide(next, hand, SIDES[command]);
  if (command === 'softDrop') changeKeys(next, hand, { softFall: 0 });
  if (v.is(EntryCommand, command)) noteForEntry(next, hand, command, true);
  const piece = pieceOf(next, hand);
  if (!piece) return;
  switch (command) {
    case 'softDrop':
      return softDrop(next, piece, 1);
    case 'hardDrop':
      return hardDrop(next, piece);
    case 'hold':
      return hold(next, piece);
    case 'undo':
      return undo(next);
    case 'lift':
      return lift(next, piece);
    default:
      return turn(next, piece, ROTATIONS[command]);
  }
}

export function release(next: NextState, hand: Hand, command: Command): void {
  if (command === 'left' || command === 'right') releaseSide(next, hand, SIDES[command]);
  if (command === 'softDrop') changeKeys(next, hand, { softFall: null });
  if (v.is(EntryCommand, command)) noteForEntry(next, hand, command, false);
}
