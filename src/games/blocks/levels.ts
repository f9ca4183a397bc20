import { TICKS_PER_SECOND } from '../../contract/time';
import { fillQueue, spawned, takeFromQueue } from './dealing';
import { NO_KEYS } from './keys';
import { end, roll, type NextState } from './next-state';
import { restObstacles, scatterObstacles, withoutObstacles } from './obstacles';
import { fitsWell } from './piece';
import { rulesAt } from './rules';
import type { Dealt, Ending, State } from './state';

const BRIEFING_TICKS = TICKS_PER_SECOND;

/** Sets out the level's well and queue. Another level's pieces might not fit it, so none is kept. */
export function prepareLevel(next: NextState, keepStack: boolean): void {
  next.well = keepStack ? withoutObstacles(next.well) : { ...rulesAt(next).size, rows: [] };
  next.pieces = [];
  next.bag = [];
  next.queue = [];
  next.held = null;
  next.linesTowardsGoal = 0;
  fillQueue(next);
  // Seed codes that are in use deal their pieces with this draw among them.
  roll(next, 'random', (dice) => dice.between(360, 600));
  scatterObstacles(next);
  restObstacles(next);
}

/** Goes on to the next level of a custom game, or ends the game. */
export function finishLevel(next: NextState, ending: Ending): void {
  const { last, goal, direction } = rulesAt(next);
  if (last || (goal !== undefined && ending !== 'goal')) return end(next, ending);

  next.level++;
  const sameDirection = rulesAt(next).direction === direction;
  prepareLevel(next, sameDirection && ending === 'goal');
  // In a turned well a key that is still down has another meaning, and its release would be missed.
  if (!sameDirection) next.keys = NO_KEYS;
  next.phase = { name: 'briefing', ticksLeft: BRIEFING_TICKS };
  next.events.push({ type: 'levelled', level: next.level });
}

/** Whether the player may leave this level for the next one. */
export function canSkipLevel(state: State): boolean {
  const { goal, last } = rulesAt(state);
  return goal === undefined && !last;
}

export function bringIn(next: NextState, dealt: readonly Dealt[]): void {
  const pieces = spawned(rulesAt(next), dealt);
  const blocked = pieces.some((piece) => !fitsWell(next, piece));
  next.pieces = blocked ? [] : pieces;
  next.fall = 0;
  if (blocked) finishLevel(next, 'toppedOut');
}

export function bringInNext(next: NextState): void {
  next.phase = { name: 'falling' };
  next.holdUsed = false;
  bringIn(next, takeFromQueue(next));
}
