import type { Step } from '../game';
import { Dice } from '../random';
import type { Clear } from './scoring';
import type { Ending, State } from './state';
import type { Cell } from './well';

export type TetrisEvent =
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
export interface Draft extends State {
  readonly events: TetrisEvent[];
}

export function stepFrom(state: State, change: (draft: Draft) => void): Step<State, TetrisEvent> {
  const draft: Draft = { ...state, events: [] };
  change(draft);
  const { events, ...next } = draft;
  return { state: next, events };
}

export function roll<Drawn>(draft: Draft, draw: (dice: Dice) => Drawn): Drawn {
  const dice = new Dice(draft.random);
  const drawn = draw(dice);
  draft.random = dice.save();
  return drawn;
}

export function end(draft: Draft, ending: Ending): void {
  draft.phase = { name: 'over', ending };
  draft.events.push({ type: 'ended', ending });
}
