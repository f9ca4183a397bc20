import type { Game } from '../../contract/game';
import { Action, type Event } from './actions';
import { end, stepFrom } from './next-state';
import { outcomeOf } from './outcome';
import { rulesAt } from './rules';
import { Setup } from './setup';
import { actOnSide, isOver, sideRestsFor, startSide, tickSide } from './side';
import { NO_KEYS, State, STATE_FORMAT } from './state';
import { rivalRestsFor, sendToRival, tickRival, withRival } from './versus';

function progress(state: State): number {
  const { clock, garbage } = rulesAt(state);
  if (garbage === 'versus') return state.tally.sent;
  return clock === 'countsUp' ? state.linesTowardsGoal : state.score;
}

/** Plays every mode of Tetris and every custom game. */
export const engine = {
  revision: 1,
  setupSchema: Setup,
  actionSchema: Action,
  stateFormat: STATE_FORMAT,
  fixedBy: (setup) => ({ setup }),
  start: (setup, seed) => withRival(startSide(setup, seed), seed),
  act: (state, action) => sendToRival(actOnSide(state, action)),
  tick: (state) => tickRival(sendToRival(tickSide(state))),
  restsFor: (state) => Math.min(sideRestsFor(state), rivalRestsFor(state)),
  progress,
  letGo: (state) => ({ ...state, keys: NO_KEYS }),
  resign: (state) => (isOver(state) ? state : stepFrom(state, (next) => end(next, 'resigned')).state),
  outcome: outcomeOf,
} satisfies Game<Setup, State, Action, Event>;
