import {
  listPacks,
  replacing,
  type Revision,
  revisionId,
  type SavedPack,
  type SavedPacks,
} from '../../library/saved-packs';
import { Emitter } from '../../primitives/emitter';
import { byteLength } from '../../primitives/text';
import { t } from '../../primitives/words';
import { syncedPart } from '../../records/synced';
import { NotYetSaved } from '../storage/retrying-writer';
import type { Stores } from '../storage/stores';

export const SCOPES = ['global', 'workspace'] as const;

export type Scope = (typeof SCOPES)[number];

/** A stored pack. */
export interface PackAddress {
  readonly scope: Scope;
  readonly name: string;
}

/** The editor complains of an extension whose state is much larger. */
const MAX_BYTES_PER_SCOPE = 256 * 1024;

export class NoRoomForPack extends Error {
  constructor() {
    super(
      t(
        'Packs stored by the extension are limited to {maxBytesPerScope} KB total. Save this one as a file.',
        {
          maxBytesPerScope: MAX_BYTES_PER_SCOPE / 1024,
        },
      ),
    );
  }
}

/** The user's packs, as XML text: in the shared records, or in this workspace's state. */
export class StoredPacks {
  isMoving = false;
  private readonly changed = new Emitter();

  readonly onDidChange = this.changed.event;

  constructor(private readonly stores: Pick<Stores, 'records' | 'workspacePacks'>) {
    stores.records.onDidChange(() => this.changed.fire());
    stores.workspacePacks.onDidChange(() => this.changed.fire());
  }

  /** Until this has run, no pack is listed. */
  async load(): Promise<void> {
    await Promise.all([this.stores.records.load(), this.stores.workspacePacks.load()]);
  }

  /** Brings in what other windows have saved. */
  async refresh(): Promise<void> {
    // The records say which part is which. Without them, a pack put in another's place would pass for an edit.
    await this.stores.records.refresh();
    await this.stores.workspacePacks.refresh();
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
    if (byteLength(kept.map((pack) => pack.text).join('') + text) > MAX_BYTES_PER_SCOPE)
      throw new NoRoomForPack();
    const savedAt = Math.max(Date.now(), ...replaced.map((pack) => pack.savedAt + 1));
    const ids = replaced.flatMap((pack) => pack.revisions);
    await this.replace(scope, ids, {
      id: revisionId(crypto.randomUUID(), ids[0]),
      name: name.normalize(),
      text,
      savedAt,
    });
  }

  /** Listeners get one event, so that it is not taken for a copy and then a deletion. */
  async move(from: PackAddress, to: PackAddress): Promise<void> {
    const text = this.find(from.scope, from.name)?.text;
    if (text === undefined) return;
    if (from.scope === to.scope) return this.save(to.scope, to.name, text, from.name);
    this.isMoving = true;
    try {
      await this.save(to.scope, to.name, text);
      await this.remove(from.scope, from.name);
    } finally {
      this.isMoving = false;
      this.changed.fire();
    }
  }

  /** The names of the packs for all workspaces that are too large to go to other machines. */
  unsynced(): Set<string> {
    const synced = new Set(syncedPart(this.stores.records.current).packs.revisions.map(({ id }) => id));
    return new Set(
      this.list('global').flatMap(({ name, revisions }) =>
        revisions.some((id) => synced.has(id)) ? [] : name,
      ),
    );
  }

  async remove(scope: Scope, name: string): Promise<void> {
    await this.replace(scope, this.find(scope, name)?.revisions ?? []);
  }

  private savedIn(scope: Scope): SavedPacks {
    return (scope === 'global' ? this.stores.records : this.stores.workspacePacks).current.packs;
  }

  private async replace(scope: Scope, ids: readonly string[], revision?: Revision): Promise<void> {
    const changed = <Holder extends { packs: SavedPacks }>(holder: Holder): Holder => ({
      ...holder,
      packs: replacing(holder.packs, ids, revision),
    });
    const { records, workspacePacks } = this.stores;
    if (!(await (scope === 'global' ? records.change(changed) : workspacePacks.change(changed))))
      throw new NotYetSaved();
  }
}
