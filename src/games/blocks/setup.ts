import * as v from 'valibot';
import { Count } from '../../contract/schemas';
import { CustomGame, Shape } from './definition';

export const TetrisSetup = v.object({
  mode: v.picklist(['marathon', 'classic', 'sprint', 'ultra']),
  firstLevel: Count,
});
export type TetrisSetup = v.InferOutput<typeof TetrisSetup>;

/** A run carries its whole definition, so editing or deleting the pack cannot break it. */
export const CustomSetup = v.object({
  mode: v.literal('custom'),
  game: CustomGame,
  /** The drawn shapes that its levels use. */
  shapes: v.array(Shape),
  /** Counted from 1. */
  firstLevel: Count,
});
export type CustomSetup = v.InferOutput<typeof CustomSetup>;

/** `shapes` are those of the game's pack; `fromLevel` is an index into its levels. */
export function customSetup(game: CustomGame, shapes: readonly Shape[], fromLevel = 0): CustomSetup {
  const used = new Set(game.levels.flatMap((level) => level.shapes));
  return {
    mode: 'custom',
    game,
    shapes: shapes.filter(({ name }) => used.has(name)),
    firstLevel: fromLevel + 1,
  };
}

export const Setup = v.variant('mode', [TetrisSetup, CustomSetup]);
export type Setup = v.InferOutput<typeof Setup>;
