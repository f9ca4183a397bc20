// The computer's well in Versus, and the garbage that passes between the two. Other modes pass through unchanged.

import type { Step } from '../../contract/game';
import type { Event } from '../blocks/model/actions';
import { emit, end, type NextState, stepFrom } from '../blocks/model/next-state';
import type { State } from '../blocks/model/state';
import { receive } from '../blocks/play/garbage';
import { actOnSide, isOver, sideRestsFor, tickSide } from '../blocks/play/side';
import { decide, firstIntent } from './computer';

/** The computer gets a well of its own with the same deal. */
export function withRival(state: State, seed: number): State {
  return state.setup.mode === 'versus'
    ? { ...state, rival: { side: state, intent: firstIntent(seed) } }
    : state;
}

function receiveAll(next: NextState, events: readonly Event[]): void {
  for (const event of events) if (event.type === 'sent') receive(next, event.lines);
}

export function sendToRival(step: Step<State, Event>): Step<State, Event> {
  const { state, events } = step;
  if (!state.rival || !events.some(({ type }) => type === 'sent')) return step;
  const side = stepFrom(state.rival.side, (next) => receiveAll(next, events)).state;
  return { state: { ...state, rival: { ...state.rival, side } }, events };
}

/** The computer's tick. It plays through the same actions as a player, so it cannot cheat. */
export function tickRival(step: Step<State, Event>): Step<State, Event> {
  const { setup, rival } = step.state;
  if (!rival || setup.mode !== 'versus' || isOver(step.state)) return step;
  let theirs = tickSide(rival.side);
  const { actions, intent } = decide(theirs.state, rival.intent, setup.strength);
  for (const action of actions) {
    const { state, events } = actOnSide(theirs.state, action);
    theirs = { state, events: [...theirs.events, ...events] };
  }
  return stepFrom(step.state, (next) => {
    for (const event of step.events) emit(next, event);
    next.rival = { side: theirs.state, intent };
    receiveAll(next, theirs.events);
    if (isOver(theirs.state)) end(next, 'goal');
  });
}

export function rivalRestsFor(state: State): number {
  if (!state.rival || isOver(state)) return Infinity;
  const { side, intent } = state.rival;
  const [nextTapAt = 0] = intent.taps[0] ?? [];
  return Math.max(1, Math.min(sideRestsFor(side), nextTapAt - side.ticks));
}
