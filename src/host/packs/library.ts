import * as vscode from 'vscode';
import type { LibraryPack, PackSource } from '../../contract/library';
import { BUILT_IN_PACKS, PART_KINDS } from '../../games/catalogue';
import type { Decoded } from '../../packs/encoding';
import { PACK_EXTENSION } from '../../packs/pack';
import { contentsOf } from '../../packs/part-kind';
import { playablesOf } from '../../packs/playables';
import { readDecoded } from '../../packs/read';
import { isError, type Problem } from '../../packs/xml/problems';
import { messageOf } from '../../primitives/text';
import { Listeners } from '../listeners';
import type { Reporter } from '../reporter';
import { packNameOf, uriOf } from './address';
import { readPackFile } from './pack-file';
import { SCOPES, type StoredPacks } from './stored-packs';
import { WorkspaceFiles } from './workspace-files';

interface PackText {
  readonly id: string;
  readonly source: PackSource;
  readonly uri: vscode.Uri;
  readonly content: Decoded;
}

export interface LibraryEntry extends PackText {
  readonly pack: LibraryPack;
  /** "3 games, 1 shape". */
  readonly contents: string;
  readonly errors: readonly Problem[];
}

/** The packs of all four sources. Nothing is read, and nothing watched, until `load`. */
export class PackLibrary implements vscode.Disposable {
  entries: readonly LibraryEntry[] = [];
  private builtIn?: readonly PackText[];
  private workspaceFiles?: WorkspaceFiles;
  private loading?: Promise<void>;
  private readonly changed = new Listeners();
  private readonly subscription: { dispose(): void };

  readonly onDidChange = this.changed.add;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly storedPacks: StoredPacks,
    private readonly reporter: Reporter,
  ) {
    this.subscription = storedPacks.onDidChange(() => this.update());
  }

  get packs(): LibraryPack[] {
    return this.entries.map(({ pack }) => pack);
  }

  /** Resolves with the built-in and stored packs in. The workspace's files follow as a change. */
  load(): Promise<void> {
    return (this.loading ??= this.readFirst());
  }

  /** Waits for the workspace's files too. */
  async loadAll(): Promise<readonly LibraryEntry[]> {
    await this.load();
    await this.workspaceFiles?.searched;
    return this.entries;
  }

  dispose(): void {
    this.subscription.dispose();
    this.workspaceFiles?.dispose();
  }

  private async readFirst(): Promise<void> {
    [this.builtIn] = await Promise.all([this.readBuiltIn(), this.storedPacks.load()]);
    this.update();
    this.workspaceFiles = new WorkspaceFiles(() => this.update(), this.reporter);
  }

  private async readBuiltIn(): Promise<PackText[]> {
    const source = 'built-in';
    const folder = vscode.Uri.joinPath(this.extensionUri, 'media', 'packs');
    try {
      const uris = BUILT_IN_PACKS.map((name) => vscode.Uri.joinPath(folder, name + PACK_EXTENSION));
      return await Promise.all(
        uris.map(async (uri) => ({
          id: `${source}/${packNameOf(uri)}`,
          source,
          uri,
          content: await readPackFile(uri),
        })),
      );
    } catch (error) {
      this.reporter.warn(
        `The built-in packs could not be read (${messageOf(error)}). Reinstall the extension.`,
      );
      return [];
    }
  }

  private update(): void {
    if (!this.builtIn) return;
    const before = this.entries;
    const known = new Map(before.map((entry) => [entry.id, entry]));
    this.entries = [...this.builtIn, ...this.stored(), ...this.files()].map((found) => {
      const entry = known.get(found.id);
      return entry && wordingOf(entry.content) === wordingOf(found.content) ? entry : entryFor(found);
    });
    const isSame =
      before.length === this.entries.length && before.every((entry, at) => entry === this.entries[at]);
    if (!isSame) this.changed.fire();
  }

  private stored(): PackText[] {
    return SCOPES.flatMap((source) =>
      this.storedPacks.list(source).map(({ name, text }) => ({
        id: `${source}/${name}`,
        source,
        uri: uriOf({ scope: source, name }),
        content: { text },
      })),
    );
  }

  private files(): PackText[] {
    return (this.workspaceFiles?.files ?? []).map((file) => ({
      ...file,
      id: `file/${vscode.workspace.asRelativePath(file.uri).normalize()}`,
      source: 'file',
    }));
  }
}

function wordingOf(content: Decoded): string {
  return 'text' in content ? content.text : content.problem.message;
}

/** A pack's results come in only by import. */
function entryFor(found: PackText): LibraryEntry {
  const { id, source, uri, content } = found;
  const { pack, problems } = readDecoded(content, PART_KINDS);
  const name = packNameOf(uri);
  const playables = playablesOf(pack, { id, name }, PART_KINDS);
  const errors = problems.filter(isError);
  return {
    ...found,
    errors,
    contents: contentsOf(pack, PART_KINDS),
    pack: { id, name, source, playables, errors: errors.length },
  };
}
