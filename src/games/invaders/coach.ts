import type { Coach } from '../../contract/coach';
import { ticksIn } from '../../contract/time';
import { plural, t } from '../../primitives/words';
import type { Action, Event, State } from './state';

const LEAD_TICKS = ticksIn(2000);

/** The review shows each lost life, starting a little before it. */
export const invadersCoach: Coach<State, Action, Event> = {
  *review(_, steps) {
    for (const { state, events, frame } of steps) {
      const hurt = events.find((event) => event.type === 'hurt');
      yield hurt && 'by' in hurt
        ? {
            frame: Math.max(0, frame - LEAD_TICKS),
            until: frame - 1,
            cost: 1,
            title: hurt.by === 'bug' ? t('A bug got past') : t('An error hit you'),
            detail:
              state.lives > 0
                ? plural(state.lives, 'You were down to {count} life.', 'You were down to {count} lives.')
                : t('That was your last life.'),
          }
        : undefined;
    }
  },
};
