// Coding agents line the bottom of the field, and aim and fire on their own.

import { ticksIn } from '../../contract/time';
import { bodyAt, FIELD_WIDTH, type Point } from './field';
import { SHOT_SPEED } from './keyboard';
import { hasBonus } from './sets';
import type { Body, Projectile, State } from './state';
import { levelOf } from './upgrades';

const AGENT_Y = 488;
const RELOAD_TICKS = ticksIn(400);
const SWARM_AGENTS = 3;
const SWARM_FIRE_RATE = 3;
/** An agent leaves alone a bug that is about to get past it. */
const LOWEST_TARGET_Y = AGENT_Y - 30;

export function agentCount(state: State): number {
  const fromBonuses =
    (hasBonus(state, 'pipeline') ? 1 : 0) + (hasBonus(state, 'agentSwarm') ? SWARM_AGENTS : 0);
  return levelOf(state, 'codingAgent') + fromBonuses;
}

export function agentPosition(agent: number, count: number): Point {
  return { x: (FIELD_WIDTH * (agent + 0.5)) / count, y: AGENT_Y };
}

/** The agents take turns. Every other shot goes to a boss, and the rest to the lowest bug. */
export function fireAgents(state: State): void {
  const count = agentCount(state);
  if (count === 0) return;
  const shotsPerReload = count * (hasBonus(state, 'agentSwarm') ? SWARM_FIRE_RATE : 1);
  const shotsBy = (ticks: number): number => Math.floor((ticks * shotsPerReload) / RELOAD_TICKS);
  const turn = shotsBy(state.ticks);
  if (turn === shotsBy(state.ticks - 1)) return;
  const bugs = state.bugs
    .filter(({ y }) => y > 0 && y < LOWEST_TARGET_Y)
    .sort((one, other) => other.y - one.y);
  const target = turn % 2 === 0 ? (state.boss ?? bugs[1] ?? bugs[0]) : (bugs[0] ?? state.boss);
  if (target) state.shots = [...state.shots, aimedShot(agentPosition(turn % count, count), target, turn)];
}

function aimedShot(from: Point, target: Body, serial: number): Projectile {
  const flightTicks = (from.y - target.y) / (SHOT_SPEED + Math.max(0, target.y - target.fromY));
  return {
    ...bodyAt(from.x, from.y),
    speedX: (target.x - from.x) / flightTicks,
    speedY: -SHOT_SPEED,
    serial,
  };
}
