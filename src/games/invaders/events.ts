import type { Place } from './field';
import type { Bug, Direction, Power, State } from './state';

export interface Action {
  readonly key: Direction | 'fire';
  readonly down: boolean;
}

export type Event =
  | { readonly type: 'fired' | 'bossFired' | 'bossArrived' | 'lost' }
  | { readonly type: 'waveBegan'; readonly wave: number }
  | { readonly type: 'comboRose'; readonly multiplier: number }
  | { readonly type: 'squashed'; readonly bug: Bug; readonly points: number }
  | { readonly type: 'dented' | 'dodged' | 'vanished'; readonly bug: Bug }
  | { readonly type: 'bossHit'; readonly at: Place }
  | { readonly type: 'bossBeaten'; readonly at: Place; readonly rank: number; readonly points: number }
  | { readonly type: 'collected'; readonly at: Place; readonly power: Power }
  | { readonly type: 'hurt' | 'caught'; readonly at: Place; readonly by: 'bug' | 'bolt' };

/**
 * A step being worked out. `state` is a shallow copy of the last one, so a rule may replace its parts but
 * must never change one in place.
 */
export interface Draft {
  readonly state: State;
  readonly events: Event[];
}
