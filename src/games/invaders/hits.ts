import { BOSS_REACH } from './boss';
import { dented, offspringOf, radiusOf, SPECIES } from './bugs';
import { award } from './combo';
import type { Draft } from './events';
import { isOnField, meetingTime } from './field';
import { beginFinale } from './harm';
import { SHOT_RADIUS } from './keyboard';
import { dropGift } from './powers';
import type { Boss, Bug, Missile } from './state';
import { isBossDue } from './waves';

const BOUNTY_PER_RANK = 200;

export function landShots(draft: Draft): void {
  const flying = draft.state.shots.filter((shot) => !lands(draft, shot) && isOnField(shot));
  if (draft.state.phase.name === 'fighting') draft.state.shots = flying;
}

/** A shot is spent on the first thing in its way. */
function lands(draft: Draft, shot: Missile): boolean {
  const { bugs, boss } = draft.state;
  // A second hit in the tick that reaches the boss's score would overshoot it.
  if (isBossDue(draft.state)) return false;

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

  if (target) hitBug(draft, target);
  else if (boss && soonest <= 1) hitBoss(draft, boss, shot);
  return soonest <= 1;
}

function hitBug(draft: Draft, bug: Bug): void {
  const { state, events } = draft;
  const index = state.bugs.indexOf(bug);
  if (bug.health > 1) {
    state.bugs = state.bugs.with(index, dented(bug));
    events.push({ type: 'dented', bug });
    return;
  }
  state.bugs = state.bugs.toSpliced(index, 1, ...offspringOf(bug));
  if (bug.carries) dropGift(state, bug.carries, bug);
  const points = award(draft, SPECIES[bug.kind].points);
  events.push({ type: 'squashed', bug, points });
}

function hitBoss(draft: Draft, boss: Boss, shot: Missile): void {
  const { state, events } = draft;
  events.push({ type: 'bossHit', at: shot });
  if (boss.health > 1) {
    state.boss = { ...boss, health: boss.health - 1 };
    return;
  }
  state.boss = null;
  state.bolts = [];
  const points = award(draft, boss.rank * BOUNTY_PER_RANK);
  events.push({ type: 'bossBeaten', at: boss, rank: boss.rank, points });
  if (state.mode === 'classic') beginFinale(state, 'won');
  else dropGift(state, 'undo', boss);
}
