import * as v from 'valibot';
import { CustomGame, Shape } from '../games/blocks/definition';
import { Figure } from '../games/one-touch/figure';
import { Count } from './schemas';

export const PackSource = v.picklist(['built-in', 'global', 'workspace', 'file']);
export type PackSource = v.InferOutput<typeof PackSource>;

export const SOURCE_LABELS: Readonly<Record<PackSource, string>> = {
  'built-in': 'Built in',
  global: 'All workspaces',
  workspace: 'This workspace',
  file: 'Workspace file',
};

/** The playable part of a pack, and where it came from. */
export const LibraryPack = v.object({
  /** Unique and stable: the source, then the pack's name or its path in the workspace. */
  id: v.string(),
  /** The file's name without ".arcade.xml", so it never holds a slash. */
  name: v.string(),
  source: PackSource,
  shapes: v.array(Shape),
  games: v.array(CustomGame),
  figures: v.array(Figure),
  /** How many errors kept other parts of the pack out. */
  errors: Count,
});
export type LibraryPack = v.InferOutput<typeof LibraryPack>;
