const DORMANT_AFTER_MS = 14 * 24 * 3_600_000;

/** A window with jobs publishes them this often, changed or not. */
export const HEARTBEAT_MS = 4000;
/** One that has been silent for so long has died, and its jobs with it. */
export const SILENCE_MS = 3 * HEARTBEAT_MS;

/** Someone who has stopped playing pays nothing: no output is read, and no job is published. */
export function isDormant(lastOpenedAt: number, now: number): boolean {
  return now - lastOpenedAt >= DORMANT_AFTER_MS;
}
