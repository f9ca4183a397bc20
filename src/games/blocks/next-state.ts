import type { Step } from '../../contract/game';
import { Dice } from '../../contract/random';
import type { Clear } from './scoring';
import type { Ending, State } from './state';
import type { Cell } from './well';

export type Event =
  | { readonly type: 'moved' | 'turned' | 'held' | 'lifted' | 'obstacleMoved' }
  /** A hard drop, with the cells where it stopped. */
  | {
      readonly type: 'dropped';
      readonly shape: number;
      readonly cells: readonly Cell[];
      readonly rows: number;
    }
  | { readonly type: 'locked'; readonly cells: readonly Cell[] }
  /** Lines, a T-spin, or both. `rows` are the heights that the lines had. */
  | {
      readonly type: 'cleared';
      readonly clear: Clear;
      readonly rows: readonly number[];
      readonly points: number;
      readonly stars: number;
    }
  | { readonly type: 'levelled'; readonly level: number }
  | { readonly type: 'ended'; readonly ending: Ending };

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

export function roll<Drawn>(next: NextState, draw: (dice: Dice) => Drawn): Drawn {
  const dice = new Dice(next.random);
  const drawn = draw(dice);
  next.random = dice.save();
  return drawn;
}

export function end(next: NextState, ending: Ending): void {
  next.phase = { name: 'over', ending };
  next.events.push({ type: 'ended', ending });
}
