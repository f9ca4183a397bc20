import { withoutEvents, type Step } from '../../../contract/game';
import { Dice } from '../../../contract/random';
import type { Event } from './actions';
import type { Ending, Hand, Keys, State } from './state';

export function changeKeys(next: NextState, hand: Hand, change: Partial<Keys>): void {
  const [first, second] = next.keys;
  next.keys = hand === 0 ? [{ ...first, ...change }, second] : [first, { ...second, ...change }];
}

/** Applies the DAS cut delay: a held direction sits out that many ticks, and keeps its charge. */
export function cutAutoRepeat(next: NextState, hand: Hand): void {
  const { dasCutTicks } = next.handling;
  const { sideways, ticksToRepeat } = next.keys[hand];
  if (dasCutTicks && sideways.length > 0)
    changeKeys(next, hand, { ticksToRepeat: Math.max(ticksToRepeat, dasCutTicks + 1) });
}

/** The next state while a step builds it. It is a shallow copy, so replace its fields and never mutate them. */
export interface NextState extends State {
  events?: Event[];
}

export function stepFrom(state: State, change: (next: NextState) => void): Step<State, Event> {
  const next: NextState = { ...state };
  change(next);
  // Copying the state to drop `events` costs more than the rest of a tick, and most ticks have no events.
  if (!next.events) return withoutEvents(next);
  const { events, ...changed } = next;
  return { state: changed, events };
}

export function emit(next: NextState, event: Event): void {
  next.events ??= [];
  next.events.push(event);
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
  emit(next, { type: 'ended', ending });
}
