import type { Event } from './actions';
import type { Step } from '../../contract/game';
import { Dice } from '../../contract/random';
import type { Ending, State } from './state';

/** The next state while it is being made. Its fields are replaced, never changed in place. */
export interface NextState extends State {
  readonly events: Event[];
}

export function stepFrom(state: State, change: (next: NextState) => void): Step<State, Event> {
  const next: NextState = { ...state, events: [] };
  change(next);
  const { events, ...changed } = next;
  return { state: changed, events };
}

export function roll<Drawn>(
  next: NextState,
  generator: 'random' | 'obstacleRandom',
  draw: (dice: Dice) => Drawn,
): Drawn {
  const dice = new Dice(next[generator]);
  const drawn = draw(dice);
  next[generator] = dice.save();
  return drawn;
}

export function end(next: NextState, ending: Ending): void {
  next.phase = { name: 'over', ending };
  next.events.push({ type: 'ended', ending });
}
