import { firstOfEach } from '../../contract/merging';
import { GAME_IDS } from '../../games/catalog';
import { playerOf } from '../../menus/listing';
import { mondayOf } from '../../primitives/dates';
import { Emitter } from '../../primitives/emitter';
import { ascending, groupBy } from '../../primitives/lists';
import { canonicalJson } from '../../primitives/text';
import { dayResultsIn } from '../../records/daily';
import { idsOf } from '../../records/player';
import { readChat } from '../../sharing/pasted-text';
import { markOf } from '../../sharing/result-code';
import type { TeamEntry } from '../../team/entry';
import {
  addChat,
  isRemoved,
  type PastedResult,
  type PasteReport,
  withRemoved,
  withResults,
} from '../../team/pasted';
import { ownEntries, pastedEntries, type Self } from '../../team/reported';
import type { PackLibrary } from '../packs/library';
import type { SettingsStore } from '../platform/platform';
import type { Stores } from '../storage/stores';

interface ChatDeps extends Pick<Stores, 'records' | 'pasted'> {
  readonly settings: SettingsStore;
  readonly library: Pick<PackLibrary, 'load' | 'packs'>;
}

interface Snapshot {
  readonly self: Self;
  /** By Monday. */
  readonly weeks: ReadonlyMap<string, PastedResult[]>;
  /** Each player's latest result that has a name. */
  readonly latest: readonly PastedResult[];
}

/** The results that were pasted from a chat, and the player's own beside them. */
export class ChatSource {
  /** Rises with every change to the entries. */
  revision = 0;
  private cached?: Snapshot;
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;

  constructor(private readonly deps: ChatDeps) {
    const { pasted, records, settings } = deps;
    pasted.onDidChange(() => this.noteChange());
    for (const { onDidChange } of [records, settings])
      onDidChange(() => {
        if (pasted.current.results.length > 0) this.noteChange();
      });
  }

  get weeks(): string[] {
    return [...this.snapshot.weeks.keys()];
  }

  /** Takes in what other windows have pasted. */
  async read(): Promise<void> {
    await Promise.all([this.deps.pasted.refresh(), this.deps.records.load()]);
  }

  /** Adds the daily results in a stretch of chat. */
  async paste(text: string): Promise<PasteReport> {
    const { pasted, records, library } = this.deps;
    await Promise.all([library.load(), records.load(), pasted.refresh()]);
    const { ids, attempts } = this.self;
    const marks = ids.map(markOf);
    const own = new Set(attempts.map(({ day, game, result }) => canonicalJson([day, game, result ?? null])));
    const { pasted: all, report } = addChat(pasted.current, readChat(text, GAME_IDS), {
      now: Date.now(),
      builtIn: library.packs.filter(({ source }) => source === 'built-in'),
      isOwn: ({ mark = '', day, game, result }) =>
        marks.includes(mark) && own.has(canonicalJson([day, game, result])),
    });
    if (all !== pasted.current) await pasted.change((present) => withResults(present, all.results));
    return report;
  }

  async setRemoved(id: string, removed: boolean): Promise<void> {
    await this.deps.pasted.change((pasted) => withRemoved(pasted, id, removed));
  }

  /** All that was pasted for these weeks, even if it has been removed. */
  pastedIn(weeks: readonly string[]): PastedResult[] {
    return weeks.flatMap((week) => this.snapshot.weeks.get(week) ?? []);
  }

  /**
   * The entries of these weeks, and those that tell each player's name. The player's own count only in a week that
   * has a pasted result, so that a team with only a folder all see the same standings.
   */
  entriesOf(
    weeks: readonly string[],
    files: readonly TeamEntry[],
  ): { entries: TeamEntry[]; latest: TeamEntry[] } {
    const { self, latest } = this.snapshot;
    if (this.weeks.length === 0) return { entries: [], latest: [] };
    const pasted = this.pastedIn(weeks).filter((result) => !isRemoved(result));
    const chatWeeks = new Set(pasted.map(({ day }) => mondayOf(day)));
    const attempts = self.attempts.filter(({ day }) => chatWeeks.has(mondayOf(day)));
    return {
      entries: [...pastedEntries(pasted, files, self), ...ownEntries({ ...self, attempts })],
      latest: pastedEntries(latest, files, self),
    };
  }

  private get self(): Self {
    const { records, settings } = this.deps;
    return {
      ids: idsOf(records.current.player),
      name: playerOf({ scores: records.current, settings: settings.all }).name,
      attempts: dayResultsIn(records.current.runs),
    };
  }

  private get snapshot(): Snapshot {
    const { results } = this.deps.pasted.current;
    return (this.cached ??= {
      self: this.self,
      weeks: groupBy(results, ({ day }) => mondayOf(day)),
      latest: firstOfEach(
        results.filter((result) => result.name !== '' && !isRemoved(result)),
        ({ mark, name }) => mark ?? `~${name}`,
        (first, second) => ascending(second.day, first.day) || ascending(second.name, first.name),
      ),
    });
  }

  private noteChange(): void {
    this.cached = undefined;
    this.revision++;
    this.changed.fire();
  }
}
