import type { Outcome } from '../../contract/game';
import { formatClock } from '../../contract/time';
import { itemAt } from '../../primitives/lists';
import { capitalised, counted, grouped } from '../../primitives/text';
import { t } from '../../primitives/words';
import { isPuzzle } from './definition';
import { DRILL_PIECES, rulesAt } from './rules';
import { type Ending, State } from './state';
import { LINES_A_SPLIT, piecesASecond } from './tally';

type Figures = NonNullable<Outcome['figures']>;

const HEADLINES: Readonly<Record<Ending, string>> = {
  goal: 'You win',
  timeUp: 'Time’s up',
  toppedOut: 'Game over',
  outOfPieces: 'Out of pieces',
  resigned: 'Run ended',
};

const FEWEST_PIECES_MEASURED = 10;

const CLEAR_NAMES = ['single', 'double', 'triple', 'four-liner'];

function clearsOf({ tally: { clears, spins, perfects } }: State): string {
  const kinds = [
    ...clears.map((count, below) => [count, itemAt(CLEAR_NAMES, below)] as const),
    [spins, 'T-spin'] as const,
    [perfects, 'perfect clear'] as const,
  ];
  return kinds.flatMap(([count, name]) => (count > 0 ? counted(count, name) : [])).join(' · ');
}

function figuresOf(state: State): Figures {
  const { setup, tally, lines, ticks } = state;
  const { clock, gravity, garbage } = rulesAt(state);
  // Without gravity the clock stands still between keys.
  const isTimed = gravity === 'always';
  const isStandard = setup.mode !== 'custom' && tally.pieces > 0;
  const figures: (Figures[number] | false)[] = [
    setup.mode === 'zen' && ['Score', grouped(state.score)],
    clock !== 'countsUp' && ['Lines', lines],
    isTimed && !clock && ['Time', formatClock(ticks)],
    garbage === 'versus' && ['Sent', tally.sent],
    isTimed && ['Pieces/s', piecesASecond(tally.pieces, ticks)],
    isStandard && ['Keys a piece', (tally.keys / tally.pieces).toFixed(2)],
    isStandard && ['Finesse faults', tally.faults],
    ['Pieces', tally.pieces],
  ];
  return figures.filter((figure) => figure !== false);
}

/** A run of a few pieces says nothing of the player. */
function measuresOf(state: State): Pick<Outcome, 'measures'> {
  const { setup, ticks, tally } = state;
  if (setup.mode === 'custom' || state.drill || tally.pieces < FEWEST_PIECES_MEASURED) return {};
  const faults = Math.round((100 * tally.faults) / tally.pieces);
  const pace = Math.round(100 * Number(piecesASecond(tally.pieces, ticks)));
  return { measures: rulesAt(state).gravity === 'always' ? { pace, faults } : { faults } };
}

function drillVerdict({ drill }: State): Partial<Outcome> {
  const detail = t('{count} of {pieces} pieces at the first try.', {
    count: DRILL_PIECES - (drill?.missed ?? 0),
    pieces: DRILL_PIECES,
  });
  return { headline: t('Drill done'), detail, figures: undefined, solved: 'unaided' };
}

function verdictOf(state: State, ending: Ending): Partial<Outcome> {
  const { setup, score, level, linesTowardsGoal, ticks, tally } = state;
  const { goal = 0 } = rulesAt(state);
  const won = ending === 'goal';
  switch (setup.mode) {
    case 'sprint':
    case 'dig':
      return won
        ? {
            headline: `${goal} ${setup.mode === 'dig' ? 'rows dug' : 'lines cleared'}`,
            result: { ticks },
            splits: tally.splits.map((at, before) => [at, LINES_A_SPLIT * (before + 1)]),
          }
        : {
            detail: `${linesTowardsGoal} of ${goal} lines. Only a finished ${capitalised(setup.mode)} has a time.`,
          };
    case 'versus':
      if (won) return { result: { ticks }, isVictory: true };
      return ending === 'toppedOut' ? { headline: 'The computer wins', isDefeat: true } : {};
    case 'finesse':
      return won ? drillVerdict(state) : {};
    case 'zen':
    case 'practice':
      return {};
    case 'ultra':
      return { result: { score } };
    default:
      if (setup.mode !== 'custom' || !isPuzzle(setup.game)) return { result: { score, level } };
      return won ? { headline: 'Solved', solved: 'unaided' } : {};
  }
}

export function outcomeOf(state: State): Outcome | undefined {
  if (state.phase.name !== 'over') return undefined;
  const { ending } = state.phase;
  return {
    won: ending === 'goal' || ending === 'timeUp',
    headline: HEADLINES[ending],
    figures: figuresOf(state),
    ...measuresOf(state),
    footnote: clearsOf(state) || undefined,
    ...verdictOf(state, ending),
  };
}
