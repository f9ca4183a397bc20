import type { Outcome } from '../../../contract/game';
import { formatClock } from '../../../contract/time';
import { commaList, formatDecimal, formatInteger, plural, t } from '../../../primitives/words';
import { isPuzzle } from '../model/definition';
import { DRILL_PIECES, rulesAt } from '../model/rules';
import type { Ending, Match, State } from '../model/state';
import { attackPerMinute, LINES_PER_SPLIT, piecesPerSecond, roundScoreOf } from './tally';

type Stats = NonNullable<Outcome['stats']>;

const HEADLINES: Readonly<Record<Ending, string>> = {
  goal: t('You win'),
  timeUp: t('Time’s up'),
  toppedOut: t('Game over'),
  outOfPieces: t('Out of pieces'),
  resigned: t('Run ended'),
};

const MIN_PIECES_MEASURED = 10;

function clearsOf({ tally: { clears, spins, perfects } }: State): string {
  const [singles = 0, doubles = 0, triples = 0, fours = 0] = clears;
  const kinds = [
    singles && plural(singles, '{count} single', '{count} singles'),
    doubles && plural(doubles, '{count} double', '{count} doubles'),
    triples && plural(triples, '{count} triple', '{count} triples'),
    fours && plural(fours, '{count} Quad', '{count} Quads'),
    spins && plural(spins, '{count} T-spin', '{count} T-spins'),
    perfects && plural(perfects, '{count} perfect clear', '{count} perfect clears'),
  ];
  return kinds.filter(Boolean).join(' · ');
}

function statsOf(state: State): Stats {
  const { setup, tally, lines, ticks } = state;
  const { clock, gravity, garbage } = rulesAt(state);
  // Without gravity the clock stands still between keys.
  const isTimed = gravity === 'always';
  const isStandard = setup.mode !== 'custom' && tally.pieces > 0;
  const stats: (Stats[number] | false)[] = [
    setup.mode === 'zen' && [t('Score'), formatInteger(state.score)],
    clock !== 'countsUp' && [t('Lines'), lines],
    isTimed && !clock && [t('Time'), formatClock(ticks)],
    garbage === 'versus' && [t('APM'), formatDecimal(attackPerMinute(state), 1)],
    garbage === 'versus' && [t('Sent'), tally.sent],
    isTimed && [t('Pieces/s'), formatDecimal(piecesPerSecond(tally.pieces, ticks))],
    isStandard && [t('Keys per piece'), formatDecimal(tally.keys / tally.pieces)],
    isStandard && [t('Finesse faults'), tally.faults],
    [t('Pieces'), tally.pieces],
  ];
  return stats.filter((stat) => stat !== false);
}

/** The numbers for the history charts. A run of only a few pieces says nothing about skill, so it has none. */
function skillMeasures(state: State): Outcome['measures'] {
  const { setup, ticks, tally } = state;
  if (setup.mode === 'custom' || state.drill || tally.pieces < MIN_PIECES_MEASURED) return {};
  const faults = Math.round((100 * tally.faults) / tally.pieces);
  const pace = Math.round(100 * piecesPerSecond(tally.pieces, ticks));
  if (state.rival) return { pace, faults, apm: Math.round(10 * attackPerMinute(state)) };
  return rulesAt(state).gravity === 'always' ? { pace, faults } : { faults };
}

/** The numbers for the picture. History keeps them for every run, so zeros are left out, except for `singles`. */
function clearMeasures({ tally: { clears, spins, perfects } }: State): Outcome['measures'] {
  const [singles = 0, doubles = 0, triples = 0, quads = 0] = clears;
  const others = Object.entries({ doubles, triples, quads, spins, perfects });
  return { singles, ...Object.fromEntries(others.filter(([, count]) => count > 0)) };
}

function drillVerdict({ drill }: State): Partial<Outcome> {
  const detail = t('{count} of {pieces} pieces on the first try.', {
    count: DRILL_PIECES - (drill?.missed ?? 0),
    pieces: DRILL_PIECES,
  });
  return { headline: t('Drill complete'), detail, stats: undefined, solved: 'unaided' };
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
            headline:
              setup.mode === 'dig'
                ? t('{goal} garbage lines cleared', { goal })
                : t('{goal} lines cleared', { goal }),
            result: { ticks },
            splits: tally.splits.map((at, before) => [at, LINES_PER_SPLIT * (before + 1)]),
          }
        : {
            detail: t('{lines} of {goal} lines. Clear them all to set a {mode} time.', {
              lines: linesTowardsGoal,
              goal,
              mode: setup.mode === 'dig' ? t('Dig') : t('Sprint'),
            }),
          };
    case 'versus':
      if (won) return { result: { ticks }, isVictory: true };
      return ending === 'toppedOut' ? { headline: t('The computer wins'), isDefeat: true } : {};
    case 'finesse':
      return won ? drillVerdict(state) : {};
    case 'zen':
    case 'practice':
      return {};
    case 'ultra':
      return { result: { score } };
    default:
      if (setup.mode !== 'custom' || !isPuzzle(setup.game)) return { result: { score, level } };
      if (!won) return {};
      return {
        headline: t('Solved'),
        solved: 'unaided',
        ...(setup.countsKeys && { result: { moves: tally.keys } }),
      };
  }
}

/** What a match says in place of a single game's words and picture. */
function matchVerdict(match: Match, ending: Ending, measures: Outcome['measures']): Partial<Outcome> {
  const [won, lost] = roundScoreOf(match);
  const results = commaList(match.rounds.map((isWon) => (isWon ? t('Won') : t('Lost'))));
  return {
    ...(ending === 'goal' && { headline: t('You win {won}–{lost}', { won, lost }) }),
    ...(ending === 'toppedOut' && { headline: t('The computer wins {lost}–{won}', { won, lost }) }),
    detail: results ? t('Rounds: {results}', { results }) : undefined,
    measures: { ...measures, roundsWon: won, roundsLost: lost },
  };
}

export function outcomeOf(state: State): Outcome | undefined {
  if (state.phase.name !== 'over') return undefined;
  const { ending } = state.phase;
  const measures = { ...skillMeasures(state), ...clearMeasures(state) };
  return {
    won: ending === 'goal' || ending === 'timeUp',
    headline: HEADLINES[ending],
    stats: statsOf(state),
    measures,
    footnote: clearsOf(state) || undefined,
    ...verdictOf(state, ending),
    ...(state.match && matchVerdict(state.match, ending, measures)),
  };
}
