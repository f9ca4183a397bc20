// A match is rounds of Versus in one run. The clock and the tally run on from round to round, and stand still in the
// breaks. Other modes pass through unchanged.

import { type Step, withoutEvents } from '../../contract/game';
import { Dice, seeded } from '../../contract/random';
import type { Action, Command, Event } from '../blocks/model/actions';
import { changeKeys, emit, stepFrom } from '../blocks/model/next-state';
import { BREAK_TICKS, READY_TICKS } from '../blocks/model/rules';
import { type Match, NO_KEYS, type State, STREAMS } from '../blocks/model/state';
import { actOnSide, startSide } from '../blocks/play/side';
import { roundScoreOf } from '../blocks/play/tally';
import { withRival } from './versus';

export function withMatch(state: State, seed: number): State {
  const { setup } = state;
  if (setup.mode !== 'versus' || !setup.firstTo) return state;
  return { ...state, match: { random: seeded(seed, STREAMS.rounds), rounds: [] } };
}

/** Scores a round that this step has ended. Unless that decides the match, a break takes the place of the ending. */
export function scoreRound(step: Step<State, Event>): Step<State, Event> {
  const { match, phase, setup } = step.state;
  if (!match || phase.name !== 'over' || !step.events.some(({ type }) => type === 'ended')) return step;
  const won = phase.ending === 'goal';
  const scored = { ...match, rounds: [...match.rounds, won] };
  const state = { ...step.state, match: scored };
  if (setup.mode === 'versus' && Math.max(...roundScoreOf(scored)) === setup.firstTo)
    return { ...step, state };
  return {
    state: { ...state, phase: { name: 'break', ticksLeft: BREAK_TICKS } },
    events: step.events.map((event) => (event.type === 'ended' ? { type: 'roundEnded', won } : event)),
  };
}

/** Gives both sides an empty well and the same new deal. */
function dealRound(state: State, match: Match): State {
  const { setup, ticks, handling, keys, phase } = state;
  const dice = new Dice(match.random);
  const seed = dice.between(0, 0xffff_ffff);
  const fresh = startSide(setup, seed);
  const sideAfter = ({ tally, score, lines }: State): State => ({
    ...fresh,
    ticks,
    score,
    lines,
    tally: { ...tally, presses: 0 },
  });
  return {
    ...withRival(sideAfter(state.rival?.side ?? fresh), seed),
    ...sideAfter(state),
    handling,
    keys,
    phase,
    match: { ...match, random: dice.save() },
  };
}

/** Applies the keys that are held as a round begins, as at the start of a run. They count as no presses. */
function beginRound(state: State): Step<State, Event> {
  const { sideways, forEntry = [], softFall, ticksToRepeat } = state.keys[0];
  const held: Command[] = [...sideways.map((side) => (side < 0 ? 'left' : 'right')), ...forEntry];
  const ticks = state.handling.dasTicks - ticksToRepeat;
  const actions = held.map((command): Action => ({ type: 'charge', command, ticks }));
  if (softFall !== null) actions.push({ type: 'press', command: 'softDrop', hand: 0 });
  const begun = actions.reduce<State>((sofar, action) => actOnSide(sofar, action).state, {
    ...state,
    phase: { name: 'falling' },
    keys: NO_KEYS,
  });
  return stepFrom({ ...begun, tally: state.tally }, (next) => emit(next, { type: 'roundBegan' }));
}

/** In a break the game notes which keys are down, and no piece moves. */
export function actInBreak(state: State, action: Action): Step<State, Event> {
  const { keys, handling } = actOnSide({ ...state, pieces: [] }, action).state;
  return withoutEvents({ ...state, keys, handling });
}

export function tickBreak(state: State, ticksLeft: number): Step<State, Event> {
  const step = stepFrom(state, (next) => {
    next.phase = { name: 'break', ticksLeft: ticksLeft - 1 };
    changeKeys(next, 0, { ticksToRepeat: Math.max(0, next.keys[0].ticksToRepeat - 1) });
  });
  if (ticksLeft <= 1) return beginRound(step.state);
  return state.match && ticksLeft === READY_TICKS + 1
    ? withoutEvents(dealRound(step.state, state.match))
    : step;
}

export function breakRestsFor(ticksLeft: number): number {
  return ticksLeft > READY_TICKS ? ticksLeft - READY_TICKS : ticksLeft;
}
