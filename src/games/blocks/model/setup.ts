import * as v from 'valibot';
import { Count } from '../../../contract/schemas';
import { CustomGame, Shape, shapesNamedIn } from './definition';

/** How well the computer plays, from the weakest up. */
export const Strength = v.picklist([1, 2, 3, 4, 5]);
export type Strength = v.InferOutput<typeof Strength>;

export const MASTER = 5;

export const TetrisSetup = v.variant('mode', [
  v.object({ mode: v.picklist(['marathon', 'classic', 'ultra', 'zen', 'finesse']), firstLevel: Count }),
  /** Without `lines` it is the usual Sprint. */
  v.object({ mode: v.literal('sprint'), firstLevel: Count, lines: v.optional(Count) }),
  v.object({ mode: v.literal('dig'), firstLevel: Count, lines: Count }),
  v.object({
    mode: v.literal('versus'),
    firstLevel: Count,
    strength: Strength,
    /** The rounds that win a match. Without it there is a single game. */
    firstTo: v.optional(Count),
    /** The computer's side has its own copy of the setup, which must keep the revision when a saved run is read. */
    revision: v.optional(Count),
  }),
]);
export type TetrisSetup = v.InferOutput<typeof TetrisSetup>;

/** A run carries its whole definition, so editing or deleting the pack cannot break it. */
export const CustomSetup = v.object({
  mode: v.literal('custom'),
  game: CustomGame,
  /** The drawn shapes that its levels use. */
  shapes: v.array(Shape),
  /** Counted from 1. */
  firstLevel: Count,
  /** A puzzle's clock stands still between keys, so as a daily it is ranked by the keys that its solution took. */
  countsKeys: v.optional(v.literal(true)),
});
export type CustomSetup = v.InferOutput<typeof CustomSetup>;

/** `shapes` are those of the game's pack; `fromLevel` is an index into its levels. */
export function customSetup(game: CustomGame, shapes: readonly Shape[], fromLevel = 0): CustomSetup {
  const used = new Set(game.levels.flatMap(shapesNamedIn));
  return {
    mode: 'custom',
    game,
    shapes: shapes.filter(({ name }) => used.has(name)),
    firstLevel: fromLevel + 1,
  };
}

/** The small well in Options. It is never saved. */
const PracticeSetup = v.object({ mode: v.literal('practice'), firstLevel: Count });

export const Setup = v.variant('mode', [TetrisSetup, CustomSetup, PracticeSetup]);
export type Setup = v.InferOutput<typeof Setup>;
