import type { Memento } from 'vscode';
import type { Listing } from '../../menus/listing';
import type { PacksWanted } from '../../protocol/to-host';
import type { PackLibrary } from '../packs/library';
import type { StoredPacks } from '../packs/stored-packs';
import type { Replays } from '../replays/replays';
import type { Reporter } from '../reporter';
import type { ArcadeSettings } from '../settings';
import type { Stores } from '../storage/stores';
import type { Outbox } from '../team/outbox';
import type { TeamFolders } from '../team/team-folders';
import type { Connector } from '../waiting/connector';
import type { WorkBoard } from '../waiting/work-board';

/** All that the router reaches out to. It imports nothing of the editor, so unit tests run it as it ships. */
export interface Ports extends Stores {
  /** Tells this workspace from all others. */
  readonly workspace: string;
  readonly globalState: Memento;
  readonly library: PackLibrary;
  readonly storedPacks: StoredPacks;
  readonly settings: Pick<ArcadeSettings, 'all' | 'change' | 'onDidChange'>;
  readonly reporter: Pick<Reporter, 'log' | 'warn'>;
  readonly work: Pick<WorkBoard, 'shown' | 'onDidChange' | 'dismiss' | 'show' | 'showJob' | 'ignore'>;
  readonly connector: Pick<Connector, 'apply'>;
  readonly sharing: Pick<Replays, 'watch' | 'saveAs'>;
  readonly teamFolders: TeamFolders;
  readonly outbox: Outbox;
  readonly editor: {
    /** Runs one of the extension's own commands. */
    execute(name: string): PromiseLike<void>;
    chooseTeamFolder(): PromiseLike<void>;
    copy(text: string): PromiseLike<void>;
  };
}

/** The scores, and as many packs as are asked for. The paused runs have been read too. */
export async function loadListing(
  { records, runs, library, settings }: Ports,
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
