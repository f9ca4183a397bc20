import type { Subscription } from '../../primitives/emitter';
import type { Shared } from '../../protocol/to-page';
import { challengesByDay } from '../../records/daily';
import { historyIn } from '../../records/history';
import { unsyncedIn } from '../../records/synced';
import type { Ports } from './ports';
import type { Surface } from './surface';

type Topic = 'packs' | 'history' | 'team';

interface Source {
  /** Done each time that a page asks to follow it. */
  read(): Promise<unknown>;
  news(): Partial<Shared> | Promise<Partial<Shared>>;
}

/** What is too large or too slow to tell every page. Each is read when a page follows it. */
export class Topics {
  private readonly sources: Readonly<Record<Topic, Source>>;
  private readonly subscriptions: readonly Subscription[];

  constructor(
    private readonly ports: Ports,
    private readonly surfaces: () => readonly Surface[],
  ) {
    const { library, records, replays, teamFolder } = ports;
    this.sources = {
      packs: {
        read: () => library.load(),
        news: () => ({ packs: library.packs, packsLeftOut: library.files.leftOut }),
      },
      history: {
        read: () => records.refresh(),
        async news() {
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
      team: { read: () => teamFolder.refresh(), news: () => ({ team: teamFolder.team }) },
    };
    this.subscriptions = [
      library.onDidChange(() => void this.tell('packs')),
      records.onDidChange(() => void this.tell('history')),
      replays.onDidChange(() => void this.tell('history')),
      teamFolder.onDidChange(() => void this.tell('team')),
    ];
  }

  async follow(surface: Surface, topic: Topic): Promise<void> {
    const isKnown = topic === 'packs' && surface.follows.has(topic);
    surface.follows.add(topic);
    this.noteAudience();
    await this.sources[topic].read();
    if (!isKnown) await this.tell(topic, [surface]);
  }

  unfollow(surface: Surface, topic: Topic): void {
    surface.follows.delete(topic);
    this.noteAudience();
  }

  noteAudience(): void {
    this.ports.teamFolder.setInSight(
      this.surfaces().some(({ visible, follows }) => visible && follows.has('team')),
    );
  }

  dispose(): void {
    for (const { dispose } of this.subscriptions) dispose();
  }

  private async tell(
    topic: Topic,
    told = this.surfaces().filter(({ follows }) => follows.has(topic)),
  ): Promise<void> {
    if (told.length === 0) return;
    const shared = await this.sources[topic].news();
    for (const surface of told) surface.send({ type: 'update', shared });
  }
}
