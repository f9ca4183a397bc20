import { withFileName } from '../../contract/format';
import { mondayOf } from '../../primitives/dates';
import { ascending, groupBy } from '../../primitives/lists';
import { sum } from '../../primitives/numbers';
import { once } from '../../primitives/once';
import { messageOf } from '../../primitives/text';
import { t } from '../../primitives/words';
import { dayInName, latestFiles, listingOf, refusalOfConflictCopy, type TeamEntry } from '../../team/entry';
import type { PackLibrary } from '../packs/library';
import type { Folder } from '../platform/storage';
import type { TeamFile, TeamFolder, TeamFolders } from '../platform/team-folder';
import { yieldToEventLoop } from '../platform/scheduling';
import { NO_WEEK, PLAYERS, WeekCache } from './week-cache';

/** Of one folder: in all, and of no week. */
const MAX_FILES = 100_000;
const MAX_OF_NO_WEEK = 3000;

type ReadFolders = Pick<TeamFolders, 'chosen' | 'inWorkspace'>;

export const NO_FOLDERS: ReadFolders = { chosen: () => Promise.resolve([]), inWorkspace: () => [] };

/** The results in the team's folders. Files are sorted into weeks by their names, and a week is read only when it is wanted. */
export class FolderSource {
  /** A sentence, if a folder cannot be read. */
  trouble?: string;
  /** By folder and week. */
  private caches = new Map<string, WeekCache>();
  private conflictCopies: readonly string[] = [];
  /** Thousands of files share a few hundred days. */
  private readonly weekOfDay = new Map<string | undefined, string>([[undefined, NO_WEEK]]);
  /** The packs are loaded only when a file has to be read, which a cached week never needs. */
  private readonly builtIn = once(async () => {
    await this.library.load();
    return this.library.packs.filter(({ source }) => source === 'built-in');
  });

  constructor(
    private readonly folders: ReadFolders,
    private readonly cacheFolder: Folder,
    private readonly library: Pick<PackLibrary, 'load' | 'packs'>,
  ) {}

  /** The Mondays of the weeks that have files, the latest first. */
  get weeks(): string[] {
    const weeks = new Set([...this.caches.values()].map(({ week }) => week));
    return [...weeks]
      .filter((week) => week !== NO_WEEK && week !== PLAYERS)
      .sort()
      .reverse();
  }

  /** Each player's latest files in each folder. */
  get latestFiles(): TeamFile[] {
    return this.cachesOf(PLAYERS).flatMap(({ teamFolder, files }) =>
      files.map((file) => ({ teamFolder, ...file })),
    );
  }

  /** Sentences that name each file that is left out, and say why. */
  get refusals(): string[] {
    const refused = [
      ...[...this.caches.values()].filter(({ week }) => week !== PLAYERS).flatMap((cache) => cache.refused),
      ...this.conflictCopies.map((name) => [name, refusalOfConflictCopy()] as const),
    ];
    return refused
      .sort(([one], [other]) => ascending(one, other))
      .map(([name, refusal]) => withFileName(refusal, name));
  }

  /** With those of no week, since a daily may be in a file that is named for no day. */
  entriesOf(weeks: readonly string[]): TeamEntry[] {
    return [...weeks, NO_WEEK].flatMap((week) => this.cachesOf(week)).flatMap(({ entries }) => entries);
  }

  /** It changes whenever anything that these weeks' standings depend on does. */
  revisionOf(weeks: readonly string[]): string {
    return this.neededFor(weeks)
      .map(({ teamFolder, week, revision }) => `${teamFolder.id} ${week} ${revision}`)
      .join();
  }

  unverifiedIn(weeks: readonly string[]): number {
    return sum(this.neededFor(weeks).map(({ unverified }) => unverified.length));
  }

  /** Whether something could not be read, and is worth trying again. */
  hasFailuresIn(weeks: readonly string[]): boolean {
    return this.trouble !== undefined || this.neededFor(weeks).some(({ hasFailures }) => hasFailures);
  }

  /** Lists the folders, and resolves to whether an earlier window's cache has anything of these weeks. */
  async list(weeks: readonly string[]): Promise<boolean> {
    const troubles: string[] = [];
    const noteTrouble = (error: unknown): [] => {
      troubles.push(messageOf(error));
      return [];
    };
    const folders = [...(await this.folders.chosen().catch(noteTrouble)), ...this.folders.inWorkspace()];
    const caches = new Map<string, WeekCache>();
    const conflictCopies: string[] = [];
    for (const folder of folders) {
      const listing = listingOf(await namesIn(folder).catch(noteTrouble));
      conflictCopies.push(...listing.conflictCopies);
      for (const [week, names] of await this.byWeek(folder, listing.replays)) {
        const key = `${folder.id} ${week}`;
        const cache = this.caches.get(key) ?? new WeekCache(folder, week, this.cacheFolder, this.builtIn);
        if (week === NO_WEEK && names.length > MAX_OF_NO_WEEK)
          troubles.push(
            t('There are too many files. Only {count} are loaded, plus dailies.', { count: MAX_OF_NO_WEEK }),
          );
        cache.list(week === NO_WEEK ? names.slice(0, MAX_OF_NO_WEEK) : names);
        caches.set(key, cache);
      }
    }
    this.caches = caches;
    this.conflictCopies = conflictCopies;
    this.trouble = troubles[0];
    return (await Promise.all(this.neededFor(weeks).map((cache) => cache.loadFromDisk()))).includes(true);
  }

  /** Reads what has changed in these weeks, and any file that was left out and may since have become whole. */
  async read(weeks: readonly string[]): Promise<void> {
    const withRefusals = [...this.caches.values()].filter(({ refused }) => refused.length > 0);
    const refusedBefore = this.refusedOfPlayers;
    for (const cache of new Set([...this.neededFor(weeks), ...withRefusals])) await cache.read();
    if (this.refusedOfPlayers <= refusedBefore) return;
    // Earlier files take the place of those.
    await this.list(weeks);
    await this.read(weeks);
  }

  /** Replays these weeks' files for as long as `goesOn`. Resolves to whether all of them are done. */
  async verify(weeks: readonly string[], goesOn: () => boolean): Promise<boolean> {
    for (const cache of this.neededFor(weeks)) if (!(await cache.verify(goesOn))) return false;
    return true;
  }

  private get refusedOfPlayers(): number {
    return sum(this.cachesOf(PLAYERS).map(({ refused }) => refused.length));
  }

  private neededFor(weeks: readonly string[]): WeekCache[] {
    return [PLAYERS, ...weeks, NO_WEEK].flatMap((week) => this.cachesOf(week));
  }

  private cachesOf(wanted: string): WeekCache[] {
    return [...this.caches.values()].filter(({ week }) => week === wanted);
  }

  private async byWeek(folder: TeamFolder, replays: readonly string[]): Promise<Map<string, string[]>> {
    await yieldToEventLoop();
    const weeks = groupBy(replays, (name) => {
      const day = dayInName(name);
      const week = this.weekOfDay.get(day) ?? mondayOf(day ?? '');
      this.weekOfDay.set(day, week);
      return week;
    });
    await yieldToEventLoop();
    // A player whose latest file is refused is known by the one before. The refused one is still watched.
    const refused = new Map(this.caches.get(`${folder.id} ${PLAYERS}`)?.refused);
    const latest = latestFiles(replays.filter((name) => !refused.has(name)));
    return weeks.set(PLAYERS, [...latest, ...replays.filter((name) => refused.has(name))].sort());
  }
}

async function namesIn(folder: TeamFolder): Promise<string[]> {
  const names = await folder.list();
  if (names.length > MAX_FILES)
    throw new Error(
      t('{folder} has more than {count} files. Move earlier years to another folder.', {
        folder: folder.label,
        count: MAX_FILES,
      }),
    );
  await yieldToEventLoop();
  return names;
}
