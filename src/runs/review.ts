import type { Finding } from '../contract/coach';

const MOST_MISTAKES = 8;

export interface Review {
  readonly mistakes: readonly Finding[];
  readonly slips: readonly Finding[];
}

/** The few findings that cost most and all the slips, each in the order of play. The one that it opened at stays. */
export function reviewOf(findings: readonly Finding[], opening?: Finding): Review {
  const mistakes = findings.filter(({ cost }) => cost !== undefined);
  const dearest = mistakes
    .toSorted((one, other) => (other.cost ?? 0) - (one.cost ?? 0))
    .slice(0, MOST_MISTAKES);
  return {
    mistakes: mistakes.filter((finding) => finding === opening || dearest.includes(finding)),
    slips: findings.filter(({ cost }) => cost === undefined),
  };
}
