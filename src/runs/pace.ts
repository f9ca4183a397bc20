import type { Curve } from './checking';

/** How a run stands against another at this moment: ticks where time ranks, and else points. Ahead is positive. */
export function leadOver(
  other: Curve,
  { ticks, progress, reachedAt }: { ticks: number; progress: number; reachedAt: number },
  isRace: boolean,
): number {
  if (!isRace) return progress - (other.findLast(([at]) => at <= ticks)?.[1] ?? 0);
  const whenAt = (wanted: number): number | undefined =>
    wanted > 0 ? other.find(([, reached]) => reached >= wanted)?.[0] : 0;
  // The lead is as it was at the last step, until the other's next step falls due.
  return Math.min((whenAt(progress) ?? reachedAt) - reachedAt, (whenAt(progress + 1) ?? Infinity) - ticks);
}
