import type { Coach, Finding, SolveResult } from '../../contract/coach';
import { TICKS_PER_SECOND } from '../../contract/time';
import type { Task } from '../../primitives/task';
import { t } from '../../primitives/words';
import { hintFor } from './hints';
import { solutionOf } from './solver';
import type { Action, Event, State } from './state';

/** A solution pauses on each reason, and longer on one that takes thought. */
const PLAIN_TICKS = TICKS_PER_SECOND;
const REASONED_TICKS = 4 * TICKS_PER_SECOND;

function* stepsFor({ puzzle, lesson }: State): Task<SolveResult> {
  const lines: number[] = [];
  const log: { tick: number; action: Action }[] = [];
  let tick = 0;
  for (let hint = hintFor(puzzle, lines); hint; hint = hintFor(puzzle, lines)) {
    log.push({ tick, action: { type: 'hint' } });
    tick += hint.crossed.length > 0 ? REASONED_TICKS : PLAIN_TICKS;
    log.push({ tick, action: { type: 'follow', edges: [...hint.edges] } });
    lines.push(...hint.edges);
    yield;
  }
  if (lines.length === 0) return { reason: t('This puzzle has no solution.') };
  const setup =
    lesson === null
      ? { kind: 'generated', size: puzzle.columns, tier: puzzle.tier, dealt: puzzle }
      : { kind: 'lesson', lesson };
  return { solution: { setup, ticks: tick, log } };
}

/**
 * A mistake is the first wrong line on a board that was right, and costs as many lines as were then built on it. It
 * shows the board before it, with the hint that was there to be found.
 */
export const traceCoach: Coach<State, Action, Event> = {
  *review({ puzzle }, steps) {
    const solution = solutionOf(puzzle);
    const wrongIn = ({ lines }: State): number[] => lines.filter((edge) => !solution.has(edge));
    const found = new Set<number>();
    let open: { frame: number; before: State; edge: number; cost: number } | undefined;
    const finding = ({ frame, before, edge, cost }: NonNullable<typeof open>): Finding<State> => ({
      frame,
      cost,
      state: { ...before, isHinting: true },
      title: t('The red line is a wrong turn'),
      detail: hintFor(puzzle, before.lines)?.words ?? '',
      marks: { better: [], played: [edge] },
    });
    for (const { before, state, frame } of steps) {
      yield;
      if (state.lines === before.lines) continue;
      const [edge] = wrongIn(state);
      if (open && edge === undefined) {
        yield finding(open);
        open = undefined;
      } else if (open) {
        open.cost = Math.max(open.cost, state.lines.length - open.before.lines.length);
      } else if (edge !== undefined && wrongIn(before).length === 0 && !found.has(edge)) {
        found.add(edge);
        open = { frame, before, edge, cost: 1 };
      }
    }
    if (open) yield finding(open);
  },

  solve: stepsFor,
};
