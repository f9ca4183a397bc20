import type { Subscription } from '../../primitives/emitter';
import { filterKeys } from '../../primitives/lists';
import type { Shared } from '../../protocol/to-page';
import { challengesByDay } from '../../records/daily';
import { historyIn } from '../../records/history';
import { unsyncedIn } from '../../records/synced';
import type { Deps } from './deps';
import type { Surface } from './surface';

/** `teammates` is this week of `team`. */
type Topic = 'packs' | 'history' | 'team' | 'teammates';

interface Source {
  /** Done each time that a page asks to follow it. */
  read(day?: string): Promise<unknown>;
  snapshot(): Partial<Shared> | Promise<Partial<Shared>>;
}

function teamSource({ team: { league, outbox } }: Deps): Source {
  return {
    async read(day) {
      if (day === undefined) return;
      await league.loadWeek(day);
      void outbox?.send();
      if (await outbox?.linkPlayerIds(league.latestFiles)) await league.loadWeek(day);
    },
    snapshot: () => ({
      team: league.status,
      teamResults: league.results,
      unposted: outbox?.unposted,
    }),
  };
}

/** What is too large or too slow to tell every page. Each is read when a page follows it. */
export class Topics {
  private readonly sources: Readonly<Record<Topic, Source>>;
  /** They are large, so a page gets them once. A page that is built again has a new set of topics. */
  private readonly sentResults = new WeakMap<Surface['follows'], Shared['teamResults']>();
  private readonly subscriptions: readonly Subscription[];

  constructor(
    private readonly deps: Deps,
    private readonly surfaces: () => readonly Surface[],
  ) {
    const { library, records, replays } = deps;
    const team = teamSource(deps);
    this.sources = {
      packs: {
        read: () => library.load(),
        snapshot: () => ({ packs: library.packs, packsLeftOut: library.files.leftOut }),
      },
      history: {
        read: () => records.refresh(),
        async snapshot() {
          const watchable = await replays.list().catch(() => []);
          return {
            history: {
              runs: historyIn(records.current.runs),
              days: challengesByDay(records.current.runs),
              watchable,
              unsynced: unsyncedIn(records.current),
            },
          };
        },
      },
      team,
      teammates: team,
    };
    this.subscriptions = [
      library.onDidChange(() => void this.publish('packs')),
      records.onDidChange(() => void this.publish('history')),
      replays.onDidChange(() => void this.publish('history')),
      ...[deps.team.league, ...(deps.team.outbox ? [deps.team.outbox] : [])].map(({ onDidChange }) =>
        onDidChange(() => void Promise.all([this.publish('team'), this.publish('teammates')])),
      ),
    ];
  }

  async follow(surface: Surface, topic: Topic, day?: string): Promise<void> {
    const isKnown = topic === 'packs' && surface.follows.has(topic);
    surface.follows.add(topic);
    this.noteAudience();
    await this.sources[topic].read(day);
    if (!isKnown) await this.publish(topic, [surface]);
  }

  unfollow(surface: Surface, topic: Topic): void {
    surface.follows.delete(topic);
    this.noteAudience();
  }

  noteAudience(): void {
    const isSeen = (topic: Topic): boolean =>
      this.surfaces().some(({ visible, follows }) => visible && follows.has(topic));
    this.deps.team.league.setInterest(
      isSeen('team') ? 'every week' : isSeen('teammates') ? 'this week' : 'none',
    );
  }

  dispose(): void {
    for (const { dispose } of this.subscriptions) dispose();
  }

  private async publish(
    topic: Topic,
    recipients = this.surfaces().filter(({ follows }) => follows.has(topic)),
  ): Promise<void> {
    if (recipients.length === 0) return;
    const shared = await this.sources[topic].snapshot();
    for (const surface of recipients) {
      const isKnown = this.sentResults.get(surface.follows) === shared.teamResults;
      if (shared.teamResults) this.sentResults.set(surface.follows, shared.teamResults);
      surface.send({
        type: 'update',
        shared: isKnown ? filterKeys(shared, (key) => key !== 'teamResults') : shared,
      });
    }
  }
}
