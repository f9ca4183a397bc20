import * as v from 'valibot';
import { Count } from '../../contract/schemas';

/** How many different pictures there are to deal from. */
export const FACE_COUNT = 24;

export const Setup = v.object({ rows: Count, columns: Count, players: v.picklist([1, 2]) });
export type Setup = v.InferOutput<typeof Setup>;

export const Player = v.picklist([0, 1]);
export type Player = v.InferOutput<typeof Player>;

export const State = v.object({
  setup: Setup,
  /** In reading order. `wonBy` is the player who matched it. */
  cards: v.array(v.object({ face: v.pipe(Count, v.maxValue(FACE_COUNT - 1)), wonBy: v.nullable(Player) })),
  /** The cards that are up but not matched: two only after a miss. */
  open: v.array(Count),
  ticksToClose: Count,
  /** The card that the keyboard is on. */
  cursor: Count,
  turn: Player,
  moves: Count,
  ticks: Count,
  resigned: v.boolean(),
});
export type State = v.InferOutput<typeof State>;

export type Side = 'down' | 'up' | 'matched';

export function sideOf({ cards, open }: State, card: number): Side {
  if (cards[card]?.wonBy !== null) return 'matched';
  return open.includes(card) ? 'up' : 'down';
}

/** The pairs of one player, or of both. */
export function pairsOf({ cards }: State, player?: Player): number {
  return cards.filter(({ wonBy }) => wonBy !== null && wonBy === (player ?? wonBy)).length / 2;
}
