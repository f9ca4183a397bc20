import { t } from '../primitives/words';

export const TICKS_PER_SECOND = 60;

export function ticksIn(milliseconds: number): number {
  return Math.round((milliseconds * TICKS_PER_SECOND) / 1000);
}

/** Formats whole seconds, as in "1:05", for a running clock. */
export function formatClock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Formats a time, as in "1:05.42", precisely enough to tell any two tick counts apart. */
export function formatTime(ticks: number): string {
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${formatClock(ticks)}.${String(hundredths).padStart(2, '0')}`;
}

/** Formats a duration, as in "42 s", "3 min 5 s" or "1 h 12 min". */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const rest = seconds % 60;
  const parts = [
    hours > 0 && t('{hours} hr', { hours }),
    minutes > 0 && t('{minutes} min', { minutes }),
    (seconds === 0 || (hours === 0 && rest > 0)) && t('{seconds} sec', { seconds: rest }),
  ];
  return parts
    .filter((part) => part !== false)
    .map((part) => part.replace(' ', '\u00a0'))
    .join(' ');
}
