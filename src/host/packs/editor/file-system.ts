import * as vscode from 'vscode';
import { type PackAddress, SCOPES, type StoredPacks } from '../../../arcade/packs/stored-packs';
import type { SavedPack } from '../../../library/saved-packs';
import { PACK_EXTENSION } from '../../../packs/pack';
import type { Subscription } from '../../../primitives/emitter';
import { hashOf } from '../../../primitives/text';
import { t } from '../../../primitives/words';
import { addressOf, uriOf } from '../../adapters/pack-uris';

const { FileChangeType, FileSystemError, FileType } = vscode;
const FOLDERS = ['/', ...SCOPES.map((scope) => `/${scope}`)];
const SIZE_STAMPS = 2 ** 20;

/** The stored packs as files, so that the editor gives them undo, hot exit and its prompt on a conflict. */
export class PackFileSystem implements vscode.Disposable {
  /** The text of each pack that the editor has asked about, as it was last reported. */
  private readonly reported = new Map<string, { address: PackAddress; text: string | undefined }>();

  private readonly subscription: Subscription;

  constructor(
    private readonly storedPacks: StoredPacks,
    private readonly changed: vscode.EventEmitter<vscode.FileChangeEvent[]>,
  ) {
    this.subscription = storedPacks.onDidChange(() => this.reportChanges());
  }

  async stat(uri: vscode.Uri): Promise<vscode.FileStat> {
    if (FOLDERS.includes(uri.path)) return { type: FileType.Directory, ctime: 0, mtime: 0, size: 0 };
    // The editor asks just before it saves, which is when another window's save must come to light.
    await this.storedPacks.refresh();
    const { text, savedAt } = this.packAt(uri);
    // The editor sees a conflict only in a newer file of another size, so the size stands for the content.
    return { type: FileType.File, ctime: 0, mtime: savedAt, size: 1 + (hashOf(text) % SIZE_STAMPS) };
  }

  async readDirectory(uri: vscode.Uri): Promise<[string, vscode.FileType][]> {
    if (uri.path === '/') return SCOPES.map((scope) => [scope, FileType.Directory]);
    const scope = SCOPES.find((known) => uri.path === `/${known}`);
    if (!scope) throw FileSystemError.FileNotFound(uri);
    await this.storedPacks.load();
    return this.storedPacks.list(scope).map(({ name }) => [name + PACK_EXTENSION, FileType.File]);
  }

  createDirectory(uri: vscode.Uri): void {
    if (!FOLDERS.includes(uri.path))
      throw FileSystemError.NoPermissions(t('Stored packs don’t support folders.'));
  }

  async readFile(uri: vscode.Uri): Promise<Uint8Array> {
    await this.storedPacks.load();
    return new TextEncoder().encode(this.packAt(uri).text);
  }

  async writeFile(uri: vscode.Uri, content: Uint8Array): Promise<void> {
    const { scope, name } = writableAddress(uri);
    await this.storedPacks.load();
    await this.storedPacks.save(scope, name, new TextDecoder().decode(content));
  }

  async delete(uri: vscode.Uri): Promise<void> {
    const { scope, name } = writableAddress(uri);
    await this.storedPacks.load();
    await this.storedPacks.remove(scope, name);
  }

  async rename(oldUri: vscode.Uri, newUri: vscode.Uri, { overwrite }: { overwrite: boolean }): Promise<void> {
    const from = writableAddress(oldUri);
    const to = writableAddress(newUri);
    await this.storedPacks.refresh();
    this.packAt(oldUri);
    if (!overwrite && this.storedPacks.find(to.scope, to.name)) throw FileSystemError.FileExists(newUri);
    await this.storedPacks.move(from, to);
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private packAt(uri: vscode.Uri): SavedPack {
    const address = addressOf(uri);
    const pack = address && this.storedPacks.find(address.scope, address.name);
    if (!pack) throw FileSystemError.FileNotFound(uri);
    this.reported.set(uri.path, { address, text: pack.text });
    return pack;
  }

  private reportChanges(): void {
    const events: vscode.FileChangeEvent[] = [];
    for (const known of this.reported.values()) {
      const { address, text: before } = known;
      known.text = this.storedPacks.find(address.scope, address.name)?.text;
      if (known.text === before) continue;
      const present = before === undefined ? FileChangeType.Created : FileChangeType.Changed;
      events.push({ uri: uriOf(address), type: known.text === undefined ? FileChangeType.Deleted : present });
    }
    if (events.length > 0) this.changed.fire(events);
  }
}

function writableAddress(uri: vscode.Uri): PackAddress {
  const address = addressOf(uri);
  if (address) return address;
  throw FileSystemError.NoPermissions(
    t('A stored pack’s path must be /global/NAME{packExtension} or /workspace/NAME{packExtension}.', {
      packExtension: PACK_EXTENSION,
    }),
  );
}
