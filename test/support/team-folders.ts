import { readJsonFile } from '../../src/sharing/json-file';
import { REPLAY_FILE } from '../../src/sharing/replay-file';

/** A team's folder, in memory. */
export class FakeTeamFolder {
  readonly files = new Map<string, string>();
  readonly isInRepository = false;
  readonly label: string;
  isMissing = false;
  isReadOnly = false;
  reads = 0;
  /** The operations on single files that fail, as on a drive that is offline: "stat" and "read". */
  broken: string[] = [];

  constructor(readonly id = 'drive') {
    this.label = id;
  }

  add(files: Record<string, string>) {
    for (const [name, text] of Object.entries(files)) this.files.set(name.replace('./', ''), text);
  }

  idOf = (name) => `${this.id}:/${name}`;
  has = async (name) => this.files.has(name);

  async list() {
    if (this.isMissing) throw new Error('The folder is missing.');
    return [...this.files.keys()];
  }

  async stampOf(name) {
    if (this.broken.includes('stat')) throw new Error('EBUSY');
    return this.files.get(name);
  }

  async read(name) {
    this.reads++;
    if (this.broken.includes('read')) return { refusal: 'Couldn’t read {file} (EBUSY).', isTemporary: true };
    return readJsonFile(REPLAY_FILE, Buffer.from(this.files.get(name)));
  }

  async write(name, text) {
    if (this.isReadOnly) throw Object.assign(new Error('EROFS'), { code: 'NoPermissions' });
    this.files.set(name, text);
  }
}

export class FakeTeamFolders {
  drive?: FakeTeamFolder;
  workspace = new FakeTeamFolder('workspace');

  chosen = async () => (this.drive ? [this.drive] : []);
  inWorkspace = () => [this.workspace];
  pick = async () => this.workspace;
  /** A replay by the id that the drive gives it. */
  read = async (id) => ({ name: id, reading: await this.drive.read(id.replace('drive:/', '')) });
}
