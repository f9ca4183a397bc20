import pLimit from 'p-limit';
import * as v from 'valibot';
import { parseJson } from '../../contract/format';
import { valueOf } from '../../contract/setting';
import { playerOf } from '../../menus/listing';
import { Emitter } from '../../primitives/emitter';
import { messageOf } from '../../primitives/text';
import { sentences, t } from '../../primitives/words';
import { findRun } from '../../records/records';
import { earnsRow, renameRun } from '../../records/scoring';
import { POST_DAILIES } from '../../settings/general';
import { ofFile } from '../../sharing/json-file';
import { Replay } from '../../sharing/replay-file';
import { markOf, teamEntryOf } from '../../team/entry';
import type { Unposted } from '../../team/team';
import type { PackLibrary } from '../packs/library';
import type { ArcadeSettings } from '../settings';
import { fileNameFor, type Folder, idOfFile } from '../storage/folder';
import type { Stores } from '../storage/stores';
import { post } from './posting';
import type { Shelf, Shelves } from './shelf';

/** `to` is the workspace's folder that the player posted it to. */
const Waiting = v.object({ replay: Replay, to: v.optional(v.string()) });
type Waiting = v.InferOutput<typeof Waiting>;

interface Holders extends Pick<Stores, 'records' | 'replays'> {
  readonly settings: Pick<ArcadeSettings, 'all'>;
  readonly library: Pick<PackLibrary, 'load' | 'packs'>;
  readonly shelves: Shelves;
  /** Resolves to the name that was given, which may be none. */
  askName(): Promise<string>;
}

/** A result is kept here until it has been written, so a folder that is missing or read-only loses none. */
export class Outbox {
  unposted: Unposted = { count: 0 };
  private readonly inTurn = pLimit(1);
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly folder: Folder,
    private readonly holders: Holders,
  ) {}

  /** Resolves to a sentence that says what was done. */
  async post(id: string): Promise<string> {
    const { records, replays, shelves } = this.holders;
    await records.refresh();
    const replay = await replays.read(id);
    if (!replay) return t('There is no replay of this run on this machine.');
    const isChosen = await shelves.chosen().then(
      ({ length }) => length > 0,
      () => true,
    );
    const shelf = isChosen ? undefined : await shelves.pick();
    if (!isChosen && !shelf) return t('Open the folder that your team shares, or choose one in Team Scores.');
    const player = replay.player || this.name || (await this.holders.askName());
    if (!player) return t('Nothing was posted, as it needs a name.');
    // A run that had no name now has the one that it is posted under.
    await records.change((all) => renameRun(all, id, player));
    await this.keep(id, { replay: { ...replay, player }, to: shelf?.id });
    return (await this.send()).get(id) ?? t('Nothing was posted.');
  }

  /** Called as each run is filed. */
  async noteEnded(id: string): Promise<void> {
    const { replays, records, settings } = this.holders;
    if (!valueOf(settings.all, POST_DAILIES) || !findRun(records.current, id)?.daily) return;
    const replay = await replays.read(id);
    if (replay?.day === undefined || !earnsRow(replay.result)) return;
    await this.keep(id, { replay });
    void this.send();
  }

  /** Tries all that wait. With `here`, those that have no folder yet go to this workspace's. Resolves to a sentence for each. */
  send({ here = false } = {}): Promise<Map<string, string>> {
    return this.inTurn(async () => {
      const ids = (await this.folder.list().catch(() => [])).map(idOfFile);
      const picked = here && ids.length > 0 ? await this.holders.shelves.pick() : undefined;
      const said = new Map<string, string>();
      const left: string[] = [];
      for (const id of ids) {
        try {
          said.set(id, await this.sendOne(id, picked));
          await this.folder.remove(fileNameFor(id));
        } catch (error) {
          left.push(messageOf(error));
          said.set(id, sentences(messageOf(error), t('The result is kept, and will be tried again.')));
        }
      }
      this.note({ count: left.length, reason: left[0] });
      return said;
    });
  }

  discard(): Promise<void> {
    return this.inTurn(async () => {
      for (const name of await this.folder.list()) await this.folder.remove(name);
      this.note({ count: 0 });
    });
  }

  private get name(): string {
    return playerOf({ scores: this.holders.records.current, settings: this.holders.settings.all }).name;
  }

  private note(unposted: Unposted): void {
    if (unposted.count + this.unposted.count === 0) return;
    this.unposted = unposted;
    this.changed.fire();
  }

  private keep(id: string, waiting: Waiting): Promise<void> {
    return this.inTurn(() => this.folder.write(fileNameFor(id), JSON.stringify(waiting)));
  }

  private async sendOne(id: string, picked: Shelf | undefined): Promise<string> {
    const { records, library } = this.holders;
    const waiting = v.safeParse(Waiting, parseJson((await this.folder.read(fileNameFor(id))) ?? ''));
    if (!waiting.success) return t('Nothing was posted.');
    const { replay: kept, to } = waiting.output;
    const replay = { ...kept, player: findRun(records.current, id)?.name || kept.player || this.name };
    if (!replay.player) throw new Error(t('Nothing was posted, as it needs a name.'));
    await library.load();
    const entry = teamEntryOf(id, '', replay, library.packs);
    if ('refusal' in entry) return ofFile(entry.refusal, t('This run'));
    const shelf = await this.shelfFor(replay, to, picked);
    if (!shelf) throw new Error(t('It was not meant for this workspace, or you have never posted here.'));
    return post(shelf, replay, entry, records.current).catch((error: unknown) => {
      if (!(error instanceof Error && 'code' in error)) throw error;
      throw new Error(
        t('{folder} could not be written to, and may be read-only ({cause}).', {
          folder: shelf.label,
          cause: String(error.code),
        }),
      );
    });
  }

  /** Nothing goes by itself into a workspace that the player has never posted to. */
  private async shelfFor(
    { playerId = '' }: Replay,
    to: string | undefined,
    picked?: Shelf,
  ): Promise<Shelf | undefined> {
    const { shelves } = this.holders;
    const [chosen = picked] = await shelves.chosen();
    if (chosen) return chosen;
    for (const shelf of shelves.inWorkspace()) {
      const isIt =
        to === undefined
          ? (await shelf.list()).some((name) => name.includes(markOf(playerId)))
          : shelf.id === to;
      if (isIt) return shelf;
    }
    return undefined;
  }
}
