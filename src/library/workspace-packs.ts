import * as v from 'valibot';
import type { Mergeable } from '../contract/merging';
import { mergePacks, NO_PACKS, SavedPacks } from './saved-packs';

const WorkspacePacks = v.object({ version: v.literal(2), packs: SavedPacks });
export type WorkspacePacks = v.InferOutput<typeof WorkspacePacks>;

export const WORKSPACE_PACKS: Mergeable<WorkspacePacks> = {
  version: 2,
  schema: WorkspacePacks,
  hasRows: true,
  empty: { version: 2, packs: NO_PACKS },
  merge: (first, second) => ({ ...first, packs: mergePacks(first.packs, second.packs) }),
};
