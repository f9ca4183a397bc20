import * as v from 'valibot';
import { withoutEvents, type Step } from '../../../contract/game';
import { seeded } from '../../../contract/random';
import { TICKS_PER_SECOND } from '../../../contract/time';
import type { Action, Command, Event } from '../model/actions';
import { changeKeys, end, type NextState, stepFrom } from '../model/next-state';
import { rulesAt, ULTRA_TICKS } from '../model/rules';
import { handlingOf } from '../model/settings';
import type { Setup } from '../model/setup';
import { blankParts, EntryCommand, type Hand, NO_KEYS, type State } from '../model/state';
import { applyHeldKeys, autoRepeatRestsFor, press, release, tickAutoRepeat } from './commands';
import { raiseGarbage } from './garbage';
import { gravityRestsFor, softDropRestsFor, tickGravity, tickSoftDrop } from './gravity';
import { canSkipLevel, canTakeBack, finishLevel, prepareLevel, spawnNext, takeBack } from './levels';
import { lockRestsFor, tickLockDelays } from './locking';
import { obstaclesRestFor, tickObstacles } from './obstacles';
import { tallyKey, tallyPress } from './tally';

const HANDS = [0, 1] as const;

/** Starts one player's side of the game. Versus has two sides. */
export function startSide(setup: Setup, seed: number): State {
  const level = setup.firstLevel;
  const blank: State = {
    setup,
    handling: handlingOf({}),
    random: seeded(seed),
    ...blankParts(seed),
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
    raiseGarbage(next);
    spawnNext(next);
  }).state;
}

function pressCounted(next: NextState, hand: Hand, command: Command): void {
  tallyKey(next);
  press(next, hand, command);
  tallyPress(next, command);
}

/** Applies a key that was already held when the clock started, so that DAS can be charged during the countdown. */
function charge(next: NextState, command: Command, ticks: number): void {
  if (command === 'left' || command === 'right') {
    pressCounted(next, 0, command);
    changeKeys(next, 0, { ticksToRepeat: Math.max(0, next.handling.dasTicks - ticks) });
  } else if (next.handling.onEntry && v.is(EntryCommand, command)) pressCounted(next, 0, command);
}

/** Runs a step, then applies the held keys to any piece that entered during it. */
function withEntries(state: State, change: (next: NextState) => void): Step<State, Event> {
  return stepFrom(state, (next) => {
    change(next);
    const hasEntered = state.phase.name === 'briefing' || next.tally.pieces > state.tally.pieces;
    if (hasEntered && next.pieces.length === rulesAt(next).pieces) applyHeldKeys(next);
  });
}

export const isOver = (state: State): boolean => state.phase.name === 'over';

export function actOnSide(state: State, action: Action): Step<State, Event> {
  if (action.type === 'takeBack')
    return canTakeBack(state) ? stepFrom(state, takeBack) : withoutEvents(state);
  return isOver(state) ? withoutEvents(state) : withEntries(state, (next) => act(next, action));
}

export function tickSide(state: State): Step<State, Event> {
  return isOver(state) ? withoutEvents(state) : withEntries(state, tick);
}

function act(next: NextState, action: Exclude<Action, { type: 'takeBack' }>): void {
  switch (action.type) {
    case 'press':
      return pressCounted(next, action.hand, action.command);
    case 'release':
      return release(next, action.hand, action.command);
    case 'charge':
      return charge(next, action.command, action.ticks);
    case 'adopt':
      next.handling = action.handling;
      return;
    case 'advise':
      if (next.setup.mode === 'zen') next.isAdvised = !next.isAdvised;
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
    if (next.phase.ticksLeft <= 0) spawnNext(next);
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

export function sideRestsFor(state: State): number {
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
