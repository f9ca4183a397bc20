import pLimit from 'p-limit';
import * as v from 'valibot';
import { parseJson, withFileName } from '../../contract/format';
import { valueOf } from '../../contract/setting';
import { playerOf } from '../../menus/listing';
import { Emitter } from '../../primitives/emitter';
import { messageOf } from '../../primitives/text';
import { sentences, t } from '../../primitives/words';
import { idsOf, withId, withIds } from '../../records/player';
import { findRun } from '../../records/records';
import { earnsRow, renameRun } from '../../records/scoring';
import { POST_DAILIES } from '../../settings/general';
import { Replay } from '../../sharing/replay-file';
import { playerKeyOf, playerTagOf, teamEntryOf } from '../../team/entry';
import type { Unposted } from '../../team/standings';
import type { PackLibrary } from '../packs/library';
import type { SettingsStore } from '../platform/platform';
import { emptyFolder, fileNameFor, type Folder, idOfFile } from '../platform/storage';
import type { TeamFile, TeamFolder, TeamPlatform } from '../platform/team-folder';
import type { Stores } from '../storage/stores';
import { isOwn, linkIds, post } from './posting';

/** `to` is the workspace's folder that the player posted it to. */
const PendingPost = v.object({ replay: Replay, to: v.optional(v.string()) });
type PendingPost = v.InferOutput<typeof PendingPost>;

interface OutboxDeps extends Pick<Stores, 'records' | 'replays'> {
  readonly settings: Pick<SettingsStore, 'all'>;
  readonly library: Pick<PackLibrary, 'load' | 'packs'>;
  readonly team: TeamPlatform;
}

/** A result is kept here until it has been written, so a folder that is missing or read-only loses none. */
export class Outbox {
  unposted: Unposted = { count: 0 };
  /** The posts that are under way, by the id of their run. */
  private readonly posting = new Map<string, Promise<string>>();
  private readonly inTurn = pLimit(1);
  private readonly changed = new Emitter();
  readonly onDidChange = this.changed.event;

  constructor(
    private readonly folder: Folder,
    private readonly deps: OutboxDeps,
  ) {}

  /** Resolves to a sentence that says what was done. A second click joins the first. */
  post(id: string): Promise<string> {
    const posting = this.posting.get(id) ?? this.postOnce(id).finally(() => this.posting.delete(id));
    this.posting.set(id, posting);
    return posting;
  }

  /**
   * Tells the team that the files which the player posted under different ids are all theirs. Resolves to whether
   * any was changed. One that cannot be written is tried again the next time.
   */
  async linkPlayerIds(latest: readonly TeamFile[]): Promise<boolean> {
    const { records } = this.deps;
    const known = idsOf(records.current.player);
    const own = latest.filter(({ entry }) => isOwn(records.current, entry));
    const ids = own.map(({ entry }) => playerKeyOf(entry)).filter((id) => !known.includes(id));
    if (known.length > 0 && ids.length > 0)
      await records.change((all) => ({ ...all, player: withIds(all.player, ids) }));
    return this.inTurn(() => linkIds(own, records.current.player)).catch(() => false);
  }

  /** Called as each run is filed. */
  async autoPostDaily(id: string): Promise<void> {
    const { replays, records, settings } = this.deps;
    if (!valueOf(settings.all, POST_DAILIES) || !findRun(records.current, id)?.daily) return;
    const replay = await replays.read(id);
    if (replay?.day === undefined || !earnsRow(replay.result)) return;
    await this.inTurn(() => this.keep(id, { replay }));
    void this.send();
  }

  /** Tries all that wait. With `here`, those that have no folder yet go where the player says. */
  async send({ here = false } = {}): Promise<void> {
    await this.inTurn(() => this.sendAll({ here }));
  }

  discard(): Promise<void> {
    return this.inTurn(async () => {
      await emptyFolder(this.folder);
      this.note({ count: 0 });
    });
  }

  private get name(): string {
    return playerOf({ scores: this.deps.records.current, settings: this.deps.settings.all }).name;
  }

  /** One that cannot be reached at the moment is still the player's choice. */
  private hasChosenFolder(): Promise<boolean> {
    return this.deps.team.folders.chosen().then(
      ({ length }) => length > 0,
      () => true,
    );
  }

  private async postOnce(id: string): Promise<string> {
    const { records, replays, team } = this.deps;
    await records.refresh();
    const replay = await replays.read(id);
    if (!replay) return t('No replay of this run was found on this machine.');
    const isChosen = await this.hasChosenFolder();
    const teamFolder = isChosen ? undefined : await team.folders.pick();
    if (!isChosen && !teamFolder) return t('Nothing was posted because no folder was selected.');
    const player = replay.player || this.name || (await this.deps.team.askName());
    if (!player) return t('Nothing was posted because a name is required.');
    // A run that had no name now has the one that it is posted under.
    await records.change((all) => ({
      ...renameRun(all, id, player, Date.now()),
      player: withId(all.player, Date.now(), crypto.randomUUID()),
    }));
    const pending = { replay: { ...replay, player }, to: teamFolder?.id };
    // In one turn, so that no other sending takes the post and the word of how it went.
    return this.inTurn(() =>
      this.keep(id, pending).then(
        () => this.sendAll({ asked: id }),
        // The team's folder may be writable although this machine's storage is not.
        () => this.deliver(id, pending).catch(messageOf),
      ),
    );
  }

  private note(unposted: Unposted): void {
    if (unposted.count + this.unposted.count === 0) return;
    this.unposted = unposted;
    this.changed.fire();
  }

  private keep(id: string, pending: PendingPost): Promise<void> {
    return this.folder.write(fileNameFor(id), JSON.stringify(pending));
  }

  /** Resolves to what became of the post that was `asked` for. */
  private async sendAll({ here, asked }: { here?: boolean; asked?: string }): Promise<string> {
    const ids = new Set((await this.folder.list().catch(() => [])).map(idOfFile));
    if (asked !== undefined) ids.add(asked);
    const asksWhere = here && ids.size > 0 && !(await this.hasChosenFolder());
    const picked = asksWhere ? await this.deps.team.folders.pick() : undefined;
    const failures: string[] = [];
    let answer = '';
    for (const id of ids) {
      const said = await this.sendOne(id, picked)
        .then((done) => this.folder.remove(fileNameFor(id)).then(() => done))
        .catch((error: unknown) => {
          failures.push(messageOf(error));
          return sentences(
            messageOf(error),
            t('The result is saved. Break Arcade will try to post it again.'),
          );
        });
      if (id === asked) answer = said;
    }
    this.note({ count: failures.length, reason: failures[0] });
    return answer;
  }

  private async sendOne(id: string, picked: TeamFolder | undefined): Promise<string> {
    const text = await this.folder.read(fileNameFor(id));
    if (text === undefined) return t('Another window just posted it.');
    const pending = v.safeParse(PendingPost, parseJson(text));
    if (!pending.success)
      throw new Error(t('The result waiting to be posted is corrupted. Post it again from History.'));
    return this.deliver(id, pending.output, picked);
  }

  private async deliver(id: string, { replay: kept, to }: PendingPost, picked?: TeamFolder): Promise<string> {
    const { records, library } = this.deps;
    const run = findRun(records.current, id);
    const replay = {
      ...kept,
      player: run?.name || kept.player || this.name,
      playerId: records.current.player.id ?? kept.playerId,
      namedAt: run?.namedAt ?? kept.namedAt,
    };
    if (!replay.player) throw new Error(t('Nothing was posted because a name is required.'));
    await library.load();
    const entry = teamEntryOf(id, '', replay, library.packs);
    if ('refusal' in entry) return withFileName(entry.refusal, t('This run'));
    const teamFolder = await this.folderFor(to, picked);
    if (!teamFolder) throw new Error(t('No team folder was found for this result in this workspace.'));
    return post(teamFolder, replay, entry, records.current).catch((error: unknown) => {
      if (!(error instanceof Error && 'code' in error)) throw error;
      throw new Error(
        t('Couldn’t write to {folder} ({cause}). It may be read-only.', {
          folder: teamFolder.label,
          cause: String(error.code),
        }),
      );
    });
  }

  /** Nothing goes by itself into a workspace that the player has never posted to. */
  private async folderFor(to: string | undefined, picked?: TeamFolder): Promise<TeamFolder | undefined> {
    const { team, records } = this.deps;
    const marks = idsOf(records.current.player).map(playerTagOf);
    const [chosen = picked] = await team.folders.chosen();
    if (chosen) return chosen;
    for (const teamFolder of team.folders.inWorkspace()) {
      const isIt =
        to === undefined
          ? (await teamFolder.list()).some((name) => marks.some((mark) => name.includes(mark)))
          : teamFolder.id === to;
      if (isIt) return teamFolder;
    }
    return undefined;
  }
}
