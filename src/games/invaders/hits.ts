import { BOSS_REACH } from './boss';
import { dented, offspringOf, radiusOf, SPECIES } from './bugs';
import { award } from './combo';
import type { NextStep } from './actions';
import { isOnField, meetingTime } from './field';
import { beginFinale } from './harm';
import { SHOT_RADIUS } from './keyboard';
import { dropGift } from './powers';
import type { Boss, Bug, Missile } from './state';
import { isBossDue } from './waves';

const BOUNTY_PER_RANK = 200;

export function landShots(step: NextStep): void {
  const flying = step.state.shots.filter((shot) => !lands(step, shot) && isOnField(shot));
  if (step.state.phase.name === 'fighting') step.state.shots = flying;
}

/** A shot is spent on the first thing in its way. */
function lands(step: NextStep, shot: Missile): boolean {
  const { bugs, boss } = step.state;
  // A second hit in the tick that reaches the boss's score would overshoot it.
  if (isBossDue(step.state)) return false;

  let soonest = boss
    ? meetingTime(shot, boss, BOSS_REACH.x + SHOT_RADIUS, BOSS_REACH.y + SHOT_RADIUS)
    : Infinity;
  let target: Bug | undefined;
  for (const bug of bugs) {
    const reach = radiusOf(bug) + SHOT_RADIUS;
    const time = meetingTime(shot, bug, reach, reach);
    if (time >= soonest) continue;
    soonest = time;
    target = bug;
  }

  if (target) hitBug(step, target);
  else if (boss && soonest <= 1) hitBoss(step, boss, shot);
  return soonest <= 1;
}

function hitBug(step: NextStep, bug: Bug): void {
  const { state, events } = step;
  const index = state.bugs.indexOf(bug);
  if (bug.health > 1) {
    state.bugs = state.bugs.with(index, dented(bug));
    events.push({ type: 'dented', bug });
    return;
  }
  state.bugs = state.bugs.toSpliced(index, 1, ...offspringOf(bug));
  if (bug.carries) dropGift(state, bug.carries, bug);
  const points = award(step, SPECIES[bug.kind].points);
  events.push({ type: 'squashed', bug, points });
}

function hitBoss(step: NextStep, boss: Boss, shot: Missile): void {
  const { state, events } = step;
  events.push({ type: 'bossHit', at: shot });
  if (boss.health > 1) {
    state.boss = { ...boss, health: boss.health - 1 };
    return;
  }
  state.boss = null;
  state.bolts = [];
  const points = award(step, boss.rank * BOUNTY_PER_RANK);
  events.push({ type: 'bossBeaten', at: boss, rank: boss.rank, points });
  if (state.mode === 'classic') beginFinale(state, 'won');
  else dropGift(state, 'undo', boss);
}
