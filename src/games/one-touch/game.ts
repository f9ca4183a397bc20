import * as v from 'valibot';
import { migrationFrom } from '../../contract/format';
import { type Game, type Outcome, withoutEvents, type Step } from '../../contract/game';
import { translatePackName, t } from '../../primitives/words';
import { puzzleRules, rewoundTo, withMove } from '../puzzles/puzzle-run';
import type { Figure } from './figure';
import { gridFigure } from './grid-figures';
import { withLoggedAim } from './logged-aim';
import { hardFigure, mirrorFigure } from './mirror-figures';
import { Setup } from './setup';
import { hintFor } from './solver';
import { Action, type Event, type Move, State } from './state';
import { isDeadEnd, passCount, progressOf, refusalOf } from './stroke';

type Played = Step<State, Event>;

/** Version 1 kept the aim, which the schema now drops, and did not count undos. */
const fromVersion1 = migrationFrom(v.looseObject({ undone: v.array(v.unknown()) }), (old) => ({
  ...old,
  undos: 0,
  isUndoing: old.undone.length > 0,
}));

export const oneTouch: Game<Setup, State, Action, Event> = {
  revision: 1,
  setupSchema: Setup,
  actionSchema: Action,
  stateFormat: { version: 2, schema: State, migrations: { 1: fromVersion1 } },
  fixedBy: (setup) => (setup.kind === 'figure' ? { figure: setup.figure } : {}),
  ...puzzleRules(isSolved, victory),

  start: (setup, seed) => ({
    figure: figureFor(setup, seed),
    level: setup.kind === 'figure' ? (setup.level ?? null) : null,
    ticks: setup.kind === 'figure' ? null : 0,
    stroke: [],
    undone: [],
    undos: 0,
    isUndoing: false,
    hint: null,
    helped: false,
    resigned: false,
  }),

  act: (state, action) =>
    state.resigned || isSolved(state) ? withoutEvents(state) : withLoggedAim(state, action, makeMove),

  progress: ({ stroke }) => Math.max(0, stroke.length - 1),
};

function figureFor(setup: Setup, seed: number): Figure {
  if (setup.kind === 'figure') return setup.figure;
  if (setup.size === 'hard') return hardFigure(seed);
  return (setup.mirrored ? mirrorFigure : gridFigure)(setup.size, seed);
}

function isSolved({ figure, stroke }: State): boolean {
  return stroke.length > passCount(figure);
}

function victory({ figure, ticks, helped, undos }: State): Partial<Outcome> {
  const stats = [[t('Undos'), undos]] as const;
  if (ticks !== null) return { stats, measures: { undos } };
  const title = translatePackName(figure);
  const detail = helped ? t('{title}, with a hint.', { title }) : t('{title}, without a hint.', { title });
  return { stats, detail, measures: { undos } };
}

function makeMove(state: State, move: Move): Played {
  switch (move.type) {
    case 'visit':
      return visit(state, move.node);
    case 'undo':
      return rewind(state, state.stroke.length - 1);
    case 'redo':
      return state.undone[0] === undefined ? withoutEvents(state) : visit(state, state.undone[0]);
    case 'restart':
      return rewind(state, 0);
    case 'hint':
      return giveHint(state);
  }
}

function visit(state: State, node: number): Played {
  const { figure } = state;
  if (node === state.stroke.at(-1)) return withoutEvents(state);
  const why = refusalOf(progressOf(figure, state.stroke), node);
  if (why) return { state, events: [{ type: 'refused', why, node }] };

  const { done: stroke, undone } = withMove({ done: state.stroke, undone: state.undone }, node);
  const next = { ...state, stroke, undone, isUndoing: false, hint: null };
  if (isSolved(next)) return { state: next, events: [{ type: 'solved' }] };
  return { state: next, events: [{ type: isDeadEnd(progressOf(figure, stroke)) ? 'stuck' : 'drew' }] };
}

/** Takes the stroke back to its first `keep` nodes. A hint to undo lasts until it has been followed. */
function rewind(state: State, keep: number): Played {
  if (state.stroke.length === 0) return withoutEvents(state);
  const { done: stroke, undone } = rewoundTo({ done: state.stroke, undone: state.undone }, keep);
  const hint = state.hint && state.hint.keep <= keep ? state.hint : null;
  const undos = state.undos + Number(!state.isUndoing);
  return { state: { ...state, stroke, undone, undos, isUndoing: true, hint }, events: [{ type: 'undid' }] };
}

function giveHint(state: State): Played {
  const hint = hintFor(state.figure, state.stroke);
  return hint
    ? { state: { ...state, hint, helped: true }, events: [{ type: 'hinted' }] }
    : withoutEvents(state);
}
