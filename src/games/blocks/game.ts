import type { Game } from '../../contract/game';
import { Action, type Event } from './model/actions';
import { end, stepFrom } from './model/next-state';
import { rulesAt } from './model/rules';
import { Setup } from './model/setup';
import { NO_KEYS, type State, STATE_FORMAT } from './model/state';
import { outcomeOf } from './play/outcome';
import { actOnSide, isOver, sideRestsFor, startSide, tickSide } from './play/side';

function progress(state: State): number {
  const { clock, garbage } = rulesAt(state);
  if (garbage === 'versus') return state.tally.sent;
  return clock === 'countsUp' ? state.linesTowardsGoal : state.score;
}

/** The block engine. It plays one well, in any mode of Tetris or any custom game. */
export const engine = {
  revision: 1,
  setupSchema: Setup,
  actionSchema: Action,
  replayVersionOf: (action) => (action.type === 'adopt' && action.handling.dasCutTicks ? 2 : 1),
  stateFormat: STATE_FORMAT,
  fixedBy: (setup) => ({ setup }),
  start: startSide,
  act: actOnSide,
  tick: tickSide,
  restsFor: sideRestsFor,
  progress,
  letGo: (state) => ({ ...state, keys: NO_KEYS }),
  resign: (state) => (isOver(state) ? state : stepFrom(state, (next) => end(next, 'resigned')).state),
  outcome: outcomeOf,
} satisfies Game<Setup, State, Action, Event>;
