import { type Game, type Outcome, type Step, withoutEvents } from '../../contract/game';
import { itemAt } from '../../primitives/lists';
import { t } from '../../primitives/words';
import { puzzleRules, rewoundTo, withMove } from '../puzzles/puzzle-run';
import { generate, generating } from './generator';
import { lessonCalled } from './lessons';
import { Position } from './position';
import { cellsOf, edgeBetween, type Puzzle } from './puzzle';
import { Action, type Event, type Move, type Refusal, Setup, State } from './state';

type Played = Step<State, Event>;

/** A save contains every move, so the oldest can no longer be undone. */
const MAX_MOVES = 300;

export const trace: Game<Setup, State, Action, Event> = {
  revision: 1,
  setupSchema: Setup,
  actionSchema: Action,
  stateFormat: { version: 1, schema: State, migrations: {} },
  ...puzzleRules(isSolved, victory),

  *deal(setup, seed) {
    return setup.kind === 'generated' ? yield* generating(setup.size, setup.tier, seed) : undefined;
  },

  start: (setup, seed) => ({
    puzzle: puzzleOf(setup, seed),
    lesson: setup.kind === 'lesson' ? setup.lesson : null,
    ticks: setup.kind === 'lesson' ? null : 0,
    lines: [],
    done: [],
    undone: [],
    isHinting: false,
    hints: 0,
    undos: 0,
    isUndoing: false,
    helped: false,
    resigned: false,
  }),

  act(state, action) {
    if (state.resigned || isSolved(state)) return withoutEvents(state);
    const start = itemAt(state.puzzle.breakpoints, 0);
    switch (action.type) {
      case 'draw':
        return draw(state, action.from, action.to);
      case 'follow':
        return follow(state, action.edges);
      case 'undo':
        return undo(state);
      case 'redo':
        return state.undone[0] ? make(state, state.undone[0]) : withoutEvents(state);
      case 'restart':
        return make(state, { edges: state.lines, from: state.done.at(-1)?.to ?? start, to: start });
      case 'hint':
        return showHint(state);
    }
  },

  progress: ({ lines }) => lines.length,
};

function puzzleOf(setup: Setup, seed: number): Puzzle {
  if (setup.kind === 'lesson') return lessonCalled(setup.lesson).puzzle;
  return setup.dealt ?? generate(setup.size, setup.tier, seed);
}

/** The rules allow no branch, loop or wrong order, so only a solution has this many lines. */
export function isSolved({ puzzle, lines }: State): boolean {
  return lines.length === puzzle.columns * puzzle.rows - 1;
}

function victory({ lesson, undos, hints }: State): Partial<Outcome> {
  if (lesson !== null) return {};
  return {
    ...(undos + hints === 0 && { headline: t('Flawless'), detail: t('No undos, no hints.') }),
    stats: [
      [t('Undos'), undos],
      [t('Hints'), hints],
    ],
    measures: { undos },
  };
}

/** Why the pen cannot draw between two cells, or nothing if it can. */
export function refusalOf({ puzzle, lines }: State, from: number, to: number): Refusal | undefined {
  const position = Position.of(puzzle, lines);
  const edge = position?.edges.get(edgeBetween(puzzle, from, to) ?? -1);
  if (!position || !edge) return 'wall';
  return edge.isDrawn ? undefined : position.obstacleTo(edge);
}

function draw(state: State, from: number, to: number): Played {
  const edge = edgeBetween(state.puzzle, from, to);
  if (edge === undefined) return withoutEvents(state);
  const why = refusalOf(state, from, to);
  if (why) return { state, events: [{ type: 'refused', why, from, to }] };
  const last = state.done.at(-1);
  const isDraggedBack =
    last?.from === to &&
    last.to === from &&
    state.lines.includes(edge) &&
    String(last.edges) === String(edge);
  return isDraggedBack ? undo(state) : make(state, { edges: [edge], from, to });
}

function follow(state: State, edges: number[]): Played {
  const last = edges.at(-1);
  if (!state.isHinting || last === undefined) return withoutEvents(state);
  // The pen goes to the end that is new.
  const [low, high] = cellsOf(state.puzzle, last);
  const isHighUsed = [...state.lines, ...edges.slice(0, -1)].some((edge) =>
    cellsOf(state.puzzle, edge).includes(high),
  );
  return make(state, { edges, from: isHighUsed ? high : low, to: isHighUsed ? low : high });
}

function showHint(state: State): Played {
  const hints = state.hints + Number(!state.isHinting);
  return { state: { ...state, isHinting: true, hints, helped: true }, events: [{ type: 'hinted' }] };
}

/** The state with these edges drawn or erased, unless that changes nothing or breaks a rule. */
function toggled(state: State, edges: readonly number[], isUndoing: boolean): State | undefined {
  const lines = [
    ...state.lines.filter((edge) => !edges.includes(edge)),
    ...edges.filter((edge) => !state.lines.includes(edge)),
  ];
  if (edges.length === 0 || !Position.of(state.puzzle, lines)) return undefined;
  const undos = state.undos + Number(isUndoing && !state.isUndoing);
  return { ...state, lines, undos, isUndoing, isHinting: false };
}

function make(state: State, move: Move): Played {
  const erases = move.edges.some((edge) => state.lines.includes(edge));
  const next = toggled(state, move.edges, erases);
  if (!next) return withoutEvents(state);
  const { done, undone } = withMove(state, move);
  const type = isSolved(next) ? 'solved' : erases ? 'erased' : 'drew';
  return { state: { ...next, done: done.slice(-MAX_MOVES), undone }, events: [{ type, pen: move.to }] };
}

function undo(state: State): Played {
  const move = state.done.at(-1);
  const next = move && toggled(state, move.edges, true);
  if (!move || !next) return withoutEvents(state);
  return {
    state: { ...next, ...rewoundTo(state, state.done.length - 1) },
    events: [{ type: 'undid', pen: move.from }],
  };
}
