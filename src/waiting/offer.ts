import type { Job } from './jobs';

const MINUTE_MS = 60_000;

function gameFor(minutes: number): string {
  if (minutes < 2) return 'memory';
  return minutes < 4 ? 'one-touch' : 'tetris';
}

/** What to offer while work runs that usually takes over a minute: the paused game, or one that fits the time left. */
export function offerFor(
  jobs: readonly Job[],
  paused: string | undefined,
  now: number,
): { readonly game: string; readonly minutes: number } | undefined {
  const times = jobs
    .filter(({ state, isUnheard, usualMs = 0 }) => state === 'working' && !isUnheard && usualMs > MINUTE_MS)
    .map(({ usualMs = 0, startedAt = now }) => startedAt + usualMs - now)
    // Work that has run over could end at any moment.
    .map((leftMs) => Math.max(0, leftMs));
  if (times.length === 0) return undefined;
  // The first to end will end the break.
  const minutes = Math.round(Math.min(...times) / MINUTE_MS);
  return minutes > 0 ? { game: paused ?? gameFor(minutes), minutes } : undefined;
}
