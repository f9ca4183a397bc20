import * as v from 'valibot';
import { formatInteger, t } from '../primitives/words';
import { Count } from './schemas';

const PackSource = v.picklist(['built-in', 'global', 'workspace', 'file']);
export type PackSource = v.InferOutput<typeof PackSource>;

export const SOURCE_LABELS: Readonly<Record<PackSource, string>> = {
  'built-in': t('Built-in'),
  global: t('All workspaces'),
  workspace: t('This workspace'),
  file: t('Workspace file'),
};

export const Playable = v.object({
  game: v.string(),
  /** The id of both its mode and its leaderboard. It survives a rename or a move. */
  id: v.string(),
  name: v.string(),
  setup: v.unknown(),
});

/** A part of a pack that a game can start. */
export type Playable<Setup = unknown> = v.InferOutput<typeof Playable> & { readonly setup: Setup };

/** What can be played of a pack, and where it came from. */
export const LibraryPack = v.object({
  /** The source, then the pack's name or its path in the workspace. */
  id: v.string(),
  /** The file's name without ".arcade.xml", so it never holds a slash. */
  name: v.string(),
  source: PackSource,
  playables: v.array(Playable),
  /** How many errors kept other parts of the pack out. */
  errors: Count,
});
export type LibraryPack<Setup = unknown> = Omit<v.InferOutput<typeof LibraryPack>, 'playables'> & {
  playables: Playable<Setup>[];
};

/** Returns the packs with only one game's parts in them. */
export function packsFor(game: string, packs: readonly LibraryPack[]): LibraryPack[] {
  return packs.map((pack) => ({ ...pack, playables: pack.playables.filter((part) => part.game === game) }));
}

/** A pack's name, from its address or its file's. */
export function packNameIn(path: string): string {
  return path
    .slice(path.lastIndexOf('/') + 1)
    .replace(/(\.arcade)?\.xml$/i, '')
    .normalize();
}

export const MAX_WORKSPACE_PACKS = 200;

export function leftOutWarning(leftOut: number): string {
  return t('Showing only the newest {maxWorkspacePacks} of {total} packs in this workspace', {
    maxWorkspacePacks: MAX_WORKSPACE_PACKS,
    total: formatInteger(MAX_WORKSPACE_PACKS + leftOut),
  });
}

/** A picker's prompt, which also says if packs are left out. */
export function pickerPrompt(prompt: string, leftOut: number): string {
  return leftOut > 0 ? `${prompt} · ${leftOutWarning(leftOut)}` : prompt;
}
