import * as v from 'valibot';
import type { Mergeable } from '../contract/merging';
import { mergePacks, NO_PACKS, SavedPacks } from './saved-packs';
import { workspacePacksFrom1 } from '../migrations/version-1';

const WorkspacePacks = v.object({ version: v.literal(2), packs: SavedPacks });
export type WorkspacePacks = v.InferOutput<typeof WorkspacePacks>;

export const WORKSPACE_PACKS: Mergeable<WorkspacePacks> = {
  version: 2,
  schema: WorkspacePacks,
  migrations: { 1: workspacePacksFrom1 },
  empty: { version: 2, packs: NO_PACKS },
  merge: (first, second) => ({ ...first, packs: mergePacks(first.packs, second.packs) }),
};
