import * as v from 'valibot';
import type { Memento } from 'vscode';
import { readStored, type Reading } from '../../contract/format';
import { byteLength } from '../../primitives/text';
import {
  EMPTY_SHELF,
  mergeShelves,
  packsOn,
  replacing,
  Shelf,
  type ShelvedPack,
} from '../../records/saved-packs';
import { Listeners } from '../listeners';
import type { Reporter } from '../reporter';
import { Persistence } from '../storage/persistence';
import type { Quarantine } from '../storage/quarantine';
import type { RecordStore } from '../storage/record-store';

export const SCOPES = ['global', 'workspace'] as const;
export type Scope = (typeof SCOPES)[number];

/** The editor complains of an extension whose state is much larger. */
const MOST_BYTES_A_SCOPE = 256 * 1024;

const WORKSPACE_PACKS_KEY = 'packs';
const WORKSPACE_PACKS_VERSION = 1;
const WorkspacePacks = v.object({ version: v.literal(WORKSPACE_PACKS_VERSION), shelf: Shelf });

export class NoRoomForPack extends Error {
  constructor() {
    super(
      `Packs kept in the editor may take ${MOST_BYTES_A_SCOPE / 1024} KB in all. Save this one as a file.`,
    );
  }
}

/** The user's packs, as XML text: in the shared records, or in this workspace's state. */
export class StoredPacks {
  private opened?: Reading<v.InferOutput<typeof WorkspacePacks>>;
  private workspaceShelf = EMPTY_SHELF;
  private globalEditions = '';
  private readonly changed = new Listeners();
  private readonly persistence: Persistence;

  readonly onDidChange = this.changed.add;

  constructor(
    private readonly records: RecordStore,
    private readonly workspaceState: Memento,
    private readonly quarantine: Quarantine,
    reporter: Pick<Reporter, 'warn'>,
  ) {
    this.persistence = new Persistence("this workspace's packs", () => this.writeWorkspace(), reporter);
    records.onDidChange(() => {
      const editions = records.current.shelf.editions.map(({ id }) => id).join();
      if (editions === this.globalEditions) return;
      this.globalEditions = editions;
      this.changed.fire();
    });
  }

  /** Until this has run, no global pack is listed. */
  async load(): Promise<void> {
    await this.records.load();
  }

  /** Brings in what other windows have saved. */
  async refresh(): Promise<void> {
    await this.records.refresh();
  }

  list(scope: Scope): ShelvedPack[] {
    if (scope === 'global') return packsOn(this.records.current.shelf);
    this.openWorkspace();
    return packsOn(this.workspaceShelf);
  }

  find(scope: Scope, name: string): ShelvedPack | undefined {
    return this.list(scope).find((pack) => pack.name === name.normalize());
  }

  /** Replaces the pack as this window last saw it. One that another window has saved since stays, as a copy. */
  async save(scope: Scope, name: string, text: string, formerName = name): Promise<void> {
    const replaced = this.list(scope).filter((pack) =>
      [name.normalize(), formerName.normalize()].includes(pack.name),
    );
    const kept = this.list(scope).filter((pack) => !replaced.some((gone) => gone.name === pack.name));
    const bytes = byteLength(kept.map((pack) => pack.text).join('') + text);
    if (bytes > MOST_BYTES_A_SCOPE) throw new NoRoomForPack();

    const savedAt = Math.max(Date.now(), ...replaced.map((pack) => pack.savedAt + 1));
    const edition = { id: crypto.randomUUID(), name: name.normalize(), text, savedAt };
    const retired = replaced.flatMap((pack) => pack.editions);
    await this.merge(scope, replacing(retired, savedAt, edition));
  }

  async rename(scope: Scope, name: string, newName: string): Promise<void> {
    const pack = this.find(scope, name);
    if (pack) await this.save(scope, newName, pack.text, name);
  }

  async remove(scope: Scope, name: string): Promise<void> {
    await this.merge(scope, replacing(this.find(scope, name)?.editions ?? [], Date.now()));
  }

  dispose(): void {
    this.persistence.dispose();
  }

  private async merge(scope: Scope, change: Shelf): Promise<void> {
    if (scope === 'global') {
      await this.records.change((records) => ({ ...records, shelf: mergeShelves(records.shelf, change) }));
      return;
    }
    if (this.opened?.kind === 'newer') {
      throw new Error("A newer version stored this workspace's packs. Update the extension to change them.");
    }
    // Only this window writes here, so nothing needs to remember what was retired.
    this.workspaceShelf = { ...mergeShelves(this.workspaceShelf, change), retired: {} };
    this.changed.fire();
    await this.persistence.request();
  }

  private openWorkspace(): void {
    if (this.opened) return;
    const stored = this.workspaceState.get(WORKSPACE_PACKS_KEY, this.workspaceValue());
    this.opened = readStored(WorkspacePacks, WORKSPACE_PACKS_VERSION, stored);
    if (this.opened.kind === 'read') this.workspaceShelf = this.opened.value.shelf;
    else void this.persistence.request();
  }

  private async writeWorkspace(): Promise<void> {
    if (this.opened && this.opened.kind !== 'read') {
      await this.quarantine.keep(
        "this workspace's packs",
        this.workspaceState.get(WORKSPACE_PACKS_KEY),
        this.opened,
      );
      if (this.opened.kind === 'newer') return;
      this.opened = { kind: 'read', value: this.workspaceValue() };
    }
    await this.workspaceState.update(WORKSPACE_PACKS_KEY, this.workspaceValue());
  }

  private workspaceValue(): v.InferOutput<typeof WorkspacePacks> {
    return { version: WORKSPACE_PACKS_VERSION, shelf: this.workspaceShelf };
  }
}
