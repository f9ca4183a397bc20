import type { Dice } from '../../contract/random';
import { ticksIn } from '../../contract/time';
import { clamp } from '../../primitives/numbers';
import { bodyAt, ESCAPE_LINE, LEFTMOST, movedTo, RIGHTMOST, withinLanes } from './field';
import { SHOT_RADIUS } from './keyboard';
import type { Bug, BugKind, NextStep, Projectile } from './state';

interface Species {
  readonly points: number;
  readonly radius: number;
  /** Its speed, as a fraction of its wave's speed. */
  readonly pace: number;
}

export const SPECIES: Readonly<Record<BugKind, Species>> = {
  typo: { points: 10, radius: 15, pace: 1 },
  offByOne: { points: 20, radius: 14, pace: 0.85 },
  regression: { points: 20, radius: 17, pace: 0.8 },
  edgeCase: { points: 10, radius: 11, pace: 0.65 },
  heisenbug: { points: 30, radius: 15, pace: 0.85 },
  leak: { points: 40, radius: 14, pace: 0.6 },
  race: { points: 30, radius: 13, pace: 1.35 },
};

const HATCH_Y = -18;
const FALL_SPEED = (ESCAPE_LINE - HATCH_Y) / ticksIn(4000);
/** The share of a sidestep or a recoil that is covered each tick. */
const EASING = 0.2;

const SIDESTEP = 32;
const DODGE_RANGE = 110;
/** Below this line there would be no time for a second shot, so no bug steps aside there. */
const LAST_STEP_Y = 320;

const FLICKER_TICKS = ticksIn(1400);

export const LEAK_MAX_HEALTH = 4;
const LEAK_SWELL_TICKS = ticksIn(1000);
const RADIUS_PER_HEALTH = 4;

const SPLIT_STEP = 20;
const SPLIT_RECOIL = 60;
const DENT_RECOIL = 10;
const ARMOR_RECOIL = 3;

/** `haste` is 1 for the four-second fall of Classic. */
export function newBug(
  kind: BugKind,
  serial: number,
  haste: number,
  dice: Dice,
  lane = dice.between(LEFTMOST, RIGHTMOST),
): Bug {
  return {
    ...bodyAt(lane, HATCH_Y),
    kind,
    serial,
    ageTicks: 0,
    health: 1,
    speed: FALL_SPEED * haste * SPECIES[kind].pace,
    lane,
    side: sideWithRoom(lane, dice.pick([-1, 1] as const)),
    recoil: 0,
    carries: null,
  };
}

function sideWithRoom(lane: number, wanted: -1 | 1): -1 | 1 {
  if (lane - SIDESTEP < LEFTMOST) return 1;
  return lane + SIDESTEP > RIGHTMOST ? -1 : wanted;
}

export function radiusOf({ kind, health }: Pick<Bug, 'kind' | 'health'>): number {
  return SPECIES[kind].radius + (health - 1) * RADIUS_PER_HEALTH;
}

/** A heisenbug's opacity, which swings between 1 and 0. It moves when faintest, but can always be hit. */
export function visibilityOf({ kind, ageTicks }: Bug): number {
  return kind === 'heisenbug' ? Math.abs(1 - (2 * (ageTicks % FLICKER_TICKS)) / FLICKER_TICKS) : 1;
}

export function movedBug(bug: Bug, { state, events }: NextStep): Bug {
  const thrownBack = bug.recoil * EASING;
  const next: Bug = {
    ...movedTo(bug, { x: bug.x + (bug.lane - bug.x) * EASING, y: bug.y + bug.speed - thrownBack }),
    ageTicks: bug.ageTicks + 1,
    recoil: bug.recoil - thrownBack,
  };

  if (next.kind === 'leak' && next.ageTicks % LEAK_SWELL_TICKS === 0) {
    next.health = Math.min(LEAK_MAX_HEALTH, next.health + 1);
  }
  if (next.side === 0 || next.y > LAST_STEP_Y) return next;
  if (visibilityOf(next) === 0) {
    next.lane += next.side * SIDESTEP;
    next.side = sideWithRoom(next.lane, next.side);
  }
  if (next.kind === 'offByOne' && state.shots.some((shot) => threatens(shot, next))) {
    next.lane += next.side * SIDESTEP;
    next.side = 0;
    events.push({ type: 'dodged', bug: next });
  }
  return next;
}

function threatens(shot: Projectile, bug: Bug): boolean {
  const below = shot.y - bug.y;
  return below > 0 && below < DODGE_RANGE && Math.abs(shot.x - bug.x) <= radiusOf(bug) + SHOT_RADIUS;
}

/** The damage that it takes to squash a bug. */
export function toughnessOf({ health, armor = 0 }: Bug): number {
  return health + armor;
}

export function dented(bug: Bug, damage: number): Bug {
  const { armor = 0 } = bug;
  const next = {
    ...bug,
    health: bug.health - Math.max(0, damage - armor),
    recoil: bug.recoil + (armor > 0 ? ARMOR_RECOIL : DENT_RECOIL),
  };
  return armor > 0 ? { ...next, armor: Math.max(0, armor - damage) } : next;
}

/** What a squashed bug leaves behind. */
export function offspringOf(bug: Bug): Bug[] {
  if (bug.kind !== 'regression') return [];
  return [-SPLIT_STEP, SPLIT_STEP].map((aside) => ({
    ...bug,
    kind: 'edgeCase',
    speed: (bug.speed / SPECIES.regression.pace) * SPECIES.edgeCase.pace,
    lane: withinLanes(bug.x + aside),
    recoil: clamp(0, SPLIT_RECOIL, bug.y),
    carries: null,
    ...(bug.armor && { armor: 0 }),
  }));
}
