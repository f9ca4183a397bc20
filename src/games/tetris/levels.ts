import { TICKS_PER_SECOND } from '../game';
import { fillQueue, spawned, takeFromQueue } from './dealing';
import { end, type Draft } from './draft';
import { NO_KEYS } from './keys';
import { restObstacles, scatterObstacles, withoutObstacles } from './obstacles';
import { fitsWell } from './piece';
import { rulesAt } from './rules';
import type { Dealt, Ending, State } from './state';

const BRIEFING_TICKS = TICKS_PER_SECOND;

/** Sets out the level's well and queue. Another level's pieces might not fit it, so none is kept. */
export function prepareLevel(draft: Draft, keepStack: boolean): void {
  draft.well = keepStack ? withoutObstacles(draft.well) : { ...rulesAt(draft).size, rows: [] };
  draft.pieces = [];
  draft.bag = [];
  draft.queue = [];
  draft.held = null;
  draft.linesTowardsGoal = 0;
  fillQueue(draft);
  scatterObstacles(draft);
  restObstacles(draft);
}

/** Goes on to the next level of a custom game, or ends the game. */
export function finishLevel(draft: Draft, ending: Ending): void {
  const { last, goal, direction } = rulesAt(draft);
  if (last || (goal !== undefined && ending !== 'goal')) return end(draft, ending);

  draft.level++;
  const sameDirection = rulesAt(draft).direction === direction;
  prepareLevel(draft, sameDirection && ending === 'goal');
  // In a turned well a key that is still down has another meaning, and its release would be missed.
  if (!sameDirection) draft.keys = NO_KEYS;
  draft.phase = { name: 'briefing', ticksLeft: BRIEFING_TICKS };
  draft.events.push({ type: 'levelled', level: draft.level });
}

/** Whether the player may leave this level for the next one. */
export function canSkipLevel(state: State): boolean {
  const { goal, last } = rulesAt(state);
  return goal === undefined && !last;
}

export function bringIn(draft: Draft, dealt: readonly Dealt[]): void {
  const pieces = spawned(rulesAt(draft), dealt);
  const blocked = pieces.some((piece) => !fitsWell(draft, piece));
  draft.pieces = blocked ? [] : pieces;
  draft.fall = 0;
  if (blocked) finishLevel(draft, 'toppedOut');
}

export function bringInNext(draft: Draft): void {
  draft.phase = { name: 'falling' };
  draft.holdUsed = false;
  bringIn(draft, takeFromQueue(draft));
}
