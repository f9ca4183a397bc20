import type { Instructions } from '../../connecting/instructions';
import type { Settings } from '../../contract/setting';
import type { Emitter } from '../../primitives/emitter';
import type { Gives, PageCommand } from '../../protocol/to-host';
import type { Shared } from '../../protocol/to-page';
import type { FileReading } from '../../sharing/json-file';
import type { Replay } from '../../sharing/replay-file';
import type { ShownWork } from '../../waiting/shown';
import type { PackFiles } from './pack-files';
import type { Storage, WorkspaceStorage } from './storage';
import type { TeamPlatform } from './team-folder';

/** All that the arcade needs of what it runs in: VS Code, a web page, the command line or a test. */
export interface Platform {
  readonly storage: { readonly global: Storage; readonly workspace: WorkspaceStorage };
  readonly settings: SettingsStore;
  readonly reporter: Reporter;
  readonly packFiles: PackFiles;
  readonly replayFiles?: ReplayFiles;
  /** What a page's buttons can ask for. A page leaves out the buttons of those that are missing. */
  readonly commands?: Readonly<Partial<Record<PageCommand, () => unknown>>>;
  readonly clipboard?: { writeText(text: string): PromiseLike<void>; readText(): PromiseLike<string> };
  /** Where shared links lead. It may depend on the settings. */
  readonly links?: () => Shared['links'];
  /** What the pack editor last tried, as its text is now. */
  readonly trials?: { latest(): Gives<'latestTrial'> };
  readonly waiting?: Waiting;
  readonly team?: TeamPlatform;
  /** Lets other work run between the steps of a long job. Without it, that takes a turn of the event loop. */
  readonly pause?: () => Promise<void>;
}

export interface SettingsStore {
  readonly all: Settings;
  readonly onDidChange: Event;
  change(key: string, value: unknown): Promise<void>;
}

export interface Reporter {
  /** Tells the user of a problem. */
  warn(message: string): void;
  /** Keeps details for whoever debugs it. */
  log(details: string): void;
}

/** Replays that are files of the user's, each known by its URI. */
export interface ReplayFiles {
  read(uri: string): Promise<{ readonly name: string; readonly reading: FileReading<Replay> }>;
  save(suggestedName: string, text: string): Promise<void>;
}

/** The builds and agents that the player is waiting for. */
export interface Waiting {
  readonly work: {
    readonly shown: ShownWork;
    readonly onDidChange: Event;
    dismiss(notices: readonly number[]): void;
    show(notice: number): Promise<void>;
    dismissJob(id: string): void;
    showJob(id: string): Promise<void>;
    ignore(notice: number): Promise<void>;
  };
  readonly agents?: { readonly hasAgents: boolean; readonly onDidChange: Event };
  readonly connector: { apply(): Promise<Instructions> };
}

type Event = Emitter['event'];
