import * as v from 'valibot';
import { latest } from '../contract/merging';
import { Moment } from '../contract/schemas';

export const Player = v.object({
  /** Made when the first run ends, and never shown. It tells two players of one name apart. */
  id: v.optional(v.string()),
  name: v.string(),
  /** When the name was given, or declined; 0 until it has been asked for. */
  at: Moment,
});
export type Player = v.InferOutput<typeof Player>;

export const NO_PLAYER: Player = { name: '', at: 0 };

/** `random` is a UUID. An id starts with its time, so that the older of two sorts first. */
export function newPlayerId(now: number, random: string): string {
  return now.toString(36) + random.slice(-8);
}

/** Two machines may each have made an id before they first synced. The older stays. */
export function mergePlayers({ id, ...named }: Player, { id: otherId, ...otherNamed }: Player): Player {
  return { id: [id, otherId].sort()[0], ...latest(named, otherNamed) };
}
