import type { FileReading } from '../../sharing/json-file';
import type { Replay } from '../../sharing/replay-file';
import type { TeamEntry } from '../../team/entry';

/** One of the team's folders. It may be on a slow drive, and others write to it at any time. */
export interface TeamFolder {
  readonly id: string;
  /** As the player would name it. */
  readonly label: string;
  /** It is a workspace's own, or in another clone, so what is written there has to be committed. */
  readonly isInRepository: boolean;
  /** The names of its files. If the folder should be there and cannot be read, it throws an error for the user. */
  list(): Promise<string[]>;
  idOf(name: string): string;
  /** Changes when the file does. Nothing, if it has gone. It throws if it cannot tell. */
  stampOf(name: string): Promise<string | undefined>;
  read(name: string): Promise<FileReading<Replay>>;
  /** Like `write`, it throws a sentence if there is a link on the way. */
  has(name: string): Promise<boolean>;
  write(name: string, text: string): Promise<void>;
}

export interface TeamFile {
  readonly teamFolder: TeamFolder;
  readonly name: string;
  readonly entry: TeamEntry;
}

/** Where the team's files are, as the settings and the workspace stand now. */
export interface TeamFolders {
  /** Those of `breakArcade.teamFolder`, the one to write to first. */
  chosen(): Promise<TeamFolder[]>;
  inWorkspace(): TeamFolder[];
  /** Where to post while none is chosen. It asks, unless exactly one of the workspace's is there already. */
  pick(): Promise<TeamFolder | undefined>;
}

export interface TeamPlatform {
  readonly folders: TeamFolders;
  /** Resolves to the name that the player gives, which may be none. */
  askName(): Promise<string>;
}
