import type { SolveResult, Coach } from '../../contract/coach';
import type { Task } from '../../primitives/task';
import { t } from '../../primitives/words';
import type { Figure } from './figure';
import { figureSetup } from './setup';
import { finish } from './solver';
import type { Action, Event, State } from './state';

function* answerTo(figure: Figure): Task<SolveResult> {
  yield;
  const log = finish(figure, [])?.map((node) => ({ tick: 0, action: { type: 'visit', node } }));
  return log
    ? { solution: { setup: figureSetup(figure), ticks: 0, log } }
    : { reason: t('This puzzle has no solution.') };
}

/** A mistake is a step after which the figure cannot be finished. One that is made again counts once. */
export const oneTouchCoach: Coach<State, Action, Event> = {
  *review({ figure }, steps) {
    const found = new Set<string>();
    for (const { before, state, frame } of steps) {
      yield;
      const { stroke } = state;
      if (stroke.length <= before.stroke.length || found.has(String(stroke)) || finish(figure, stroke))
        continue;
      const [better] = finish(figure, before.stroke) ?? [];
      if (better === undefined) continue;
      found.add(String(stroke));
      const isStart = stroke.length === 1;
      yield {
        frame,
        state: before,
        cost: 1,
        title: isStart ? t('It can’t be solved from that dot') : t('This move makes it unsolvable'),
        detail: isStart ? t('Better: start at the circled dot.') : t('Better: go to the circled dot.'),
        marks: { better: [better], played: stroke.slice(-1) },
      };
    }
  },
  solve: ({ figure }) => answerTo(figure),
};
