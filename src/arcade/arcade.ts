import type { Deps } from './link/deps';
import { Router } from './link/router';
import { PackLibrary } from './packs/library';
import { StoredPacks } from './packs/stored-packs';
import type { Platform } from './platform/platform';
import { yieldToEventLoop } from './platform/scheduling';
import { Scorer } from './storage/scorer';
import { FOLDERS, openStores } from './storage/stores';
import { claimOldNames, createUpgrade } from './storage/upgrade';
import { ChatSource } from './team/chat-source';
import { FolderSource, NO_FOLDERS } from './team/folder-source';
import { League } from './team/league';
import { Outbox } from './team/outbox';

/** The application: it stores and scores what its pages play, and tells them what there is to show. */
export interface Arcade extends Deps {
  readonly router: Router;
  /** To be called first. It upgrades what is stored, and scores any run that a dead window left. */
  start(this: void): Promise<void>;
  /** Takes in what other windows have stored. To be called when this one gets the focus. */
  refresh(this: void): Promise<void>;
  dispose(this: void): void;
}

export function createArcade(platform: Platform): Arcade {
  const { storage, settings, reporter, packFiles, pause = yieldToEventLoop } = platform;
  const stores = openStores({ storage, reporter, pause });
  const { records, runs } = stores;
  const upgrade = createUpgrade(stores, platform);
  const storedPacks = new StoredPacks(stores);
  const library = new PackLibrary({
    ...stores,
    files: packFiles,
    storedPacks,
    workspace: storage.workspace.id,
    pause,
    onRead: (packs) => claimOldNames(stores, packs),
  });
  const chat = new ChatSource({ ...stores, settings, library });
  const folders = platform.team?.folders ?? NO_FOLDERS;
  const team = {
    chat,
    league: new League(new FolderSource(folders, storage.global.folder(FOLDERS.teamCache), library), chat),
    outbox:
      platform.team &&
      new Outbox(storage.global.folder(FOLDERS.outbox), {
        ...stores,
        settings,
        library,
        team: platform.team,
      }),
  };
  const scorer = new Scorer({ ...stores, upgrade, settings, reporter, outbox: team.outbox });
  const deps: Deps = { ...stores, platform, settings, upgrade, scorer, library, storedPacks, team };
  const router = new Router(deps);

  return {
    ...deps,
    router,
    async start() {
      await Promise.all([upgrade.request(), records.load(), runs.load()]);
      await scorer.scoreEnded();
    },
    async refresh() {
      await Promise.all([storedPacks.refresh(), runs.refresh()]);
      await scorer.scoreEnded();
    },
    dispose() {
      for (const part of [router, team.league, scorer, upgrade, stores]) part.dispose();
    },
  };
}
