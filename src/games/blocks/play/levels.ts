import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../../contract/time';
import { range } from '../../../primitives/lists';
import { cutAutoRepeat, end, type NextState, roll, emit } from '../model/next-state';
import { fitsWell } from '../model/piece';
import { rulesAt } from '../model/rules';
import { type Dealt, type Ending, NO_KEYS, Position, type State } from '../model/state';
import { withoutRows, withRows } from '../model/well';
import { fillQueue, spawned, takeFromQueue } from './dealing';
import { resetObstacleTimer, scatterObstacles, withoutObstacles } from './obstacles';

const BRIEFING_TICKS = TICKS_PER_SECOND;
const MAX_UNDOS = 30;

/** Sets up the level's well and queue. Queued and held pieces are discarded, since they might not fit the new well. */
export function prepareLevel(next: NextState, keepStack: boolean): void {
  const { size, board, dealing, dealt } = rulesAt(next);
  const startsOver = !keepStack || board !== undefined || dealing === 'fixed';
  next.well = startsOver ? withRows({ ...size, rows: [] }, board ?? []) : withoutObstacles(next.well);
  next.past = [];
  next.pieces = [];
  next.bag = dealing === 'fixed' ? [...dealt] : [];
  next.queue = [];
  next.held = null;
  next.linesTowardsGoal = 0;
  fillQueue(next);
  // This number is unused, but drawing it advances the generator, and existing seed codes depend on that.
  roll(next, 'random', (dice) => dice.between(360, 600));
  scatterObstacles(next);
  resetObstacleTimer(next);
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
  emit(next, { type: 'leveled', level: next.level });
}

/** Whether the player may leave this level for the next one. */
export function canSkipLevel(state: State): boolean {
  const { goal, last } = rulesAt(state);
  return goal === undefined && !last;
}

/** Takes away the lower half of the well. */
function sweep(next: NextState): void {
  next.well = withoutRows(next.well, range(Math.ceil(next.well.depth / 2)));
  emit(next, { type: 'swept' });
}

export function spawnPieces(next: NextState, dealt: readonly Dealt[]): void {
  const pieces = spawned(rulesAt(next), dealt);
  const isBlocked = (): boolean => pieces.some((piece) => !fitsWell(next, piece));
  while (rulesAt(next).sweeps && isBlocked()) sweep(next);
  const blocked = isBlocked();
  next.pieces = blocked ? [] : pieces;
  next.fall = 0;
  for (const { hand } of next.pieces) cutAutoRepeat(next, hand);
  if (blocked) finishLevel(next, 'toppedOut');
}

export function spawnNext(next: NextState): void {
  next.phase = { name: 'falling' };
  next.holdUsed = false;
  if (rulesAt(next).undo) next.past = [...next.past.slice(-MAX_UNDOS), v.parse(Position, next)];
  if (next.queue.length > 0) return spawnPieces(next, takeFromQueue(next));

  const { held } = next;
  next.held = null;
  if (held) spawnPieces(next, [held]);
  else finishLevel(next, 'outOfPieces');
}

/** Takes back the last piece that locked or, before any has, what was done with the first. */
export function undo(next: NextState): void {
  const position = next.past.at(-2) ?? next.past.at(-1);
  if (!position) return;
  Object.assign(next, position, { past: next.past.slice(0, -2) });
  resetObstacleTimer(next);
  emit(next, { type: 'undone' });
  spawnNext(next);
}

export function canTakeBack({ phase, past }: State): boolean {
  return (
    phase.name === 'over' &&
    (phase.ending === 'outOfPieces' || phase.ending === 'toppedOut') &&
    past.length > 0
  );
}

export function takeBack(next: NextState): void {
  // A piece that locks above the well ends the game before the position after it is noted.
  if (next.past.at(-1)?.tally?.pieces !== next.tally.pieces)
    next.past = [...next.past, v.parse(Position, next)];
  next.keys = NO_KEYS;
  undo(next);
}
