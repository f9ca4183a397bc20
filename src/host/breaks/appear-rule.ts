import type { ShownJob } from '../../waiting/shown';

export type Turn = Pick<ShownJob, 'kind' | 'state' | 'elapsedMs' | 'window' | 'isUnheard'>;

export interface Situation {
  readonly jobs: readonly Turn[];
  /** The setting. Zero is never. */
  readonly seconds: number;
  readonly isWindowFocused: boolean;
  /** `untouched` has appeared by itself, and has not had the focus. */
  readonly arcade: 'hidden' | 'untouched' | 'visible';
  /** How long ago the arcade was last in sight, or tried to appear. Turns that began before that have had their chance. */
  readonly sinceChanceMs: number;
  /** How many agents were working at the last decision. */
  readonly workingBefore: number;
}

export interface Decision {
  readonly move?: 'appear' | 'go';
  /** When to decide again, if nothing changes before then. */
  readonly againInMs?: number;
  readonly working: number;
}

/** Decides whether the game appears by itself, or goes again. Only this window's agents count. */
export function decide(situation: Situation): Decision {
  const { jobs, seconds, isWindowFocused, arcade, sinceChanceMs, workingBefore } = situation;
  const agents = jobs.filter(
    ({ kind, window, isUnheard }) => (kind === 'agent' || kind === 'conversation') && !window && !isUnheard,
  );
  const turns = agents.filter(({ state }) => state === 'working');
  const isAsking = agents.some(({ state }) => state === 'waiting');
  const working = turns.length;
  if (arcade === 'untouched' && (isAsking || working === 0 || working < workingBefore || seconds === 0))
    return { move: 'go', working };
  if (arcade !== 'hidden' || seconds === 0 || isAsking || !isWindowFocused) return { working };

  const ages = turns.map(({ elapsedMs = Infinity }) => elapsedMs).filter((age) => age < sinceChanceMs);
  if (ages.length === 0) return { working };
  const leftMs = seconds * 1000 - Math.max(...ages);
  return leftMs > 0 ? { againInMs: leftMs, working } : { move: 'appear', working };
}
