import { ticksIn } from '../../contract/time';
import { bossReachOf, phaseOf } from './boss';
import { dented, offspringOf, radiusOf, SPECIES, toughnessOf } from './bugs';
import { award } from './combo';
import { beginFinale, clearField } from './damage';
import { bodyAt, collisionTime, isOnField, type Point } from './field';
import { damageOf, SHOT_SPEED, shotRadiusOf } from './keyboard';
import { dropGift } from './powers';
import { hasBonus } from './sets';
import type { Boss, Bug, NextStep, Projectile, State } from './state';
import { levelOf } from './upgrades';
import { isBossDue } from './waves';

const BOUNTY_PER_RANK = 200;
const CASCADE_REACH = 20;
const CASCADE_REACH_PER_LEVEL = 22;
const MONOLITH_BOUNTY = 5000;

const PURGE_TICKS = ticksIn(3000);
const CLEAN_BUILD_TICKS = ticksIn(1000);
/** A purge hits a boss this many times, since it covers all of it. */
const PURGE_BOSS_HITS = 8;
const FORK_DRIFTS = [-6, 0, 6];

export function landShots(step: NextStep): void {
  const flying = step.state.shots
    .map((shot) => landed(step, shot))
    .filter((shot) => shot !== undefined)
    .filter(isOnField);
  if (step.state.phase.name === 'fighting') step.state.shots = [...flying, ...forkedShots(step)];
}

/** With Fork Bomb, each bug that was squashed in this step fires shots of its own. */
function forkedShots({ state, events }: NextStep): Projectile[] {
  if (!hasBonus(state, 'forkBomb')) return [];
  return events
    .filter((event) => event.type === 'squashed')
    .flatMap(({ bug: { x, y, serial } }) =>
      FORK_DRIFTS.map((speedX) => ({ ...bodyAt(x, y), speedX, speedY: -SHOT_SPEED, serial })),
    );
}

/** Mark and Sweep hits everything on the field at regular intervals. */
export function purgeIfDue(step: NextStep): void {
  const { state, events } = step;
  if (!hasBonus(state, 'markAndSweep')) return;
  const purge = state.ticks / (hasBonus(state, 'cleanBuild') ? CLEAN_BUILD_TICKS : PURGE_TICKS);
  if (!Number.isInteger(purge)) return;
  const damage = damageOf(state, purge) * (hasBonus(state, 'cleanBuild') ? 3 : 1);
  events.push({ type: 'purged' });
  if (hasBonus(state, 'cleanBuild')) state.bolts = [];
  for (const bug of state.bugs.filter(isOnField)) hitBug(step, bug, damage);
  if (state.boss && isOnField(state.boss)) hitBoss(step, state.boss, state.boss, PURGE_BOSS_HITS * damage);
}

/** A shot hits the first thing in its way. Returns the shot if it missed, or if Deep Search takes it through. */
function landed(step: NextStep, shot: Projectile): Projectile | undefined {
  const { state } = step;
  const { bugs, boss } = state;
  // A second hit in the tick that reaches the boss's score would overshoot it.
  if (isBossDue(state)) return shot;

  const radius = shotRadiusOf(state);
  let soonest = boss
    ? collisionTime(shot, boss, bossReachOf(boss).x + radius, bossReachOf(boss).y + radius)
    : Infinity;
  let target: Bug | undefined;
  for (const bug of bugs) {
    const reach = radiusOf(bug) + radius;
    const time = collisionTime(shot, bug, reach, reach);
    if (time >= soonest) continue;
    soonest = time;
    target = bug;
  }

  if (soonest > 1) return shot;
  const damage = damageOf(state, shot.serial);
  if (!target) {
    if (boss) hitBoss(step, boss, shot, damage);
    return undefined;
  }
  for (const bug of cascadeFrom(target, state)) hitBug(step, bug, damage);
  const pierced = (shot.pierced ?? 0) + 1;
  return pierced <= levelOf(state, 'deepSearch') ? { ...shot, pierced } : undefined;
}

/** The bugs that a hit damages: the target and, with Cascade Delete, its neighbors. */
function cascadeFrom(target: Bug, state: State): Bug[] {
  const level = levelOf(state, 'cascadeDelete');
  if (level === 0) return [target];
  const reach = CASCADE_REACH + CASCADE_REACH_PER_LEVEL * level;
  return state.bugs.filter(({ x, y }) => Math.abs(x - target.x) <= reach && Math.abs(y - target.y) <= reach);
}

function hitBug(step: NextStep, bug: Bug, damage: number): void {
  const { state, events } = step;
  const index = state.bugs.indexOf(bug);
  if (toughnessOf(bug) > damage) {
    state.bugs = state.bugs.with(index, dented(bug, damage));
    events.push({ type: 'dented', bug });
    return;
  }
  state.bugs = state.bugs.toSpliced(index, 1, ...offspringOf(bug));
  if (bug.carries) dropGift(state, bug.carries, bug);
  // The Monolith's bugs never run out, so they are worth nothing, or stalling would pay.
  const points = state.boss?.isMonolith ? 0 : award(step, SPECIES[bug.kind].points);
  events.push({ type: 'squashed', bug, points });
}

function hitBoss(step: NextStep, boss: Boss, at: Point, damage: number): void {
  const { state, events } = step;
  events.push({ type: 'bossHit', at });
  if (boss.health > damage) {
    state.boss = { ...boss, health: boss.health - damage };
    if (boss.isMonolith && phaseOf(state.boss) > phaseOf(boss)) {
      clearField(step);
      events.push({ type: 'monolithSplit', at: boss });
    }
    return;
  }
  state.boss = null;
  state.bolts = [];
  const points = award(step, boss.isMonolith ? MONOLITH_BOUNTY : boss.rank * BOUNTY_PER_RANK);
  events.push({ type: 'bossBeaten', at: boss, points });
  if (boss.isMonolith) clearField(step);
  if (state.mode === 'classic' || boss.isMonolith) beginFinale(state, 'won');
  else dropGift(state, 'undo', boss);
}
