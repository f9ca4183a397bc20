import { byteLength } from '../../primitives/text';
import { listPacks, mergePacks, replacing, type SavedPack, type SavedPacks } from '../../records/saved-packs';
import { Listeners } from '../listeners';
import type { Stores } from '../storage/stores';

export const SCOPES = ['global', 'workspace'] as const;

export type Scope = (typeof SCOPES)[number];

/** The editor complains of an extension whose state is much larger. */
const MOST_BYTES_A_SCOPE = 256 * 1024;

export class NoRoomForPack extends Error {
  constructor() {
    super(
      `Packs kept in the editor may take ${MOST_BYTES_A_SCOPE / 1024} KB in all. Save this one as a file.`,
    );
  }
}

/** The user's packs, as XML text: in the shared records, or in this workspace's state. */
export class StoredPacks {
  private revisions = '';
  private readonly changed = new Listeners();

  readonly onDidChange = this.changed.add;

  constructor(private readonly stores: Pick<Stores, 'records' | 'workspacePacks'>) {
    stores.records.onDidChange(() => this.noteChange());
    stores.workspacePacks.onDidChange(() => this.noteChange());
  }

  /** Until this has run, no pack is listed. */
  async load(): Promise<void> {
    await Promise.all([this.stores.records.load(), this.stores.workspacePacks.load()]);
  }

  /** Brings in what other windows have saved. */
  async refresh(): Promise<void> {
    await Promise.all([this.stores.records.refresh(), this.stores.workspacePacks.refresh()]);
  }

  list(scope: Scope): SavedPack[] {
    return listPacks(this.savedIn(scope));
  }

  find(scope: Scope, name: string): SavedPack | undefined {
    return this.list(scope).find((pack) => pack.name === name.normalize());
  }

  /** Replaces the pack as this window last saw it. One that another window has saved since stays, as a copy. */
  async save(scope: Scope, name: string, text: string, formerName = name): Promise<void> {
    const names = [name.normalize(), formerName.normalize()];
    const replaced = this.list(scope).filter((pack) => names.includes(pack.name));
    const kept = this.list(scope).filter((pack) => !names.includes(pack.name));
    if (byteLength(kept.map((pack) => pack.text).join('') + text) > MOST_BYTES_A_SCOPE)
      throw new NoRoomForPack();
    const savedAt = Math.max(Date.now(), ...replaced.map((pack) => pack.savedAt + 1));
    const revision = { id: crypto.randomUUID(), name: name.normalize(), text, savedAt };
    await this.merge(
      scope,
      replacing(
        replaced.flatMap((pack) => pack.revisions),
        savedAt,
        revision,
      ),
    );
  }

  async rename(scope: Scope, name: string, newName: string): Promise<void> {
    const pack = this.find(scope, name);
    if (pack) await this.save(scope, newName, pack.text, name);
  }

  async remove(scope: Scope, name: string): Promise<void> {
    await this.merge(scope, replacing(this.find(scope, name)?.revisions ?? [], Date.now()));
  }

  private savedIn(scope: Scope): SavedPacks {
    return (scope === 'global' ? this.stores.records : this.stores.workspacePacks).current.packs;
  }

  private merge(scope: Scope, change: SavedPacks): Promise<boolean> {
    const merged = <Holder extends { packs: SavedPacks }>(holder: Holder): Holder => ({
      ...holder,
      packs: mergePacks(holder.packs, change),
    });
    return scope === 'global'
      ? this.stores.records.change(merged)
      : this.stores.workspacePacks.change(merged);
  }

  /** The records also change with every result, which is no news here. */
  private noteChange(): void {
    const revisions = String(SCOPES.map((scope) => this.savedIn(scope).revisions.map(({ id }) => id)));
    if (revisions === this.revisions) return;
    this.revisions = revisions;
    this.changed.fire();
  }
}
