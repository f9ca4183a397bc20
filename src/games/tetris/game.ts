// What Tetris adds to the block engine: the finesse drill, Versus and matches. Each passes the other modes through unchanged.

import type { Game, Step } from '../../contract/game';
import { Dice, type RandomState, seeded } from '../../contract/random';
import { itemAt } from '../../primitives/lists';
import { engine } from '../blocks/game';
import type { Action, Event } from '../blocks/model/actions';
import { emit, end, stepFrom } from '../blocks/model/next-state';
import { cellsOf, ghostOf } from '../blocks/model/piece';
import { DRILL_PIECES } from '../blocks/model/rules';
import { MASTER, TetrisSetup } from '../blocks/model/setup';
import { type State, STREAMS } from '../blocks/model/state';
import { type Cell, sameCells } from '../blocks/model/well';
import { routesFromTheTop } from '../blocks/play/finesse';
import { spawnPieces } from '../blocks/play/levels';
import { actInBreak, breakRestsFor, scoreRound, tickBreak, withMatch } from './match';
import { rivalRestsFor, sendToRival, tickRival, withRival } from './versus';

/** Picks the next target, which is never where the piece would land without a key press. */
function nextTarget(state: State, random: RandomState): { random: RandomState; target: Cell[] } {
  const dice = new Dice(random);
  const landings = Array.from(routesFromTheTop(state, itemAt(state.pieces, 0)), ({ piece }) =>
    cellsOf(state, ghostOf(state, piece)),
  );
  const target = dice.pick(landings.filter((cells) => !sameCells(cells, itemAt(landings, 0))));
  return { random: dice.save(), target };
}

/** The finesse drill has an empty well and a target for each piece. After a fault, the same piece comes again. */
function withDrill(state: State, seed: number): State {
  if (state.setup.mode !== 'finesse') return state;
  const drill = { ...nextTarget(state, seeded(seed, STREAMS.drill)), done: 0, missed: 0, isRetry: false };
  return { ...state, drill };
}

/** Judges a piece that this step has locked. It leaves any other mode as it is. */
function drilled(before: State, step: Step<State, Event>): Step<State, Event> {
  const { drill } = before;
  const locked = drill && step.events.find((event) => event.type === 'locked');
  if (!locked) return step;
  const isThere = sameCells(locked.cells, drill.target);
  if (!isThere || step.state.tally.faults > before.tally.faults) {
    return stepFrom(before, (next) => {
      next.tally = { ...next.tally, presses: 0 };
      next.drill = { ...drill, missed: drill.missed + Number(!drill.isRetry), isRetry: true };
      spawnPieces(next, before.pieces);
      emit(next, { type: 'missed', why: isThere ? 'keys' : 'place' });
    });
  }
  return stepFrom({ ...step.state, well: before.well }, (next) => {
    for (const event of step.events) emit(next, event);
    next.drill = { ...drill, ...nextTarget(next, drill.random), done: drill.done + 1, isRetry: false };
    if (next.drill.done >= DRILL_PIECES) end(next, 'goal');
  });
}

/** The engine, with the computer's well in Versus, the rounds of a match and the targets of the finesse drill. */
export const tetris: Game<TetrisSetup, State, Action, Event> = {
  ...engine,
  revision: 2,
  revisionFor: (setup) => (setup.mode === 'versus' && setup.strength === MASTER ? 2 : 1),
  setupSchema: TetrisSetup,
  start: (setup, seed) => withDrill(withMatch(withRival(engine.start(setup, seed), seed), seed), seed),
  act: (state, action) =>
    state.phase.name === 'break'
      ? actInBreak(state, action)
      : scoreRound(drilled(state, sendToRival(engine.act(state, action)))),
  tick: (state) =>
    state.phase.name === 'break'
      ? tickBreak(state, state.phase.ticksLeft)
      : scoreRound(tickRival(sendToRival(engine.tick(state)))),
  restsFor: (state) =>
    state.phase.name === 'break'
      ? breakRestsFor(state.phase.ticksLeft)
      : Math.min(engine.restsFor(state), rivalRestsFor(state)),
};
