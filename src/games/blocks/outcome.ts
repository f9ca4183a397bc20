import type { Outcome } from '../../contract/game';
import { formatClock } from '../../contract/time';
import { SPRINT_LINES } from './rules';
import type { Ending, State } from './state';

const HEADLINES: Readonly<Record<Ending, string>> = {
  goal: 'You win',
  timeUp: 'Time’s up',
  toppedOut: 'Game over',
  resigned: 'Run ended',
};

export function outcomeOf({ phase, setup, score, level, lines, ticks }: State): Outcome | undefined {
  if (phase.name !== 'over') return undefined;
  const won = phase.ending === 'goal' || phase.ending === 'timeUp';
  const headline = HEADLINES[phase.ending];
  if (setup.mode === 'sprint') {
    return won
      ? { won, headline: `${SPRINT_LINES} lines cleared`, result: { ticks } }
      : { won, headline, detail: `${lines} of ${SPRINT_LINES} lines. Only a finished Sprint has a time.` };
  }
  const result = setup.mode === 'ultra' ? { score } : { score, level };
  return {
    won,
    headline,
    result,
    figures: [
      ['Lines', lines],
      ['Time', formatClock(ticks)],
    ],
  };
}
