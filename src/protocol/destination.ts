import * as v from 'valibot';
import { Instructions } from '../connecting/instructions';
import { Code } from '../sharing/codes';
import { Checkpoint, type RunHeader } from '../runs/checkpoint';
import { homeGameOf, Plan, Rival, sameSlot } from '../runs/plan';
import { PasteReport } from '../team/pasted';

export const Destination = v.variant('place', [
  v.object({ place: v.literal('home') }),
  v.object({ place: v.picklist(['scores', 'history']), game: v.optional(v.string()) }),
  /** After a paste, it shows the report and the week of its results. */
  v.object({ place: v.literal('team'), game: v.optional(v.string()), report: v.optional(PasteReport) }),
  /** The suspended run of that mode, or the game's latest; failing that, the start menu. */
  v.object({ place: v.literal('game'), game: v.string(), mode: v.optional(v.string()) }),
  v.object({ place: v.literal('menu'), game: v.string(), mode: v.optional(v.string()) }),
  v.object({
    place: v.literal('challenge'),
    ...Code.entries,
    rival: v.optional(Rival),
    pack: v.optional(v.string()),
  }),
  /** Wherever the text of the clipboard leads. */
  v.object({ place: v.literal('paste'), text: v.string() }),
  /** The first of today's challenges that has no result. */
  v.object({ place: v.literal('today') }),
  v.object({ place: v.literal('replay'), id: v.string(), reviews: v.optional(v.boolean()) }),
  v.object({ place: v.literal('learn'), game: v.string() }),
  /** Today's, by the player's own calendar, which only the page knows. */
  v.object({ place: v.literal('daily'), game: v.string() }),
  /** A run that is over and has been scored. */
  v.object({ place: v.literal('ending'), checkpoint: Checkpoint }),
  v.object({ place: v.literal('connect'), instructions: Instructions }),
  v.object({ place: v.literal('trial'), plan: Plan, start: v.boolean() }),
]);
export type Destination = v.InferOutput<typeof Destination>;

/** The paused run that a destination leads to, if any. */
export function runAt<Saved extends RunHeader>(
  destination: Destination,
  runs: readonly Saved[],
): Saved | undefined {
  if (destination.place !== 'game') return undefined;
  const { game, mode } = destination;
  return runs.find(({ plan }) =>
    mode === undefined ? homeGameOf(plan) === game : sameSlot(plan, { game, mode }),
  );
}
