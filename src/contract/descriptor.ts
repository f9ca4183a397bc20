import type { Outcome, Solved } from './game';
import type { LibraryPack } from './library';
import type { PadButton } from './pad';
import type { Measure, Ranking } from './result';
import type { Setting, Settings } from './setting';

/** One thing that can be started: a rule set, a board size, a custom game, a puzzle. */
export interface Mode<Setup = unknown> {
  /** Unique within its game, and stable: suspended runs and solved levels are stored under it. */
  readonly id: string;
  readonly title: string;
  /** One short line under the title. */
  readonly summary: string;
  readonly setup: Setup;
  /** The table that its results go to, within its game. Without one, nothing is ranked. */
  readonly table?: string;
  /** Changes when the mode's rules are edited, so that older results can be marked. */
  readonly rules?: string;
  /** Modes of one family share a row of the menu, which starts at the usual one or else the first. */
  readonly family?: { readonly title: string; readonly option: string; readonly isUsual?: boolean };
  /** Set on one of a series of puzzles; these are chosen in the game, not in the game picker. */
  readonly level?: { readonly locked: boolean; readonly next?: string };
  /** Set on a ranked mode that a win in the one before unlocks. */
  readonly tier?: Mode['level'];
}

/** What decides which modes there are. */
export interface ModeSources<Setup = unknown> {
  /** The packs, with only this game's parts in them. */
  readonly packs: readonly LibraryPack<Setup>[];
  readonly settings: Settings;
  /** This game's solved levels, by mode id. */
  readonly solved: ReadonlyMap<string, Solved>;
}

/** Something that a player does, with a key, a gamepad's button or a pointer. */
export interface Control {
  readonly label: string;
  /** Default physical keys, as `KeyboardEvent.code`. */
  readonly keys: readonly string[];
  /** A gamepad's buttons, which cannot be rebound. */
  readonly pad?: readonly PadButton[];
  /** The operating system's key repeat applies: right for a cursor, wrong for a held direction. */
  readonly repeats?: boolean;
  /** The control flips this setting, and the game is not told. */
  readonly toggles?: Setting;
}

/** A step of a game's Learn page. */
export interface Lesson {
  readonly title: string;
  readonly words: string;
  /** What is played for it, in order. Each is marked as solved when it is done. */
  readonly exercises: readonly { readonly game: string; readonly mode: string }[];
}

/** A stat that History can chart for every run, besides the result. */
export interface ChartedStat extends Pick<Measure, 'sign' | 'format'> {
  /** The stat's key in an outcome's `measures`. */
  readonly key: string;
  readonly title: string;
}

/** How the player did, with nothing of what was dealt. A run from an earlier release may lack its measures. */
export type Performance = Pick<Outcome, 'result' | 'measures' | 'won' | 'helped'>;

/** All that menus and pickers need to know about a game. It needs none of the rules. */
export interface Descriptor<Setup = unknown> {
  readonly id: string;
  readonly title: string;
  /** One short line for the home screen. */
  readonly tagline: string;
  /** The name after "breakArcade.". */
  readonly command: string;
  readonly tableSize: number;
  /** What its tables call a result's level; "Level" if left out. */
  readonly levelName?: string;
  /** Whether the game's levels come from packs. */
  readonly usesPacks?: boolean;
  /** Whether the game has a custom mode chooser, which only the page can draw. */
  readonly hasChooser?: boolean;
  /** Whether an ending shows the player's average for its mode. */
  readonly showsAverage?: boolean;
  readonly controls: Readonly<Record<string, Control>>;
  readonly settings: readonly Setting[];
  readonly lessons?: readonly Lesson[];
  readonly charts?: readonly ChartedStat[];

  /** Lists the game's modes. The first is the default. */
  modes(sources: ModeSources<Setup>): Mode<Setup>[];
  /** What a challenge with this seed plays. It is the same for everyone, so only built-in packs come in. */
  challenge(seed: number, builtIn: readonly LibraryPack<Setup>[]): Setup;
  /**
   * If a mode has several setups, returns them all, keyed by their names in a seed code. For a built-in part it
   * returns only the extra ones, whose keys follow the part's name: "zigzag-keys".
   */
  variants?(mode: Mode<Setup>): Readonly<Record<string, Setup>> | undefined;
  /** For a game with packs: whether a pack could hold this setup. A replay file may hold anything. */
  isWithinLimits?(setup: Setup): boolean;
  /** What a run is called. A stored run has no title, since no words are stored. */
  titleOf(setup: Setup, isChallenge?: boolean): string;
  /** One sentence that says what a challenge asks for. */
  goalOf(setup: Setup): string;
  rankingOf(setup: Setup): Ranking;
  /** A row of emoji for a shared result. It sees only how the player did, so it cannot spoil a deal. */
  picture(performance: Performance): string;
  /** What a daily attempt is called that was given up with no result; "Run ended" if left out. */
  readonly unfinished?: string;
}
