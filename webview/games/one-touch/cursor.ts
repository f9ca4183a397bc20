import * as v from 'valibot';
import { aimAfter, startingAim, steer, Steering } from '../../../src/games/one-touch/aim';
import type { Action, Aim, Event, State } from '../../../src/games/one-touch/state';
import type { CursorRules } from '../../kit/puzzle/cursor';
import { cueOfAim, describeFigure } from './speech';

export const AIMING: CursorRules<State, Action, Event, Aim> = {
  start: startingAim,
  follow: aimAfter,
  press(control, state, cursor, play) {
    if (control === 'describe') play.cue?.({ say: describeFigure(state, cursor.value.node) });
    if (!v.is(Steering, control)) return;
    const { aim, taken } = steer(control, state, cursor.value);
    cursor.value = aim;
    if (taken === undefined) play.cue?.(cueOfAim(state, aim.node));
    else play.act({ type: 'visit', node: taken });
  },
};
