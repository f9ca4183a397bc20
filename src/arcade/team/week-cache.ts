import pLimit from 'p-limit';
import * as v from 'valibot';
import { parseJson, type Refused } from '../../contract/format';
import type { LibraryPack } from '../../contract/library';
import { fingerprint } from '../../primitives/text';
import { checkForRanking } from '../../sharing/checking';
import { unreadable } from '../../sharing/json-file';
import type { Replay } from '../../sharing/replay-file';
import { TeamEntry, teamEntryOf } from '../../team/entry';
import type { Folder } from '../platform/storage';
import { yieldToEventLoop } from '../platform/scheduling';
import type { TeamFolder } from '../platform/team-folder';
import { checkInSlices } from '../storage/replay-check';

const FILES_AT_ONCE = 16;
/** A short replay is checked without a break, so a row of them needs breaks of its own. */
const YIELD_EVERY_MS = 15;
/** A check that ran out of time is costly, so it is not tried again at every look. */
const RECHECK_AFTER_MS = 60_000;

/** The replays that wait to be verified stay in memory up to this many characters of moves. Any more are read again. */
const MAX_HELD_STEPS = 5_000_000;

/** In place of a week: the files that are named for no day. */
export const NO_WEEK = 'other';
/** In place of a week: each player's latest files. These only tell who is who, so they are not replayed. */
export const PLAYERS = 'players';

/** The files that have been replayed and found valid, by name. If this cannot be read, they are verified again. */
const VerifiedFiles = v.array(v.tuple([v.string(), v.object({ stamp: v.string(), content: TeamEntry })]));

interface CachedFile {
  readonly stamp: string;
  readonly content: TeamEntry | Refused;
  /** Its moves have yet to be replayed. */
  readonly isUnverified?: boolean;
  /** When to try it again, though it has not changed. */
  readonly retryAt?: number;
}

/** The files of one week in one folder, or those that are of no week. Each is checked once, and again only when it changes. */
export class WeekCache {
  /** As the folder was last listed. */
  private names: readonly string[] = [];
  /** Nothing has come or gone since it was last read. */
  isRead = false;
  /** Rises with every change to what it knows. */
  revision = 0;
  private readonly held = new Map<string, Replay>();
  private heldSteps = 0;
  private known?: Map<string, CachedFile>;
  private readonly cacheName: string;

  constructor(
    readonly teamFolder: TeamFolder,
    readonly week: string,
    private readonly cache: Folder,
    private readonly builtIn: () => Promise<readonly LibraryPack[]>,
  ) {
    this.cacheName = `${fingerprint(teamFolder.id)}-${week}.json`;
  }

  get files(): { name: string; entry: TeamEntry }[] {
    return [...(this.known ?? [])].flatMap(([name, { content }]) =>
      'refusal' in content ? [] : { name, entry: content },
    );
  }

  get entries(): TeamEntry[] {
    return this.files.map(({ entry }) => entry);
  }

  get refused(): [name: string, refusal: string][] {
    return [...(this.known ?? [])].flatMap(([name, { content }]) =>
      'refusal' in content ? [[name, content.refusal]] : [],
    );
  }

  get hasFailures(): boolean {
    return [...(this.known?.values() ?? [])].some(({ retryAt }) => retryAt !== undefined);
  }

  get unverified(): string[] {
    return [...(this.known ?? [])].filter(([, { isUnverified }]) => isUnverified).map(([name]) => name);
  }

  list(names: readonly string[]): void {
    if (names.length === this.names.length && names.every((name, at) => name === this.names[at])) return;
    this.names = names;
    this.isRead = false;
    this.revision++;
  }

  /** Loads what an earlier window verified of the files that are still there, and resolves to whether there was any. */
  async loadFromDisk(): Promise<boolean> {
    if (this.known) return false;
    const text = await this.cache.read(this.cacheName).catch(() => undefined);
    const verified = v.parse(v.fallback(VerifiedFiles, []), parseJson(text ?? ''));
    const listed = new Set(this.names);
    this.known = new Map(verified.filter(([name]) => listed.has(name)));
    this.revision++;
    return this.known.size > 0;
  }

  /** Reads what is new or changed. */
  async read(): Promise<void> {
    await this.loadFromDisk();
    const before = this.known ?? new Map<string, CachedFile>();
    const limit = pLimit(FILES_AT_ONCE);
    const looks = this.names.map((name) =>
      limit(async (): Promise<[string, CachedFile][]> => {
        const known = await this.look(name, before.get(name));
        return known ? [[name, known]] : [];
      }),
    );
    const now = new Map((await Promise.all(looks)).flat());
    const hasChanged =
      now.size !== before.size || [...now].some(([name, known]) => known !== before.get(name));
    this.known = now;
    this.isRead = true;
    if (!hasChanged) return;
    this.revision++;
    if (this.week === PLAYERS) await this.save();
  }

  /** Replays the files that have not been verified yet, for as long as `goesOn`. Resolves to whether none is left. */
  async verify(goesOn: () => boolean): Promise<boolean> {
    if (!this.isRead) await this.read();
    const { revision } = this;
    let yieldedAt = performance.now();
    for (const name of this.unverified) {
      if (performance.now() - yieldedAt > YIELD_EVERY_MS) {
        await yieldToEventLoop();
        yieldedAt = performance.now();
      }
      const claim = this.known?.get(name);
      if (!claim || !goesOn()) break;
      this.known?.set(name, await this.verified(name, claim.stamp));
      this.revision++;
    }
    if (this.revision > revision) await this.save();
    if (this.unverified.length > 0) return false;
    this.held.clear();
    this.heldSteps = 0;
    return true;
  }

  private async save(): Promise<void> {
    const verified = [...(this.known ?? [])].filter(
      ([, { content, isUnverified }]) => !isUnverified && !('refusal' in content),
    );
    await this.cache.write(this.cacheName, JSON.stringify(verified)).catch(() => undefined);
  }

  /** Nothing, if the file has gone. What was known of it stands while it cannot be looked at. */
  private async look(name: string, known: CachedFile | undefined): Promise<CachedFile | undefined> {
    try {
      const stamp = await this.teamFolder.stampOf(name);
      if (stamp === undefined) return undefined;
      const isCurrent = known?.stamp === stamp && performance.now() < (known.retryAt ?? Infinity);
      return isCurrent ? known : await this.examine(name, stamp);
    } catch (error) {
      return known ?? { stamp: '', content: unreadable(error), retryAt: 0 };
    }
  }

  private async examine(name: string, stamp: string): Promise<CachedFile> {
    const reading = await this.teamFolder.read(name);
    if ('refusal' in reading) return refused(stamp, reading);
    const content = await this.entryOf(name, reading.value);
    if ('refusal' in content || this.week === PLAYERS) return { stamp, content };
    this.held.delete(name);
    this.heldSteps += reading.value.log.steps.length;
    if (this.heldSteps <= MAX_HELD_STEPS) this.held.set(name, reading.value);
    return { stamp, content, isUnverified: true };
  }

  private async verified(name: string, stamp: string): Promise<CachedFile> {
    const held = this.held.get(name);
    const reading = held ? { value: held } : await this.teamFolder.read(name);
    if ('refusal' in reading) return refused(stamp, reading);
    const verdict = await checkInSlices(reading.value, checkForRanking);
    if ('refusal' in verdict) return refused(stamp, verdict, RECHECK_AFTER_MS);
    return { stamp, content: await this.entryOf(name, reading.value) };
  }

  private async entryOf(name: string, replay: Replay): Promise<TeamEntry | Refused> {
    return teamEntryOf(this.teamFolder.idOf(name), name, replay, await this.builtIn());
  }
}

function refused(stamp: string, content: Refused, retryAfterMs = 0): CachedFile {
  return { stamp, content, retryAt: content.isTemporary ? performance.now() + retryAfterMs : undefined };
}
