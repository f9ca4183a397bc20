import * as v from 'valibot';
import { counted, grouped } from '../primitives/text';
import { Count, WholeNumber } from './schemas';
import { formatTime } from './time';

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

/** What makes one result better than another, the weightiest first. */
export const Ranking = v.pipe(v.array(Criterion), v.readonly());
export type Ranking = v.InferOutput<typeof Ranking>;

interface Measure {
  readonly of: keyof Result;
  /** 1 where more is better. */
  readonly sign: 1 | -1;
  format(amount: number): string;
}

const MEASURES: Readonly<Record<Criterion, Measure>> = {
  'most lives': { of: 'lives', sign: 1, format: (lives) => counted(lives, 'life', 'lives') },
  'fewest ticks': { of: 'ticks', sign: -1, format: formatTime },
  'most score': { of: 'score', sign: 1, format: grouped },
  'most level': { of: 'level', sign: 1, format: (level) => `Level ${level}` },
  'fewest moves': { of: 'moves', sign: -1, format: (moves) => counted(moves, 'move') },
};

/** For what was stored with no ranking of its own. */
export const USUAL_RANKING: Ranking = ['most lives', 'fewest ticks', 'most score'];

export function ranksBy(ranking: Ranking, measure: keyof Result): boolean {
  return ranking.some((criterion) => MEASURES[criterion].of === measure);
}

/** Negative when the first is the better. A result that lacks a measure loses to one that has it. */
export function compareResults(ranking: Ranking, first: Result, second: Result): number {
  for (const { of, sign } of ranking.map((criterion) => MEASURES[criterion])) {
    const [one, other] = [first[of], second[of]];
    if (one === other) continue;
    return one === undefined ? 1 : other === undefined ? -1 : sign * (other - one);
  }
  return 0;
}

/** The two weightiest measures that the result has. */
export function formatResult(result: Result, ranking = USUAL_RANKING): string {
  const shown = ranking.flatMap((criterion) => {
    const measure = MEASURES[criterion];
    const amount = result[measure.of];
    return amount === undefined ? [] : measure.format(amount);
  });
  return shown.slice(0, 2).join(', ');
}
