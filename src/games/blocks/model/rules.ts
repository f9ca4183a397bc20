import { revisionOf } from '../../../contract/game';
import { TICKS_PER_SECOND } from '../../../contract/time';
import { power } from '../../../primitives/exact-math';
import { itemAt } from '../../../primitives/lists';
import { type Direction, type Shape, wellSize, type WellSize } from './definition';
import type { Handling } from './settings';
import type { CustomSetup, Setup } from './setup';
import { type Geometry, geometryOf, numbered, numbersOf, STANDARD_SHAPES } from './shapes';

/** Falling is timed in thousandths of a tick, so that any speed is a whole number. */
export const MILLITICKS_PER_TICK = 1000;
export const SPRINT_LINES = 40;
export const DRILL_PIECES = 14;
export const ULTRA_TICKS = 120 * TICKS_PER_SECOND;
/** A match's break shows how the round ended and then, for `READY_TICKS`, the next round's first pieces. */
export const BREAK_TICKS = 3 * TICKS_PER_SECOND;
export const READY_TICKS = TICKS_PER_SECOND;
const FASTEST_LEVEL = 20;

/** The rules in force at one level of a run. They are all that tells the modes and custom games apart. */
export interface Rules {
  readonly size: WellSize;
  /** Which way pieces fall on screen. Only drawing and input use this: in the engine they always fall down. */
  readonly direction: Direction;
  /** Every shape of the run, by number. */
  readonly shapes: readonly Shape[];
  readonly geometries: readonly Geometry[];
  /** The numbers of the shapes that this level deals. */
  readonly dealt: readonly number[];
  /** A fixed deal gives each of `dealt` once, in order. */
  readonly dealing: 'bag' | 'uniform' | 'fixed';
  readonly pieces: 1 | 2;
  /** Of two pieces, the hand whose piece enters on the well's right. */
  readonly rightHand: 0 | 1;
  readonly previews: number;
  readonly hold: boolean;
  readonly kicks: boolean;
  readonly locking: 'afterDelay' | 'onLanding';
  /** With "none", a piece neither falls nor locks by itself. "optional" follows the Zen gravity setting. */
  readonly gravity: 'always' | 'optional' | 'none';
  readonly rowMilliticks: number;
  readonly scoring: 'modern' | 'classic' | 'custom';
  /** What a clear's points are multiplied by: the level, or a custom level's speed. */
  readonly multiplier: number;
  readonly obstacles: number;
  readonly bonus: boolean;
  /** How many lines raise the level, in modes where play continues across levels. */
  readonly linesPerLevel?: number;
  /** The lines that end this level. */
  readonly goal?: number;
  /** The goal is met only with an empty well. */
  readonly perfect?: boolean;
  /** The rows that the well starts with, from the floor up. */
  readonly board?: readonly string[];
  /** In Dig, garbage rows keep rising and are the only lines that count. In Versus, the other player sends them. */
  readonly garbage?: 'dig' | 'versus';
  readonly undo?: boolean;
  /** A full well is swept, and the game goes on. */
  readonly sweeps?: boolean;
  /** The game is over when this level ends. */
  readonly last: boolean;
  readonly clock?: 'countsUp' | 'countsDown';
}

function milliticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND * MILLITICKS_PER_TICK);
}

const STANDARD_GEOMETRIES = STANDARD_SHAPES.map(({ rows }) => geometryOf(rows));

function modern(level: number): Rules {
  const steps = Math.min(level, FASTEST_LEVEL) - 1;
  return {
    size: { width: 10, depth: 22 },
    direction: 'down',
    shapes: STANDARD_SHAPES,
    geometries: STANDARD_GEOMETRIES,
    dealt: [...STANDARD_SHAPES.keys()],
    dealing: 'bag',
    pieces: 1,
    rightHand: 0,
    previews: 5,
    hold: true,
    kicks: true,
    locking: 'afterDelay',
    gravity: 'always',
    rowMilliticks: milliticksIn(power(0.8 - 0.007 * steps, steps)),
    scoring: 'modern',
    multiplier: level,
    obstacles: 0,
    bonus: false,
    last: true,
  };
}

function classic(level: number): Rules {
  return {
    ...modern(level),
    dealing: 'uniform',
    previews: 1,
    hold: false,
    kicks: false,
    locking: 'onLanding',
    rowMilliticks: milliticksIn(Math.max(0.05, 0.8 * power(0.85, level - 1))),
    scoring: 'classic',
  };
}

const PUZZLE = { dealing: 'fixed', previews: 5, scoring: 'modern', undo: true } as const;
const ZEN = { gravity: 'optional', undo: true, sweeps: true } as const;

const DRILL = { gravity: 'none', hold: false, previews: 1, size: { width: 10, depth: 12 } } as const;

function custom(setup: CustomSetup, level: number): Rules {
  const { game, shapes: drawn } = setup;
  const {
    speed,
    lines,
    direction,
    obstacles,
    pieces,
    bonus,
    shapes: names,
    board,
    queue,
    perfect,
  } = itemAt(game.levels, level - 1);
  const shapes = numbered(drawn);
  return {
    ...modern(level),
    size: wellSize(game, direction),
    direction,
    shapes,
    geometries: shapes.map(({ rows }) => geometryOf(rows)),
    dealt: numbersOf(names, shapes),
    pieces,
    // A well that falls upward is seen upside down.
    rightHand: direction === 'up' && revisionOf(setup) >= 2 ? 1 : 0,
    previews: pieces,
    hold: pieces === 1,
    gravity: speed > 0 ? 'always' : 'none',
    rowMilliticks: milliticksIn(1 / (speed || 1)),
    scoring: 'custom',
    multiplier: speed || 1,
    obstacles,
    bonus,
    goal: lines ?? (perfect ? 1 : undefined),
    perfect,
    board: board?.toReversed(),
    last: level === game.levels.length,
    ...(queue && { ...PUZZLE, dealt: numbersOf(queue, shapes) }),
  };
}

function derive(setup: Setup, level: number): Rules {
  switch (setup.mode) {
    case 'marathon':
      return { ...modern(level), linesPerLevel: 10 };
    case 'classic':
      return { ...classic(level), linesPerLevel: 10 };
    case 'sprint':
      return { ...modern(level), goal: setup.lines ?? SPRINT_LINES, clock: 'countsUp' };
    case 'dig':
      return { ...modern(level), goal: setup.lines, garbage: 'dig', clock: 'countsUp' };
    case 'versus':
      return { ...modern(level), garbage: 'versus', clock: 'countsUp' };
    case 'zen':
      return { ...modern(level), ...ZEN };
    case 'finesse':
      return { ...modern(level), ...DRILL };
    case 'practice':
      return { ...modern(level), ...ZEN, gravity: 'none', size: { width: 10, depth: 8 } };
    case 'ultra':
      return { ...modern(level), clock: 'countsDown' };
    case 'custom':
      return custom(setup, level);
  }
}

/** The parts of a state that decide its rules. */
interface Stage {
  readonly setup: Setup;
  readonly level: number;
}

// Every move needs the rules, and they follow from the setup, so they are cached instead of stored in the state.
const rulesCache = new WeakMap<Setup, Rules[]>();

export function rulesAt({ setup, level }: Stage): Rules {
  let byLevel = rulesCache.get(setup);
  if (!byLevel) {
    byLevel = [];
    rulesCache.set(setup, byLevel);
  }
  return (byLevel[level] ??= derive(setup, level));
}

export function hasGravity(state: Stage & { readonly handling: Handling }): boolean {
  const { gravity } = rulesAt(state);
  return gravity === 'always' || (gravity === 'optional' && state.handling.zenGravity === true);
}
