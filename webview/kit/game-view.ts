import type { ReadonlySignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import type { Coach, Marks } from '../../src/contract/coach';
import type { Descriptor, Mode } from '../../src/contract/descriptor';
import type { Game, Tagged } from '../../src/contract/game';
import type { LibraryPack } from '../../src/contract/library';
import type { PadButton } from '../../src/contract/pad';
import type { Setting, Settings } from '../../src/contract/setting';
import type { ModeChoice } from '../../src/menus/menu';
import type { Sound, Tune } from './tones';

export type Phase = 'playing' | 'paused' | 'over';

export interface Frame {
  /** How much of the next tick has passed, from 0 to 1, for smooth motion. */
  readonly fraction: number;
  /** Milliseconds, on the clock of `performance.now()`, for effects. */
  readonly now: number;
}

/** Draws the state, and returns true while an effect needs further frames. */
export type Painter<State> = (state: State, frame: Frame) => boolean;

/** The recorded run that the player races, at the same moment as theirs. */
export interface RivalBoard<State> {
  readonly name: string;
  readonly state: ReadonlySignal<State>;
}

/** A run, as its board sees it. */
export interface Play<State, Action, Event> {
  /** Set at most once a frame. Read it through `useComputed` to render only when a number changes. */
  readonly state: ReadonlySignal<State>;
  readonly phase: ReadonlySignal<Phase>;
  /** The game whose lessons it is an exercise of. Its controls are the ones in use. */
  readonly teacher?: Descriptor;
  /** What a review points out. */
  readonly marks?: ReadonlySignal<Marks | undefined>;
  /** Applies an action. It is ignored unless the run is playing. */
  act(action: Action): void;
  /** A control of the descriptor goes down or up, as if by its key. */
  control(name: string, down: boolean): void;
  /** `onEvent` and `onFrame` each return a function that unsubscribes. */
  onEvent(listener: (event: Event, state: State) => void): () => void;
  onFrame(painter: Painter<State>): () => void;
  /** Asks for one frame, though the state is as it was. */
  repaint(): void;

  // Only a live run has the rest, which is for what a board does without an action, such as moving a cursor.

  /** Reports each control that goes down and has no action, with the latest state. Returns an unsubscriber. */
  onControl?(listener: (control: string, state: State) => void): () => void;
  /** The board to show beside the player's, if the view `showsRival` and there is a replay to race. */
  readonly rival?: { readonly board: ReadonlySignal<RivalBoard<State> | undefined> };
  /** Plays a cue that no event caused. */
  cue?(cue: Cue): void;
  /** Gives up the puzzle and opens its solution. */
  readonly showSolution?: () => void;
}

/** What an event sounds and looks like, beyond the board's own effects. */
export interface Cue {
  readonly sound?: Sound;
  /** Read out by a screen reader. */
  readonly say?: string;
  /** Shown for a moment over the board: a headline, and a smaller line under it. */
  readonly banner?: readonly [headline: string, detail?: string];
}

/** Something that a player can do, and how it is done with each device. */
export interface Hint {
  readonly label: string;
  /** The controls that do it, for each hand in play. */
  readonly hands: readonly (readonly string[])[];
  /** The first hand's buttons, where they are not those of its controls. */
  readonly pad?: readonly PadButton[];
  /** The gesture, if there is one. */
  readonly mouse?: string;
  readonly touch?: string;
  /** Whether the player's first run teaches this hint. */
  readonly isTaught?: boolean;
  /** The event that shows the player has done it, for a gesture that presses no control. */
  readonly doneBy?: string;
}

/** A button in the top bar, for a control that has no gesture. */
export interface Tool {
  readonly control: string;
  readonly label: string;
  readonly icon: 'undo' | 'lift' | 'hint' | 'rotateLeft';
}

export interface ChooserProps<Setup> {
  readonly modes: readonly ModeChoice<Setup>[];
  readonly packs: readonly LibraryPack<Setup>[];
  readonly chosen: ModeChoice<Setup>;
  readonly choose: (id: string) => void;
  /** Starts the mode at once, or opens its suspended run. */
  readonly play: (id: string) => void;
}

/** How a game looks, sounds and reads its keys. It holds no rules. */
export interface GameView<Setup = unknown, State = unknown, Action extends Tagged = Tagged, Event = unknown> {
  readonly descriptor: Descriptor<Setup>;
  readonly game: Game<Setup, State, Action, Event>;
  readonly coach: Coach<State, Action, Event>;
  /** A real-time game counts in when it resumes. */
  readonly realTime: boolean;

  /** An SVG with the view box "0 0 96 96", for the home screen and the start menu. */
  readonly Tile: ComponentType;
  /** A paused run, small, in place of the tile. It must give nothing away. */
  Still?(this: void, props: { readonly state: State; readonly tile: JSX.Element }): JSX.Element;
  /** The rules in words and pictures, with headings from h3 down. The shell shows the controls above it. */
  readonly Rules: ComponentType;
  /** Fills the stage, which is a size container. The shell hides it while a run is paused. */
  Board(this: void, props: { readonly play: Play<State, Action, Event> }): JSX.Element;
  /** Takes the place of the plain list of modes in the start menu. */
  Chooser?(this: void, props: ChooserProps<Setup>): JSX.Element;
  /** Settings that the start menu shows for this mode. */
  menuSettings?(mode: Mode<Setup>): readonly Setting[];
  /** A setting that the start menu offers until the game has been played. */
  readonly firstChoice?: Setting;
  /** What a value of one of its settings looks like, for Options. */
  pictureOf?(this: void, setting: Setting, value: unknown): JSX.Element | undefined;
  /** A small run in Options, to try settings in. Its setup belongs to no mode. */
  readonly practice?: {
    readonly setup: unknown;
    Board(this: void, props: { readonly play: Play<State, Action, Event> }): JSX.Element;
  };

  /** Lists the hints, the most important first. Without a state, they are those of a typical game. */
  hints(state?: State): readonly Hint[];
  tools?(setup: Setup): readonly Tool[];
  /** Whether this run cannot be played by mouse or touch. */
  needsKeys?(setup: Setup): boolean;
  /** The action for a control of the descriptor going down or up, if it has one. `code` is the key or button. */
  control(name: string, down: boolean, state: State, code?: string): Action | undefined;
  /** Whether the action lasts while its key is down, so that a key which is already down acts when play resumes. */
  isHold?(action: Action): boolean;
  /** The action that takes back the move which lost this game, if there is one. */
  takeBack?(state: State): Action | undefined;
  /**
   * The controls to ignore briefly after a tick causes this event, since the player meant them for the earlier
   * state.
   */
  outdates?(event: Event, state: State): readonly string[];
  /** A race starts with Ready, Go. */
  isRace?(setup: Setup): boolean;
  /** Whether the board shows a raced replay. Such a run's clock must never stand still. */
  showsRival?(setup: Setup): boolean;
  /** The action for a control that has been held for so many ticks when a race starts. */
  charge?(control: string, ticks: number): Action | undefined;
  /** The action that applies changed settings to a run, or undefined if the run has them already. */
  adopt?(settings: Settings, state: State): Action | undefined;
  /** More entries for the pause menu. Each resumes the run, then acts. */
  pauseActions?(state: State): readonly { readonly label: string; readonly action: Action }[];
  cue(event: Event, state: State): Cue | undefined;
  /** True for an event after which the run is worth saving and easy to leave: a piece locks, a card turns. */
  isNaturalPoint(event: Event): boolean;
  /** Loops while the run is playing. */
  readonly music?: Tune;
}
