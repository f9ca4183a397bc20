import { type Game, quietly } from '../../contract/game';
import { seeded } from '../../contract/random';
import { TICKS_PER_SECOND } from '../../contract/time';
import { Action, type Event } from './actions';
import { press, release } from './commands';
import { gravityRestsFor, softDropRestsFor, tickGravity, tickSoftDrop } from './gravity';
import { changeKeys, NO_KEYS } from './keys';
import { bringInNext, canSkipLevel, finishLevel, prepareLevel } from './levels';
import { lockRestsFor, tickLockDelays } from './locking';
import { end, type NextState, stepFrom } from './next-state';
import { obstaclesRestFor, tickObstacles } from './obstacles';
import { outcomeOf } from './outcome';
import { rulesAt, ULTRA_TICKS } from './rules';
import { handlingOf } from './settings';
import { Setup } from './setup';
import { autoRepeatRestsFor, tickAutoRepeat } from './shifting';
import { OBSTACLE_STREAM, type State, STATE_FORMAT } from './state';

const HANDS = [0, 1] as const;

function start(setup: Setup, seed: number): State {
  const level = setup.firstLevel;
  const blank: State = {
    setup,
    handling: handlingOf({}),
    random: seeded(seed),
    obstacleRandom: seeded(seed, OBSTACLE_STREAM),
    phase: { name: 'falling' },
    well: { ...rulesAt({ setup, level }).size, rows: [] },
    pieces: [],
    keys: NO_KEYS,
    fall: 0,
    bag: [],
    queue: [],
    held: null,
    holdUsed: false,
    ticksToObstacleMove: 0,
    obstacleMove: null,
    ticks: 0,
    score: 0,
    level,
    lines: 0,
    linesTowardsGoal: 0,
    bonus: 0,
    streak: 0,
    lastClearDifficult: false,
  };
  return stepFrom(blank, (next) => {
    prepareLevel(next, false);
    bringInNext(next);
  }).state;
}

function act(next: NextState, action: Action): void {
  switch (action.type) {
    case 'press':
      return press(next, action.hand, action.command);
    case 'release':
      return release(next, action.hand, action.command);
    case 'charge':
      press(next, 0, action.command);
      return changeKeys(next, 0, { ticksToRepeat: Math.max(0, next.handling.dasTicks - action.ticks) });
    case 'adopt':
      next.handling = action.handling;
      return;
    case 'nextLevel':
      if (canSkipLevel(next)) finishLevel(next, 'resigned');
  }
}

function tick(next: NextState): void {
  next.ticks++;
  if (rulesAt(next).clock === 'countsDown' && next.ticks >= ULTRA_TICKS) return end(next, 'timeUp');
  if (next.phase.name === 'briefing') {
    next.phase = { name: 'briefing', ticksLeft: next.phase.ticksLeft - 1 };
    if (next.phase.ticksLeft <= 0) bringInNext(next);
    return;
  }
  tickObstacles(next);
  if (tickLockDelays(next)) return;
  for (const hand of HANDS) {
    tickAutoRepeat(next, hand);
    tickSoftDrop(next, hand);
  }
  tickGravity(next);
}

function restsFor(state: State): number {
  if (state.phase.name === 'over') return Infinity;
  if (state.phase.name === 'briefing') return state.phase.ticksLeft;
  const soonest = Math.min(
    rulesAt(state).clock ? TICKS_PER_SECOND - (state.ticks % TICKS_PER_SECOND) : Infinity,
    gravityRestsFor(state),
    obstaclesRestFor(state),
    ...state.pieces.flatMap((piece) => [
      lockRestsFor(state, piece),
      autoRepeatRestsFor(state, piece),
      softDropRestsFor(state, piece),
    ]),
  );
  return Math.max(1, soonest);
}

const isOver = (state: State): boolean => state.phase.name === 'over';

/** Plays every mode of Tetris and every custom game. */
export const engine = {
  rulesVersion: 1,
  setupSchema: Setup,
  actionSchema: Action,
  stateFormat: STATE_FORMAT,
  fixedBy: (setup) => ({ setup }),
  start,
  act: (state, action) => (isOver(state) ? quietly(state) : stepFrom(state, (next) => act(next, action))),
  tick: (state) => (isOver(state) ? quietly(state) : stepFrom(state, tick)),
  restsFor,
  progress: (state) => (rulesAt(state).clock === 'countsUp' ? state.lines : state.score),
  letGo: (state) => ({ ...state, keys: NO_KEYS }),
  resign: (state) => (isOver(state) ? state : stepFrom(state, (next) => end(next, 'resigned')).state),
  outcome: outcomeOf,
} satisfies Game<Setup, State, Action, Event>;
