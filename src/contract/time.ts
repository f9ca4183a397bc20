export const TICKS_PER_SECOND = 60;

export function ticksIn(milliseconds: number): number {
  return Math.round((milliseconds * TICKS_PER_SECOND) / 1000);
}

/** "1:05": whole seconds, for a running clock. */
export function formatClock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "1:05.42": fine enough to tell any two times apart. */
export function formatTime(ticks: number): string {
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${formatClock(ticks)}.${String(hundredths).padStart(2, '0')}`;
}
