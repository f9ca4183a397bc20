import type { Result } from '../contract/game';
import { formatTime } from '../contract/time';
import { counted, grouped } from '../primitives/text';

/** The figures that a result ranks by. */
export function formatResult({ lives, ticks, score = 0 }: Result): string {
  if (ticks === undefined) return grouped(score);
  return lives === undefined ? formatTime(ticks) : `${counted(lives, 'life', 'lives')}, ${formatTime(ticks)}`;
}
