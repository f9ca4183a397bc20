import type { Listing } from '../../menus/listing';
import type { PacksWanted } from '../../protocol/to-host';
import type { PackLibrary } from '../packs/library';
import type { StoredPacks } from '../packs/stored-packs';
import type { Platform, SettingsStore } from '../platform/platform';
import type { RetryingWriter } from '../storage/retrying-writer';
import type { Scorer } from '../storage/scorer';
import type { Stores } from '../storage/stores';
import type { ChatSource } from '../team/chat-source';
import type { League } from '../team/league';
import type { Outbox } from '../team/outbox';

/** The parts of the arcade that answer a page's requests. */
export interface Deps extends Stores {
  readonly platform: Platform;
  readonly settings: SettingsStore;
  readonly upgrade: RetryingWriter;
  readonly scorer: Scorer;
  readonly library: PackLibrary;
  readonly storedPacks: StoredPacks;
  /** Only a platform with folders has an outbox. */
  readonly team: { readonly league: League; readonly chat: ChatSource; readonly outbox?: Outbox };
}

/** The scores, and as many packs as are asked for. The paused runs have been read too. */
export async function loadListing(
  { records, runs, library, settings }: Deps,
  wanted?: PacksWanted,
): Promise<Listing & { readonly packsLeftOut: number }> {
  await Promise.all([
    records.load(),
    runs.load(),
    wanted && (wanted === 'all' ? library.loadAll() : library.load()),
  ]);
  return {
    scores: records.scores,
    packs: wanted ? library.packs : [],
    packsLeftOut: library.files.leftOut,
    settings: settings.all,
  };
}
