import { batch, computed, signal } from '@preact/signals';
import type { LibraryPack } from '../../../src/contract/library';
import { type Settings, valueOf } from '../../../src/contract/setting';
import { t } from '../../../src/primitives/words';
import type { PacksWanted, PageCommand, SavePoint, ToHost, Watching } from '../../../src/protocol/to-host';
import type { Shared } from '../../../src/protocol/to-page';
import type { Listing } from '../../../src/menus/listing';
import { NO_SCORES } from '../../../src/records/scores';
import type { Checkpoint, Save } from '../../../src/runs/checkpoint';
import { sameSlot } from '../../../src/runs/plan';
import { NOTHING_SHOWN, type ShownWork } from '../../../src/waiting/shown';
import { dayOf } from '../../../src/primitives/dates';
import { canonicalJson } from '../../../src/primitives/text';
import type { Habit } from '../../../src/protocol/habits';
import { device } from '../../kit/controls/device';
import type { Preferences } from '../../kit/preferences';
import type { Timing } from '../../kit/timing';
import type { Requests } from './requests';

/** This page's copy of the host's state. A change shows here at once, but the host's copy is authoritative. */
export class HostLink {
  readonly scores = signal(NO_SCORES);
  readonly packs = signal<readonly LibraryPack[]>([]);

  /** The user's jobs and notices, with the time on this page's clock at which they arrived. */
  readonly work = signal<ShownWork & { readonly receivedAt: number }>({ ...NOTHING_SHOWN, receivedAt: 0 });
  /** The latest first. */
  readonly runs = signal<readonly Checkpoint[]>([]);

  private readonly storedSettings = signal<Settings>({});
  /** Changes on their way to the host, oldest first. An update from an earlier write must not undo them. */
  private readonly pendingSettings = signal<readonly (readonly [key: string, value: unknown])[]>([]);
  readonly packsLeftOut = signal(0);
  readonly history = signal<Shared['history']>(undefined);
  readonly team = signal<Shared['team']>(undefined);
  readonly teamResults = signal<Shared['teamResults']>(undefined);
  readonly unposted = signal<Shared['unposted']>(undefined);
  readonly keyLabels = signal<Shared['keyLabels']>({});
  readonly habits = signal<Shared['habits']>({});
  readonly hasTeamFolders = signal(false);
  readonly links = signal<Shared['links']>(undefined);
  readonly suggestsConnect = signal(false);
  private readonly commands = signal<readonly PageCommand[]>([]);
  readonly hasPacks = computed(() => this.packs.value.length > 0);

  readonly preferences: Preferences = {
    all: computed(() => ({
      ...this.storedSettings.value,
      ...Object.fromEntries(this.pendingSettings.value),
    })),
    get: (setting) => valueOf(this.preferences.all.value, setting),
    change: (key, value) => void this.changeSetting(key, value),
    toggle: (setting) => this.preferences.change(setting.key, !this.preferences.get(setting)),
  };

  readonly listing = computed<Listing>(() => ({
    settings: this.preferences.all.value,
    scores: this.scores.value,
    packs: this.packs.value,
  }));

  constructor(
    readonly post: (message: ToHost) => void,
    readonly requests: Requests,
    private readonly timing: Timing,
  ) {}

  /** Whether the platform has this command. */
  can(name: PageCommand): boolean {
    return this.commands.value.includes(name);
  }

  /** Whether the arcade runs in an editor, and not as a standalone page. */
  get isInEditor(): boolean {
    return this.can('backToWork');
  }

  /** Requests the packs, and resolves once they have arrived. From then on, the host sends every change. */
  async needPacks(wanted: PacksWanted): Promise<void> {
    const asked = this.requests.ask('needPacks', { wanted });
    if (wanted === 'all' || !this.hasPacks.peek()) await asked;
  }

  updateHabit(game: string, change: Partial<Habit>): void {
    const before = this.habits.peek()[game];
    const habit = { playsWith: device.peek(), learnt: [], ...before, ...change };
    if (canonicalJson(habit) === canonicalJson(before)) return;
    this.habits.value = { ...this.habits.peek(), [game]: habit };
    this.post({ type: 'habit', game, habit });
  }

  async watch(id: string): Promise<Watching> {
    return (
      (await this.requests.ask('watch', { id, today: dayOf(new Date(this.timing.date())) })) ?? {
        refusal: t('Couldn’t read the replay.'),
      }
    );
  }

  applyUpdate(shared: Partial<Shared>): void {
    batch(() => {
      if (shared.settings) this.storedSettings.value = shared.settings;
      if (shared.scores) this.scores.value = shared.scores;
      if (shared.packs) {
        this.packs.value = shared.packs;
        this.packsLeftOut.value = shared.packsLeftOut ?? 0;
      }
      if (shared.commands) this.commands.value = shared.commands;
      if (shared.hasTeamFolders) this.hasTeamFolders.value = true;
      if (shared.suggestsConnect !== undefined) this.suggestsConnect.value = shared.suggestsConnect;
      if (shared.links) this.links.value = shared.links;
      if (shared.workspace) this.requests.workspace = shared.workspace;
      if (shared.keyLabels) this.keyLabels.value = shared.keyLabels;
      if (shared.habits) this.habits.value = shared.habits;
      if (shared.history) this.history.value = shared.history;
      if (shared.team) this.team.value = shared.team;
      if (shared.teamResults) this.teamResults.value = shared.teamResults;
      if (shared.unposted) this.unposted.value = shared.unposted;
      if (shared.work) this.work.value = { ...shared.work, receivedAt: this.timing.now() };
      if (!shared.runs) return;
      this.runs.value = shared.runs;
      for (const request of this.requests.unanswered)
        if (request.type === 'save' && !request.isResent) this.listRun(request);
    });
  }

  /** Resolves once the host has kept the run or, if it is over, scored it. */
  async save(save: Save, point: SavePoint): Promise<void> {
    this.listRun({ ...save, point });
    await this.requests.ask('save', { ...save, point });
  }

  private listRun({ checkpoint, point }: Pick<Save, 'checkpoint'> & { readonly point: SavePoint }): void {
    const others = this.runs
      .peek()
      .filter(({ id, plan }) => id !== checkpoint.id && !sameSlot(plan, checkpoint.plan));
    this.runs.value = point === 'over' ? others : [checkpoint, ...others];
  }

  private async changeSetting(key: string, value: unknown): Promise<void> {
    const change = [key, value] as const;
    this.pendingSettings.value = [...this.pendingSettings.value, change];
    await this.requests.ask('setting', { key, value });
    this.pendingSettings.value = this.pendingSettings.value.filter((other) => other !== change);
  }
}
