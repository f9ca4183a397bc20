import { ticksIn } from '../../contract/time';
import { power, sineOf } from '../../primitives/exact-math';
import { itemAt } from '../../primitives/lists';
import { clamp } from '../../primitives/numbers';
import { bodyAt, FIELD_WIDTH, movedTo, type Point, type Reach } from './field';
import { KEYBOARD_Y } from './keyboard';
import type { Boss, NextStep, Projectile } from './state';

const BOSS_REACH: Reach = { x: 42, y: 32 };
const MONOLITH_REACH: Reach = { x: 56, y: 44 };
export const BOLT_RADIUS = 5;
export const BOSS_MOUTH_OFFSET = 36;

const CRUISE_Y = 112;
/** The boss waits above the field for a moment, as a warning, and then comes down. */
const LURK_TICKS = ticksIn(1000);
const DESCENT = 200;
const DESCENT_TICKS = ticksIn(1000);
const SWEEP = 82;
const SWEEP_TICKS = ticksIn(3600);
const BOB = 22;
const BOB_TICKS = ticksIn(1700);

const FIRST_HEALTH = 10;
const HEALTH_PER_RANK = 10;
const FIRST_VOLLEY_TICKS = ticksIn(1000);
const VOLLEY_TICKS_PER_RANK = 4;
const FASTEST_VOLLEY_TICKS = ticksIn(500);
const FIRST_BOLT_SPEED = 3.6;
const BOLT_SPEED_PER_RANK = 0.25;
/** The bolts of a fan land far enough apart for the keyboard to fit between them. */
const FAN_OFFSETS = [-115, 0, 115];

/** The Monolith moves on to its next phase with each third of its health. Every `fanEvery`th volley is a fan. */
const MONOLITH_PHASES = [
  { volleyTicks: ticksIn(1500), fanEvery: Infinity },
  { volleyTicks: ticksIn(1500), fanEvery: 1 },
  { volleyTicks: ticksIn(750), fanEvery: 3 },
];

export function fullHealth({ rank, maxHealth }: Pick<Boss, 'rank' | 'maxHealth'>): number {
  return maxHealth ?? FIRST_HEALTH + rank * HEALTH_PER_RANK;
}

export function bossReachOf({ isMonolith }: Boss): Reach {
  return isMonolith ? MONOLITH_REACH : BOSS_REACH;
}

/** The Monolith's phase, from 0 to 2. */
export function phaseOf(boss: Boss): number {
  return Math.floor((MONOLITH_PHASES.length * (fullHealth(boss) - boss.health)) / fullHealth(boss));
}

export function newBoss(rank: number, traits: Pick<Boss, 'maxHealth' | 'isMonolith'> = {}): Boss {
  const { x, y } = bossPositionAt(0);
  return { ...bodyAt(x, y), rank, ageTicks: 0, health: fullHealth({ rank, ...traits }), ...traits };
}

export function bossPositionAt(ageTicks: number): Point {
  const stillAbove = power(clamp(0, 1, 1 - (ageTicks - LURK_TICKS) / DESCENT_TICKS), 2);
  return {
    x: FIELD_WIDTH / 2 + SWEEP * sineOf(ageTicks / SWEEP_TICKS),
    y: CRUISE_Y + BOB * sineOf(ageTicks / BOB_TICKS) - DESCENT * stillAbove,
  };
}

function movedBoss(boss: Boss): Boss {
  const ageTicks = boss.ageTicks + 1;
  return { ...movedTo(boss, bossPositionAt(ageTicks)), ageTicks };
}

function attackOf(boss: Boss): { volleyTicks: number; fanEvery: number } {
  if (boss.isMonolith) return itemAt(MONOLITH_PHASES, phaseOf(boss));
  return {
    volleyTicks: Math.max(FASTEST_VOLLEY_TICKS, FIRST_VOLLEY_TICKS - boss.rank * VOLLEY_TICKS_PER_RANK),
    fanEvery: boss.rank > 0 ? 3 : Infinity,
  };
}

export function ticksToVolley(boss: Boss): number {
  const { volleyTicks } = attackOf(boss);
  return volleyTicks - ((boss.ageTicks - LURK_TICKS) % volleyTicks);
}

/** The boss aims at where the keyboard is. */
export function moveBoss({ state, events }: NextStep): void {
  if (!state.boss) return;
  const boss = movedBoss(state.boss);
  state.boss = boss;
  const { volleyTicks, fanEvery } = attackOf(boss);
  const volley = (boss.ageTicks - LURK_TICKS) / volleyTicks;
  if (volley < 1 || !Number.isInteger(volley)) return;

  const offsets = volley % fanEvery === 0 ? FAN_OFFSETS : [0];
  state.bolts = [
    ...state.bolts,
    ...offsets.map((offset) => aimedBolt(boss, state.keyboard.x + offset, volley)),
  ];
  events.push({ type: 'bossFired' });
}

function aimedBolt(boss: Boss, targetX: number, serial: number): Projectile {
  const mouth = bodyAt(boss.x, boss.y + BOSS_MOUTH_OFFSET);
  const speedY = FIRST_BOLT_SPEED + boss.rank * BOLT_SPEED_PER_RANK;
  const flightTicks = (KEYBOARD_Y - mouth.y) / speedY;
  return { ...mouth, speedX: (targetX - mouth.x) / flightTicks, speedY, serial };
}
