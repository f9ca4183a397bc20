import { TICKS_PER_SECOND, type Result } from '../games/game';
import { counted, grouped } from '../text';

/** "1:05": whole seconds, for a running clock. */
export function formatClock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "1:05.42": fine enough to tell any two times apart. */
function formatTime(ticks: number): string {
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${formatClock(ticks)}.${String(hundredths).padStart(2, '0')}`;
}

/** The figures that a result ranks by. */
export function formatResult({ lives, ticks, score = 0 }: Result): string {
  if (ticks === undefined) return grouped(score);
  return lives === undefined ? formatTime(ticks) : `${counted(lives, 'life', 'lives')}, ${formatTime(ticks)}`;
}
