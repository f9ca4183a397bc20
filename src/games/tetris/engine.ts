import { quietly, TICKS_PER_SECOND, type Game } from '../game';
import { seeded } from '../random';
import { press, release, type Command } from './commands';
import { end, stepFrom, type Draft, type TetrisEvent } from './draft';
import { gravityRestsFor, softDropRestsFor, tickGravity, tickSoftDrop } from './gravity';
import { NO_KEYS } from './keys';
import { bringInNext, canSkipLevel, finishLevel, prepareLevel } from './levels';
import { lockRestsFor, tickLockDelays } from './locking';
import { obstaclesRestFor, tickObstacles } from './obstacles';
import { outcomeOf } from './outcome';
import { rulesAt, ULTRA_TICKS } from './rules';
import { handlingOf, type Handling } from './settings';
import { autoRepeatRestsFor, tickAutoRepeat } from './shifting';
import type { Hand, Setup, State } from './state';

export type Action =
  | { readonly type: 'press' | 'release'; readonly command: Command; readonly hand: Hand }
  | { readonly type: 'adopt'; readonly handling: Handling }
  | { readonly type: 'nextLevel' };

const HANDS = [0, 1] as const;

function start(setup: Setup, seed: number): State {
  const level = setup.firstLevel;
  const blank: State = {
    setup,
    handling: handlingOf({}),
    random: seeded(seed),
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
  return stepFrom(blank, (draft) => {
    prepareLevel(draft, false);
    bringInNext(draft);
  }).state;
}

function act(draft: Draft, action: Action): void {
  switch (action.type) {
    case 'press':
      return press(draft, action.hand, action.command);
    case 'release':
      return release(draft, action.hand, action.command);
    case 'adopt':
      draft.handling = action.handling;
      return;
    case 'nextLevel':
      if (canSkipLevel(draft)) finishLevel(draft, 'resigned');
  }
}

function tick(draft: Draft): void {
  draft.ticks++;
  if (rulesAt(draft).clock === 'countsDown' && draft.ticks >= ULTRA_TICKS) return end(draft, 'timeUp');
  if (draft.phase.name === 'briefing') {
    draft.phase = { name: 'briefing', ticksLeft: draft.phase.ticksLeft - 1 };
    if (draft.phase.ticksLeft <= 0) bringInNext(draft);
    return;
  }
  tickObstacles(draft);
  if (tickLockDelays(draft)) return;
  for (const hand of HANDS) {
    tickAutoRepeat(draft, hand);
    tickSoftDrop(draft, hand);
  }
  tickGravity(draft);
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
  start,
  act: (state, action) => (isOver(state) ? quietly(state) : stepFrom(state, (draft) => act(draft, action))),
  tick: (state) => (isOver(state) ? quietly(state) : stepFrom(state, tick)),
  restsFor,
  letGo: (state) => ({ ...state, keys: NO_KEYS }),
  resign: (state) => (isOver(state) ? state : stepFrom(state, (draft) => end(draft, 'resigned')).state),
  outcome: outcomeOf,
} satisfies Game<Setup, State, Action, TetrisEvent>;
