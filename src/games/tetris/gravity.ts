import type { Draft } from './draft';
import { changeKeys } from './keys';
import { lock, place } from './locking';
import { cellsOf, fits, ghostOf, hasLanded, moved, pieceOf, room } from './piece';
import { MILLITICKS_PER_TICK, rulesAt } from './rules';
import { dropPoints } from './scoring';
import type { Hand, Piece, State } from './state';

/** The pieces that gravity can move. It moves them together, so interlocked ones still fall. */
function loosePieces(state: State): Piece[] {
  const airborne = state.pieces.filter((piece) => !hasLanded(state, piece));
  if (airborne.length === state.pieces.length) return airborne;
  return airborne.filter((piece) => fits(state, moved(piece, 0, -1)));
}

/** A lone piece that is being soft-dropped falls at that speed alone. */
function isSuspended({ pieces, keys }: State): boolean {
  return pieces.every(({ hand }) => pieces.length === 1 && keys[hand].softFall !== null);
}

function lockIfLanded(draft: Draft): void {
  if (rulesAt(draft).locking !== 'onLanding') return;
  const landed = draft.pieces.find((piece) => hasLanded(draft, piece));
  if (!landed) return;
  // With no lock delay, a soft drop that ran on into the next piece would bury it before the player saw it.
  changeKeys(draft, landed.hand, { softFall: null });
  lock(draft, landed);
}

export function tickGravity(draft: Draft): void {
  const { rowMilliticks } = rulesAt(draft);
  const fall = isSuspended(draft) ? 0 : draft.fall + MILLITICKS_PER_TICK;
  draft.fall = fall % rowMilliticks;
  if (fall < rowMilliticks) return;
  for (let rows = Math.floor(fall / rowMilliticks); rows > 0; rows--) {
    for (const piece of loosePieces(draft)) place(draft, moved(piece, 0, -1));
  }
  lockIfLanded(draft);
}

export function gravityRestsFor(state: State): number {
  const { rowMilliticks, locking } = rulesAt(state);
  if (isSuspended(state) || (locking === 'afterDelay' && loosePieces(state).length === 0)) return Infinity;
  return Math.ceil((rowMilliticks - state.fall) / MILLITICKS_PER_TICK);
}

export function softDrop(draft: Draft, piece: Piece, most: number): void {
  const rows = room(draft, piece, 0, -1, most);
  if (rows > 0) place(draft, moved(piece, 0, -rows));
  draft.score += dropPoints(rulesAt(draft), 'soft', rows);
  lockIfLanded(draft);
}

export function tickSoftDrop(draft: Draft, hand: Hand): void {
  const [piece, { softFall }] = [pieceOf(draft, hand), draft.keys[hand]];
  if (!piece || softFall === null) return;
  const { rowMilliticks } = rulesAt(draft);
  const fall = softFall + MILLITICKS_PER_TICK * draft.handling.softDropFactor;
  changeKeys(draft, hand, { softFall: fall % rowMilliticks });
  if (fall >= rowMilliticks) softDrop(draft, piece, Math.floor(fall / rowMilliticks));
}

export function softDropRestsFor(state: State, piece: Piece): number {
  const { softFall } = state.keys[piece.hand];
  const { rowMilliticks, locking } = rulesAt(state);
  if (softFall === null || (locking === 'afterDelay' && room(state, piece, 0, -1, 1) === 0)) return Infinity;
  return Math.ceil((rowMilliticks - softFall) / (MILLITICKS_PER_TICK * state.handling.softDropFactor));
}

/** It locks the piece, unless the other falling piece is what stops it. */
export function hardDrop(draft: Draft, piece: Piece): void {
  const dropped = ghostOf(draft, piece);
  const rows = piece.y - dropped.y;
  draft.score += dropPoints(rulesAt(draft), 'hard', rows);
  draft.events.push({ type: 'dropped', shape: piece.shape, cells: cellsOf(draft, dropped), rows });
  if (hasLanded(draft, dropped)) lock(draft, dropped);
  else place(draft, dropped);
}
