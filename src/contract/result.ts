import * as v from 'valibot';
import { formatDecimal, formatInteger, commaList, plural, t } from '../primitives/words';
import { Count, WholeNumber } from './schemas';
import { formatTime, TICKS_PER_SECOND } from './time';

/** What a run achieved. A game gives the measures that it has, and its `Ranking` says which count. */
export const Result = v.object({
  lives: v.optional(Count),
  ticks: v.optional(Count),
  score: v.optional(WholeNumber),
  level: v.optional(Count),
  moves: v.optional(Count),
});
export type Result = v.InferOutput<typeof Result>;

const Criterion = v.picklist(['most lives', 'fewest ticks', 'most score', 'most level', 'fewest moves']);
type Criterion = v.InferOutput<typeof Criterion>;

/** The criteria that make one result better than another, the most important first. */
export const Ranking = v.pipe(v.array(Criterion), v.readonly());
export type Ranking = v.InferOutput<typeof Ranking>;

export interface Measure {
  readonly of: keyof Result;
  /** 1 where more is better. */
  readonly sign: 1 | -1;
  readonly format: (amount: number) => string;
  readonly formatGap: (amount: number) => string;
}

const lives = (amount: number): string => plural(amount, '{count} life', '{count} lives');
const moves = (amount: number): string => plural(amount, '{count} move', '{count} moves');

const MEASURES: Readonly<Record<Criterion, Measure>> = {
  'most lives': { of: 'lives', sign: 1, format: lives, formatGap: lives },
  'fewest ticks': {
    of: 'ticks',
    sign: -1,
    format: formatTime,
    formatGap: (ticks) => t('{seconds} s', { seconds: formatDecimal(ticks / TICKS_PER_SECOND) }),
  },
  'most score': { of: 'score', sign: 1, format: formatInteger, formatGap: formatInteger },
  'most level': {
    of: 'level',
    sign: 1,
    format: (level) => t('Level {level}', { level }),
    formatGap: (levels) => plural(levels, '{count} level', '{count} levels'),
  },
  'fewest moves': { of: 'moves', sign: -1, format: moves, formatGap: moves },
};

/** The ranking for results that were stored without one. */
export const DEFAULT_RANKING: Ranking = ['most lives', 'fewest ticks', 'most score'];

export function ranksBy(ranking: Ranking, measure: keyof Result): boolean {
  return ranking.some((criterion) => MEASURES[criterion].of === measure);
}

/** Negative when the first is the better. A result that lacks a measure loses to one that has it. */
export function compareResults(ranking: Ranking, first: Result, second: Result): number {
  for (const { of, sign } of ranking.map((criterion) => MEASURES[criterion])) {
    const one = first[of];
    const other = second[of];
    if (one === other) continue;
    if (one === undefined) return 1;
    if (other === undefined) return -1;
    return sign * (other - one);
  }
  return 0;
}

/** Formats the two most important measures that the result has. */
export function formatResult(result: Result, ranking = DEFAULT_RANKING): string {
  const shown: string[] = [];
  for (const criterion of ranking) {
    const measure = MEASURES[criterion];
    const amount = result[measure.of];
    if (amount !== undefined) shown.push(measure.format(amount));
  }
  return commaList(shown.slice(0, 2));
}

/** Compares two results in words, as in "1,200 ahead of Ada" or "0.52 s behind your best". */
export function describeGap(ranking: Ranking, mine: Result, other: Result, who: string): string {
  const isAhead = compareResults(ranking, mine, other) < 0;
  const measure = ranking.map((criterion) => MEASURES[criterion]).find(({ of }) => mine[of] !== other[of]);
  if (!measure) return t('Tied with {who}', { who });
  const one = mine[measure.of];
  const two = other[measure.of];
  if (one === undefined || two === undefined)
    return isAhead ? t('Ahead of {who}', { who }) : t('Behind {who}', { who });
  return formatLead(who, measure.formatGap(Math.abs(one - two)), isAhead);
}

export function formatLead(who: string, gap: string, isAhead: boolean): string {
  return isAhead ? t('{gap} ahead of {who}', { gap, who }) : t('{gap} behind {who}', { gap, who });
}

/** The measure used for charts and pace. It is the last criterion, since a loss may lack the others. */
export function mainMeasure(ranking: Ranking): Measure {
  return MEASURES[ranking.at(-1) ?? 'most score'];
}

/** How near a result comes to another: 1 where it is as good. */
export function fractionOfBest(ranking: Ranking, mine: Result, best: Result): number {
  const { of, sign } = mainMeasure(ranking);
  const own = mine[of];
  const other = best[of] ?? 0;
  if (own === undefined) return 0;
  return sign > 0 ? own / other : other / own;
}
