// What the rules of One Touch and Trace share: undo, the clock, and an ending that depends on hints.

import type { Control } from '../../contract/descriptor';
import { type Game, type Outcome, withoutEvents } from '../../contract/game';
import { TICKS_PER_SECOND } from '../../contract/time';
import { t } from '../../primitives/words';

export const PUZZLE_CONTROLS = {
  undo: { label: t('Undo'), keys: ['KeyZ', 'Backspace'], pad: ['PadB'], repeats: true },
  redo: { label: t('Redo'), keys: ['KeyY'], pad: ['PadX'], repeats: true },
  restart: { label: t('Start over'), keys: ['KeyR'], pad: ['PadLB'] },
  hint: { label: t('Hint'), keys: ['KeyH'], pad: ['PadY'] },
  describe: { label: t('Describe for screen readers'), keys: ['KeyD'] },
} satisfies Record<string, Control>;

export interface Moves<Move> {
  readonly done: readonly Move[];
  /** What Redo would do, the next first. */
  readonly undone: readonly Move[];
}

/** Making an undone move again by hand keeps the later ones available to Redo. */
export function withMove<Move>({ done, undone }: Moves<Move>, move: Move): { done: Move[]; undone: Move[] } {
  const isRetraced = JSON.stringify(undone[0]) === JSON.stringify(move);
  return { done: [...done, move], undone: isRetraced ? undone.slice(1) : [] };
}

export function rewoundTo<Move>(
  { done, undone }: Moves<Move>,
  keep: number,
): { done: Move[]; undone: Move[] } {
  return { done: done.slice(0, keep), undone: [...done.slice(keep), ...undone] };
}

export interface PuzzleRun {
  /** The clock. A level has none. */
  readonly ticks: number | null;
  readonly helped: boolean;
  readonly resigned: boolean;
}

/** The part of a game that is the same for every puzzle. `victory` adds the game's own words and stats. */
export function puzzleRules<State extends PuzzleRun>(
  isSolved: (state: State) => boolean,
  victory: (state: State) => Partial<Outcome>,
): Pick<Game<unknown, State, never, never>, 'tick' | 'restsFor' | 'resign' | 'outcome'> {
  const clockOf = (state: State): number | null => (state.resigned || isSolved(state) ? null : state.ticks);
  return {
    tick(state) {
      const ticks = clockOf(state);
      return withoutEvents(ticks === null ? state : { ...state, ticks: ticks + 1 });
    },
    restsFor(state) {
      const ticks = clockOf(state);
      return ticks === null ? Infinity : TICKS_PER_SECOND - (ticks % TICKS_PER_SECOND);
    },
    resign: (state) => ({ ...state, resigned: true }),
    outcome(state) {
      if (isSolved(state)) return { ...solvedOutcome(state), ...victory(state) };
      return state.resigned ? { won: false, headline: t('Unfinished') } : undefined;
    },
  };
}

function solvedOutcome({ ticks, helped }: PuzzleRun): Outcome {
  const solved = { won: true, headline: t('Solved'), ...(helped && { helped }) };
  if (ticks === null) return { ...solved, solved: helped ? 'helped' : 'unaided' };
  return helped
    ? { ...solved, detail: t('Your time only counts if you don’t use a hint.') }
    : { ...solved, result: { ticks } };
}
