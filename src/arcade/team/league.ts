import pLimit from 'p-limit';
import { mondayOf } from '../../primitives/dates';
import { Emitter } from '../../primitives/emitter';
import { t } from '../../primitives/words';
import { isFromTheFuture, type TeamEntry } from '../../team/entry';
import { resolvePlayers } from '../../team/players';
import { withoutSuperseded } from '../../team/reported';
import {
  standingsOf,
  type TeamResults,
  type TeamStatus,
  type Winners,
  winnersOf,
} from '../../team/standings';
import { Poller, yieldToEventLoop } from '../platform/scheduling';
import type { TeamFile } from '../platform/team-folder';
import type { ChatSource } from './chat-source';
import type { FolderSource } from './folder-source';

const MAX_REFUSALS = 100;
/** This week, and an earlier one that is being looked at. */
const MAX_WEEKS_ASKED = 2;
const POLL_MS = 1500;
/** How long files are verified for before the page is told, and the folder is looked at again. */
const BATCH_MS = 1000;

/** The team's page has every week's winners found. Home and endings need only this week. */
export type Interest = 'none' | 'this week' | 'every week';

/** What a ranking was made from. It holds until the source changes, or a file that was dated in the future comes due. */
interface Basis {
  readonly revision: string;
  readonly early: readonly TeamEntry[];
}

function basisOf(revision: string, entries: readonly TeamEntry[], now: number): Basis {
  return { revision, early: entries.filter((entry) => isFromTheFuture(entry, now)) };
}

function isCacheValid(basis: Basis | undefined, revision: string): boolean {
  return basis?.revision === revision && basis.early.every((entry) => isFromTheFuture(entry, Date.now()));
}

/** Keeps the standings up to date while a page shows them. The weeks that are asked for come first, and the others behind. */
export class League {
  /** Unknown until the folders have first been read. */
  status?: TeamStatus;
  /** It stays the same object until it changes, as it is large to send. */
  results?: TeamResults;
  private interest: Interest = 'none';
  /** Mondays, from the last to be asked for. */
  private asked: string[] = [];
  private ranked: Basis = { revision: '', early: [] };
  /** By Monday. */
  private readonly winners = new Map<string, Basis & { winners?: Winners }>();
  private verifying?: Promise<void>;
  private readonly inTurn = pLimit(1);
  private readonly poller = new Poller(POLL_MS, () => this.refresh());
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly source: FolderSource,
    private readonly chat: ChatSource,
  ) {
    chat.onDidChange(() => {
      if (!this.status || this.interest === 'none') return;
      this.publish();
      this.startVerifying();
    });
  }

  get latestFiles(): TeamFile[] {
    return this.source.latestFiles;
  }

  /** What the team calls the player of a replay that is among the results. */
  labelOn(id: string): string | undefined {
    return this.results?.entries.find((entry) => entry.id === id)?.player;
  }

  setInterest(interest: Interest): void {
    this.interest = interest;
    // Home and endings look only once, unless something could not be read.
    this.poller.isOn =
      interest === 'every week' || (interest === 'this week' && this.source.hasFailuresIn(this.asked));
  }

  /** Resolves when the files of this day's week have been read. They are verified afterward. */
  async loadWeek(day: string): Promise<void> {
    this.asked = [...new Set([mondayOf(day), ...this.asked])].slice(0, MAX_WEEKS_ASKED);
    await this.chat.read();
    await this.refresh();
  }

  /** Resolves when all that is of interest has been verified. */
  async verified(): Promise<void> {
    await this.verifying;
  }

  dispose(): void {
    this.setInterest('none');
  }

  /** The latest first. */
  private get weeks(): string[] {
    return [...new Set([...this.source.weeks, ...this.chat.weeks])].sort().reverse();
  }

  private get weeksWithoutWinners(): string[] {
    return this.weeks.filter((week) => !isCacheValid(this.winners.get(week), this.revisionOf([week])));
  }

  private revisionOf(weeks: readonly string[]): string {
    return `${this.chat.revision} ${this.source.revisionOf(weeks)}`;
  }

  private async refresh(): Promise<void> {
    await this.inTurn(async () => {
      // Asking a drive about each of a week's files takes longer than all the rest, so what is cached is shown first.
      if (await this.source.list(this.asked)) this.publish();
      await this.source.read(this.asked);
      this.publish();
    });
    this.startVerifying();
  }

  private startVerifying(): void {
    this.verifying ??= this.verify().finally(() => (this.verifying = undefined));
  }

  /** In batches, between which a look can take its turn. */
  private async verify(): Promise<void> {
    while (await this.inTurn(() => this.verifyBatch())) await yieldToEventLoop();
  }

  /** Resolves to whether there was anything to do. */
  private async verifyBatch(): Promise<boolean> {
    const { source } = this;
    const earlier = this.interest === 'every week' ? this.weeksWithoutWinners : [];
    if (this.interest === 'none' || earlier.length + source.unverifiedIn(this.asked) === 0) return false;
    const until = performance.now() + BATCH_MS;
    const goesOn = (): boolean =>
      this.interest !== 'none' && performance.now() < until && this.inTurn.pendingCount === 0;
    if (await source.verify(this.asked, goesOn)) {
      for (const week of earlier) {
        if (!goesOn() || !(await source.verify([week], goesOn))) break;
        const now = Date.now();
        const entries = this.entriesOf([week]);
        const winners = winnersOf(standingsOf(entries, week, now), week);
        this.winners.set(week, { ...basisOf(this.revisionOf([week]), entries, now), winners });
      }
    }
    this.publish();
    return true;
  }

  private entriesOf(weeks: readonly string[]): TeamEntry[] {
    const files = this.source.entriesOf(weeks);
    const latestFiles = this.latestFiles.map(({ entry }) => entry);
    const { entries, latest } = this.chat.entriesOf(weeks, [...latestFiles, ...files]);
    return withoutSuperseded(resolvePlayers([...files, ...entries], [...latestFiles, ...latest]));
  }

  /** Ranks the weeks that are asked for, unless nothing has changed. */
  private rank(): void {
    const now = Date.now();
    const revision = `${String(this.asked)} ${this.revisionOf(this.asked)}`;
    if (isCacheValid(this.ranked, revision)) return;
    const entries = this.entriesOf(this.asked);
    const results = {
      entries: entries.filter((entry) => !isFromTheFuture(entry, now)),
      pasted: this.chat.pastedIn(this.asked),
      standings: Object.fromEntries(this.asked.map((week) => [week, standingsOf(entries, week, now)])),
    };
    this.ranked = basisOf(revision, entries, now);
    if (JSON.stringify(results) !== JSON.stringify(this.results)) this.results = results;
  }

  private publish(): void {
    const { source, results } = this;
    this.rank();
    const pending = this.weeksWithoutWinners;
    const refusals = [
      ...this.ranked.early
        .filter((entry) => !entry.source)
        .map(({ id }) =>
          t('{file} has a date in the future.', {
            file: decodeURIComponent(id.slice(id.lastIndexOf('/') + 1)),
          }),
        ),
      ...source.refusals,
    ];
    const more = refusals.length - MAX_REFUSALS;
    const status = {
      trouble: source.trouble,
      unchecked: source.unverifiedIn(this.asked),
      winners: this.weeks
        .filter((week) => !pending.includes(week))
        .flatMap((week) => this.winners.get(week)?.winners ?? []),
      weeksToGo: pending.length,
      refusals: [
        ...refusals.slice(0, MAX_REFUSALS),
        ...(more > 0 ? [t('and {count} more', { count: more })] : []),
      ],
    };
    this.setInterest(this.interest);
    if (results === this.results && JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    this.changed.fire();
  }
}
