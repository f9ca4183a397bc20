// Runs recorded before release 0.4.0 logged each key that moved the aim. This plays those actions back.

import type { Step } from '../../contract/game';
import { aimAfter, startingAim, steer } from './aim';
import type { Action, Event, Move, State } from './state';

type Played = Step<State, Event>;

export function withLoggedAim(
  state: State,
  action: Action,
  makeMove: (state: State, move: Move) => Played,
): Played {
  const moveWith = (loggedAim: State['loggedAim'], move: Move): Played => {
    const played = makeMove(state, move);
    if (!loggedAim) return played;
    const followed = played.events.reduce((aim, event) => aimAfter(event, played.state, aim), loggedAim);
    return { ...played, state: { ...played.state, loggedAim: followed } };
  };
  switch (action.type) {
    case 'describe':
      return { state, events: [{ type: 'asked' }] };
    case 'aim':
    case 'next':
    case 'take': {
      const control = action.type === 'aim' ? action.arrow : action.type;
      const { aim, taken } = steer(control, state, state.loggedAim ?? startingAim(state));
      if (taken !== undefined) return moveWith(aim, { type: 'visit', node: taken });
      return {
        state: { ...state, loggedAim: aim },
        events: [{ type: aim.node === null ? 'stuck' : 'aimed' }],
      };
    }
    case 'visit':
      return moveWith(state.loggedAim && { ...state.loggedAim, isShown: false }, action);
    default:
      return moveWith(state.loggedAim, action);
  }
}
